"""Smooth shapes in pixels. pygame's own rounded rectangles and thick lines are jagged."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame

from thousand.ui.paint.box import Point
from thousand.ui.paint.theme import Colour

_OVERSAMPLE = 4
_LARGE_RADIUS = 40  # beyond it, less oversampling is smooth enough


def opaque(size: tuple[int, int]) -> pygame.Surface:
    """A surface with no alpha. `convert()` would give it alpha on a Mac, and leave it transparent there."""
    return pygame.Surface(size, depth=32)


def rounded(surface: pygame.Surface, rect: pygame.Rect, colour: Colour, radius: int, width: int = 0) -> None:
    """A filled rounded rectangle, or with a width, its outline."""
    r = min(max(radius, width), rect.w // 2, rect.h // 2)
    x, y, w, h = rect
    if r > 0:
        places = (x, y), (x + w - r, y), (x, y + h - r), (x + w - r, y + h - r)
        surface.blits(list(zip(_corners(r, colour, width), places, strict=True)), False)
    edge = width or r
    strips = [(x + r, y, w - 2 * r, edge), (x + r, y + h - edge, w - 2 * r, edge)]
    if width:
        strips += [(x, y + r, width, h - 2 * r), (x + w - width, y + r, width, h - 2 * r)]
    else:
        strips.append((x, y + r, w, h - 2 * r))
    for strip in strips:
        # Clipped here, because fill() shifts a rectangle that starts off the surface.
        surface.fill(colour, surface.get_clip().clip(strip))


def plate(size: tuple[int, int], colour: Colour, radius: int, alpha: int, angle: int = 0) -> pygame.Surface:
    """A rounded rectangle as a picture, which can be see-through or tilted."""
    picture = pygame.Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA)
    picture.fill((*colour, 0))
    rounded(picture, picture.get_rect(), colour, radius)
    if angle:
        bordered = pygame.Surface((picture.get_width() + 4, picture.get_height() + 4), pygame.SRCALPHA)
        bordered.fill((*colour, 0))
        bordered.blit(picture, (2, 2))
        picture = pygame.transform.rotozoom(bordered, angle, 1)
    if alpha < 255:
        veil = pygame.Surface(picture.get_size(), pygame.SRCALPHA)
        veil.fill((255, 255, 255, alpha))
        picture.blit(veil, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def figure(size: tuple[int, int], points: Sequence[Point], colour: Colour, width: float) -> pygame.Surface:
    """A line through the points as a picture, or with no width, the shape that they enclose."""
    zoom = 3 if size[0] * size[1] < 200_000 else 2
    big = pygame.Surface((size[0] * zoom, size[1] * zoom), pygame.SRCALPHA)
    big.fill((*colour, 0))
    points = [(x * zoom, y * zoom) for x, y in points]
    if width:
        _thick_line(big, points, colour, width * zoom)
    else:
        pygame.draw.polygon(big, colour, points)
    return pygame.transform.smoothscale(big, size)


def _thick_line(surface: pygame.Surface, points: Sequence[Point], colour: Colour, width: float) -> None:
    """Each stretch is a thin rectangle, with a disc at its end to round the joint."""
    half = width / 2
    for (x0, y0), (x1, y1) in pairwise(points):
        length = math.hypot(x1 - x0, y1 - y0) or 1
        dx, dy = (y0 - y1) / length * half, (x1 - x0) / length * half  # at right angles to the stretch
        corners = [(x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy)]
        pygame.draw.polygon(surface, colour, corners)
        pygame.draw.circle(surface, colour, (x1, y1), half)


def star(size: int, colour: Colour) -> pygame.Surface:
    middle = size / 2
    points = []
    for corner in range(10):  # five tips, with a notch after each
        radius = middle * 0.42 if corner % 2 else middle
        angle = corner * math.pi / 5
        points.append((middle + radius * math.sin(angle), middle - radius * math.cos(angle)))
    return figure((size, size), points, colour, 0)


def crown(size: int, colour: Colour) -> pygame.Surface:
    outline = ((0.12, 0.84), (0, 0.2), (0.3, 0.48), (0.5, 0.04), (0.7, 0.48), (1, 0.2), (0.88, 0.84))
    return figure((size, size), [(x * size, y * size) for x, y in outline], colour, 0)


def fade(size: tuple[int, int], colour: Colour, downward: bool) -> pygame.Surface:
    picture = pygame.Surface(size, pygame.SRCALPHA)
    for row in range(size[1]):
        picture.fill((*colour, 255 * (row + 1) // size[1]), (0, row, size[0], 1))
    return pygame.transform.flip(picture, False, not downward)


def halo(diameter: int, colour: Colour) -> pygame.Surface:
    """A soft round glow."""
    side = min(diameter, 240)
    small = pygame.Surface((side, side), pygame.SRCALPHA)
    small.fill((*colour, 0))
    for step in range(1, 41):
        alpha = round(230 * (step / 40) ** 2)
        pygame.draw.circle(small, (*colour, alpha), (side / 2, side / 2), side / 2 * (1 - step / 115))
    return pygame.transform.smoothscale(small, (diameter, diameter))


@lru_cache(maxsize=96)
def _corners(radius: int, colour: Colour, width: int) -> tuple[pygame.Surface, ...]:
    """Top left, top right, bottom left and bottom right. Only the first is drawn: the rest mirror it."""
    zoom = _OVERSAMPLE if radius < _LARGE_RADIUS else _OVERSAMPLE - 1
    big = radius * zoom
    corner = pygame.Surface((big, big), pygame.SRCALPHA)
    corner.fill((*colour, 0))
    pygame.draw.circle(corner, colour, (big, big), big, width * zoom)
    corner = pygame.transform.smoothscale(corner, (radius, radius))
    return tuple(
        pygame.transform.flip(corner, across, down) for down in (False, True) for across in (False, True)
    )
