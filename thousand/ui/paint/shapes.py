"""Smooth shapes in pixels. pygame's own rounded rectangles and thick lines are jagged."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame

from thousand.ui.paint.box import Point
from thousand.ui.paint.theme import Colour

_OVERSAMPLE = 4


def rounded(surface: pygame.Surface, rect: pygame.Rect, colour: Colour, radius: int, width: int = 0) -> None:
    """A filled rounded rectangle, or with a width, its outline."""
    r = min(max(radius, width), rect.w // 2, rect.h // 2)
    x, y, w, h = rect
    if r > 0:
        disc = _disc(r, colour, width)
        for across in (0, 1):
            for down in (0, 1):
                surface.blit(disc, (x + across * (w - r), y + down * (h - r)), (across * r, down * r, r, r))
    edge = width or r
    strips = [(x + r, y, w - 2 * r, edge), (x + r, y + h - edge, w - 2 * r, edge)]
    if width:
        strips += [(x, y + r, width, h - 2 * r), (x + w - width, y + r, width, h - 2 * r)]
    else:
        strips.append((x, y + r, w, h - 2 * r))
    for strip in strips:
        # Clipped here, because fill() shifts a rectangle that starts off the surface.
        surface.fill(colour, surface.get_clip().clip(strip))


def polyline(surface: pygame.Surface, points: Sequence[Point], colour: Colour, width: float) -> None:
    for (x0, y0), (x1, y1) in pairwise(points):
        length = math.hypot(x1 - x0, y1 - y0) or 1
        dx, dy = (y0 - y1) / length * width / 2, (x1 - x0) / length * width / 2
        corners = [(x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy)]
        pygame.draw.aalines(surface, colour, True, corners)
        pygame.draw.polygon(surface, colour, [(round(x), round(y)) for x, y in corners])


@lru_cache(maxsize=128)
def _disc(radius: int, colour: Colour, width: int) -> pygame.Surface:
    big = radius * _OVERSAMPLE
    disc = pygame.Surface((2 * big, 2 * big), pygame.SRCALPHA)
    disc.fill((*colour, 0))
    pygame.draw.circle(disc, colour, (big, big), big, width * _OVERSAMPLE)
    return pygame.transform.smoothscale(disc, (2 * radius, 2 * radius))
