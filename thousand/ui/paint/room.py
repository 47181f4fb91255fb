"""What lies behind everything else: the room, the table's wooden rim, and the cloth under one lamp."""

import math
from functools import cached_property, lru_cache
from itertools import groupby, pairwise
from random import Random

import pygame

from thousand.ui.paint import rooms
from thousand.ui.paint.shapes import opaque
from thousand.ui.paint.staging import RIM, Staging
from thousand.ui.paint.strokes import Area
from thousand.ui.paint.theme import Colour, mixed, shaded

_RIB, _FIBRE = 6, 5  # how much lighter the weave makes a rib, and at most a single fibre
_GRID = 33  # the lamplight is worked out at this many points each way
_THREADS = 96  # each way, in one tile of the weave
_STEPS = 6  # the rim is placed to this fraction of a pixel, which keeps its curve smooth
_STITCH, _STITCH_GAP = 6, 3.5
_STITCH_DEPTH, _STITCH_WIDTH = RIM + 13, 1.1
_BAND_HEIGHT = RIM + 16  # the rim, its shadow and the stitches
# The rim from its far edge to the cloth, as depths and colours with their opacity. The colours blend.
_PROFILE = (
    (0, (38, 19, 15, 255)),
    (1.1, (38, 19, 15, 255)),
    (1.4, (190, 126, 68, 255)),
    (3, (244, 192, 126, 255)),
    (4.6, (208, 140, 76, 255)),
    (RIM - 4.5, (172, 104, 52, 255)),
    (RIM - 1.5, (112, 60, 32, 255)),
    (RIM - 1.1, (38, 19, 15, 255)),
    (RIM, (38, 19, 15, 255)),
    (RIM + 0.3, (6, 8, 10, 130)),
    (RIM + 3.5, (6, 8, 10, 52)),
    (RIM + 11, (6, 8, 10, 0)),
)
_BRIGHTEST_WALL = 80  # on average, out of 255
_BETWEEN_SEATS = 0.3  # a share of the stage's width
_SHADE_BETWEEN_SEATS = 0.34
_THREAD = (240, 214, 150, 70)


class Backdrop:
    """One view of a room. Its picture is made when it is first drawn."""

    def __init__(self, size: tuple[int, int], staging: Staging, room: str, felt: Colour) -> None:
        self.staging = staging
        self._size = size
        self._room = room
        self._felt = felt
        self._picture: pygame.Surface | None = None

    def prepare(self) -> pygame.Surface:
        """Make the picture, unless it is made already."""
        self._picture = self._picture or picture(self._size, self.staging, self._room, self._felt)
        return self._picture

    @cached_property
    def above_rim(self) -> tuple[Area, ...]:
        return above_rim(self._size[0], self.staging)


def picture(size: tuple[int, int], staging: Staging, room: str, felt: Colour) -> pygame.Surface:
    """The whole backdrop. It is made before the first frame, so no step works pixel by pixel in Python."""
    backdrop = opaque(size)
    horizon = min(size[1], int(staging.horizon * staging.scale))
    _lay_cloth(backdrop.subsurface(0, horizon, size[0], size[1] - horizon), staging.scale, felt)
    columns = above_rim(size[0], staging)
    wall = rooms.backdrop(room, staging, (size[0], max(height for *_, height in columns) + 1))
    if not staging.is_far:
        _dim(wall, staging)
    for x, y, width, height in columns:
        backdrop.blit(wall, (x, y), (x, y, width, height + 1))  # the rim's edge is blended into the last row
    _lay_rim(backdrop, staging)
    _grain_wood(backdrop, columns, staging.scale)
    return backdrop


