"""A frame as a list of strokes. Comparing two lists tells which parts of the window need painting again."""

import operator
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from typing import NamedTuple

import pygame

from thousand.ui.paint import shapes
from thousand.ui.paint.theme import Colour

Area = tuple[int, int, int, int]  # in pixels

_TILE = 256


class Picture(NamedTuple):
    """Two are equal only if they hold the very same surface, so a surface must not change once drawn."""

    area: Area  # the part that shows
    surface: pygame.Surface
    corner: tuple[int, int]

    def paint(self, window: pygame.Surface) -> None:
        window.blit(self.surface, self.corner)


class Rounded(NamedTuple):
    area: Area
    whole: Area
    colour: Colour
    radius: int
    width: int  # of the outline; 0 fills it

    def paint(self, window: pygame.Surface) -> None:
        shapes.rounded(window, pygame.Rect(self.whole), self.colour, self.radius, self.width)


class Dimming(NamedTuple):
    area: Area
    colour: Colour

    def paint(self, window: pygame.Surface) -> None:
        part = window.get_clip()
        for x in range(part.left, part.right, _TILE):  # a multiplying fill() is ten times slower
            for y in range(part.top, part.bottom, _TILE):
                window.blit(_tile(self.colour), (x, y), special_flags=pygame.BLEND_RGB_MULT)


Stroke = Picture | Rounded | Dimming


def changed_areas(before: Sequence[Stroke], after: Sequence[Stroke]) -> list[pygame.Rect]:
    """Rectangles that do not overlap, outside which the two lists paint the same."""
    # Most frames differ in one stretch, and comparing is quicker than counting.
    head = _shared(before, after)
    tail = _shared(before[head:][::-1], after[head:][::-1])
    before, after = before[head : len(before) - tail], after[head : len(after) - tail]
    old, new = Counter(before), Counter(after)
    changed = {stroke for stroke in old.keys() | new.keys() if old[stroke] != new[stroke]}
    kept = ([stroke for stroke in strokes if stroke not in changed] for strokes in (before, after))
    changed.update(stroke for pair in zip(*kept, strict=True) if pair[0] != pair[1] for stroke in pair)
    areas: list[pygame.Rect] = []
    for stroke in changed:
        area = pygame.Rect(stroke.area)
        while (other := area.collidelist(areas)) >= 0:
            area.union_ip(areas.pop(other))
        areas.append(area)
    return areas


def _shared(first: Sequence[Stroke], second: Sequence[Stroke]) -> int:
    return len(list(takewhile(bool, map(operator.eq, first, second))))


def paint(window: pygame.Surface, strokes: Sequence[Stroke], areas: Sequence[pygame.Rect]) -> None:
    covered = [pygame.Rect(stroke.area) for stroke in strokes]
    for area in areas:
        for index in area.collidelistall(covered):
            window.set_clip(area.clip(covered[index]))
            strokes[index].paint(window)
    window.set_clip(None)


@cache
def _tile(colour: Colour) -> pygame.Surface:
    tile = shapes.opaque((_TILE, _TILE))
    tile.fill(colour)
    return tile
