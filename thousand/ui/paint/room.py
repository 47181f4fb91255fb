"""The room: a felt table with a wooden rim, seen from the person's chair, under one lamp."""

from random import Random

import pygame

from thousand.ui.paint.box import Box
from thousand.ui.paint.shapes import opaque
from thousand.ui.paint.theme import FLOOR, WOOD, Colour, shaded

GRAIN = 7  # how much lighter a fibre may be; it also hides the bands of the light
RIM = 18
_TOP = 62
_NARROWEST, _WIDEST = 848, 1400
_GRID = 33
_TILE = 192


def table_in(window: Box) -> Box:
    """The table's outer edge. It runs off the bottom of the window, and off the sides of a narrow one."""
    width = max(_NARROWEST, min(window.w * 0.95, _WIDEST))
    top = _TOP + max(0, window.h - window.w * 1.1) * 0.7  # in a tall window the people stay near one another
    return Box(window.centre[0] - width / 2, top, width, window.h - top)


def felt_in(window: Box) -> Box:
    """Where a thing lies clear of the rim and of the window's sides."""
    felt = table_in(window).inset(RIM + 8, RIM)
    return felt.inset(max(0, 8 - felt.x), 0)._replace(h=window.bottom - felt.y)


def furnish(size: tuple[int, int], window: Box, scale: float, felt: Colour) -> pygame.Surface:
    """The left half is drawn and mirrored, since this is on the way to the first frame."""
    room = opaque(size)
    half = room.subsurface(0, 0, (size[0] + 1) // 2, size[1])
    table = table_in(window)
    left, top = round(table.x * scale), round(table.y * scale)
    corner = _corner(max(2, round(min(table.w * 0.24, 250) * scale)), scale, felt)
    side = corner.get_width()
    across, down = max(0, half.get_width() - left - side), max(0, size[1] - top - side)
    half.fill(FLOOR)
    half.fill(felt, (left + side, top + side, across, down))
    half.blit(corner, (left, top))
    half.blit(
        pygame.transform.scale(corner.subsurface(side - 1, 0, 1, side), (across, side)), (left + side, top)
    )
    half.blit(
        pygame.transform.scale(corner.subsurface(0, side - 1, side, 1), (side, down)), (left, top + side)
    )
    half.blit(
        pygame.transform.smoothscale(_lamplight(), half.get_size()), (0, 0), None, pygame.BLEND_RGB_MULT
    )
    room.blit(pygame.transform.flip(half, True, False), (size[0] - half.get_width(), 0))
    grain = _grain().convert(room)
    for x in range(0, size[0], _TILE):
        for y in range(0, size[1], _TILE):
            room.blit(grain, (x, y), special_flags=pygame.BLEND_RGB_ADD)
    return room


def _corner(radius: int, scale: float, felt: Colour) -> pygame.Surface:
    """The top left corner, as rings from the outside in. Drawn twice the size, to be smooth."""
    stitching = (felt[0] + 40, felt[1] + 22, felt[2] + 4)
    rings = [
        *((0, (92, 56, 30)), (1.5, (178, 122, 72)), (3.5, (156, 102, 58)), (9, WOOD)),
        *((RIM - 4, (122, 76, 42)), (RIM - 1.5, (70, 42, 24))),
        *((RIM + depth * 1.2, shaded(felt, 0.5 + depth * 0.085)) for depth in range(6)),
        *((RIM + 7.2, felt), (RIM + 28, stitching), (RIM + 29.5, felt)),
    ]
    big = opaque((2 * radius, 2 * radius))
    big.fill(FLOOR)
    for index, (depth, colour) in enumerate(rings):
        outer = 2 * (radius - depth * scale)
        thickness = round(2 * scale * (rings[index + 1][0] - depth)) + 3 if index + 1 < len(rings) else 0
        pygame.draw.circle(
            big, colour, (2 * radius, 2 * radius), outer, thickness, draw_top_left=not thickness
        )
    corner = pygame.transform.smoothscale(big, (radius, radius))
    corner.set_at((radius - 1, radius - 1), felt)
    return corner


def _lamplight() -> pygame.Surface:
    light = opaque((_GRID, _GRID))
    for x in range(_GRID):
        for y in range(_GRID):
            distance = (1 - x / (_GRID - 1)) ** 2 + (2 * y / (_GRID - 1) - 1.05) ** 2
            light.set_at((x, y), [round(255 / (1 + 0.34 * distance + 0.1 * distance**2))] * 3)
    return light


def _grain() -> pygame.Surface:
    grain = pygame.image.frombytes(Random(0).randbytes(_TILE * _TILE), (_TILE, _TILE), "P")
    grain.set_palette([(index % GRAIN,) * 3 for index in range(256)])
    return grain