def above_rim(width: int, staging: Staging) -> tuple[Area, ...]:
    """The part of the window in which the room shows, as columns of pixels from left to right."""
    columns, steps = [], _rim_steps(width, staging)
    for height, group in groupby(range(width), lambda x: steps[x] // _STEPS):
        xs = list(group)
        columns.append((xs[0], 0, len(xs), height))
    return tuple(columns)


def _dim(wall: pygame.Surface, staging: Staging) -> None:
    """A bright room would pull the eye from the cards. It keeps most light behind the seats."""
    brightness = sum(pygame.transform.average_color(pygame.transform.scale(wall, (64, 16)))[:3]) / 3
    most = min(1, _BRIGHTEST_WALL / max(1, brightness))
    light = opaque((2 * _GRID, 2))
    for column in range(light.get_width()):
        x = staging.window.w * (column / (light.get_width() - 1) - 0.5)
        seats_away = min(1.5, abs(x) / (staging.stage.w * _BETWEEN_SEATS))
        shade = _SHADE_BETWEEN_SEATS * math.sin(math.pi * seats_away) ** 4
        light.fill(shaded((255, 255, 255), most * (1 - shade)), (column, 0, 1, 2))
    dusk = pygame.transform.smoothscale(light, wall.get_size())
    wall.blit(dusk, (0, 0), special_flags=pygame.BLEND_RGB_MULT)


@lru_cache(maxsize=1)
def _rim_steps(width: int, staging: Staging) -> tuple[int, ...]:
    """How far down the rim's far edge is in each column of pixels, in steps. The two halves are alike."""
    scale = staging.scale
    left = [round(staging.rim_at((x + 0.5) / scale) * scale * _STEPS) for x in range((width + 1) // 2)]
    return (*left, *reversed(left[: width // 2]))


def _lay_cloth(cloth: pygame.Surface, scale: float, felt: Colour) -> None:
    width, height = cloth.get_size()
    half = pygame.transform.smoothscale(_lit(felt), ((width + 1) // 2, height))
    cloth.blit(half, (0, 0))
    cloth.blit(pygame.transform.flip(half, True, False), (width - half.get_width(), 0))
    weave = pygame.transform.scale_by(_weave(), max(1, int(scale)))
    for x in range(0, width, weave.get_width()):
        for y in range(0, height, weave.get_height()):
            cloth.blit(weave, (x, y), special_flags=pygame.BLEND_RGB_ADD)


def _lit(felt: Colour) -> pygame.Surface:
    """The left half of the cloth, very small. It is brightest under the lamp, where the trick lies."""
    light = opaque((_GRID, _GRID))
    for x in range(_GRID):
        for y in range(_GRID):
            distance = (1 - x / (_GRID - 1)) ** 2 + 1.5 * (y / (_GRID - 1) - 0.36) ** 2
            light.set_at((x, y), shaded(felt, 0.92 / (1 + 0.42 * distance + 0.2 * distance**2)))
    return light


def _weave() -> pygame.Surface:
    """A twill with uneven threads, to be added to the cloth. It also hides the bands of the light."""
    fibres = pygame.image.frombytes(Random(0).randbytes(_THREADS**2), (_THREADS, _THREADS), "P")
    fibres.set_palette([(index % (_FIBRE + 1),) * 3 for index in range(256)])
    weave = opaque(fibres.get_size())
    for x in range(0, 2 * _THREADS, 4):
        pygame.draw.line(weave, (_RIB, _RIB, _RIB), (x, 0), (x - _THREADS, _THREADS), 2)
    weave.blit(fibres, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    return weave


def _lay_rim(backdrop: pygame.Surface, staging: Staging) -> None:
    """Lays the rim, its shadow and the stitches, one column of pixels at a time."""
    width, scale = backdrop.get_width(), staging.scale
    plain, stitched = (_slices(scale, stitched=stitched) for stitched in (False, True))
    columns = []
    for x, depth in enumerate(_rim_steps(width, staging)):
        y, step = divmod(depth, _STEPS)
        on_stitch = (x - width / 2) / scale % (_STITCH + _STITCH_GAP) < _STITCH
        columns.append(((stitched if on_stitch else plain)[step], (x, y)))
    backdrop.blits(columns, False)


def _slices(scale: float, *, stitched: bool) -> list[pygame.Surface]:
    """A cut across the rim, one pixel wide, for each step by which it can start below the top of a pixel."""
    height, fine = math.ceil(_BAND_HEIGHT * scale) + 1, scale * _STEPS
    cut = pygame.Surface((1, (height + 1) * _STEPS), pygame.SRCALPHA)
    for (start, upper), (end, lower) in pairwise(_PROFILE):
        rows = range(_STEPS + round(start * fine), _STEPS + round(end * fine))
        for index, y in enumerate(rows):
            cut.set_at((0, y), pygame.Color(upper).lerp(lower, index / len(rows)))
    if stitched:
        top = _STEPS + round(_STITCH_DEPTH * fine)
        cut.fill((*_THREAD[:3], 0), (0, top - _STEPS, 1, cut.get_height()))  # or its edges would turn grey
        cut.fill(_THREAD, (0, top, 1, round(_STITCH_WIDTH * fine)))
    return [
        pygame.transform.smoothscale(cut.subsurface(0, _STEPS - step, 1, height * _STEPS), (1, height))
        for step in range(_STEPS)
    ]


def _grain_wood(backdrop: pygame.Surface, columns: tuple[Area, ...], scale: float) -> None:
    """Gives the rim long streaks, and darkens it away from the lamp."""
    rng, streaks = Random(1), opaque((_GRID, 9))
    for x in range(_GRID):
        light = 1 / (1 + 0.7 * (2 * x / (_GRID - 1) - 1) ** 2)
        for y in range(streaks.get_height()):
            streaks.set_at((x, y), shaded(mixed((255, 255, 255), (222, 206, 192), rng.random()), light))
    wood = pygame.transform.smoothscale(streaks, (backdrop.get_width(), round((RIM - 1) * scale)))
    for x, _, width, height in columns:
        backdrop.blit(wood, (x, height + 1), (x, 0, width, wood.get_height()), pygame.BLEND_RGB_MULT)
