"""A frame as a list of strokes. Comparing two lists tells which parts of the window need painting again."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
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
    old, new = Counter(before), Counter(after)
    changed = {stroke for stroke in old.keys() | new.keys() if old[stroke] != new[stroke]}
    # The other strokes are in both frames, but they count as changed if their order has changed.
    kept_before = [stroke for stroke in before if stroke not in changed]
    kept_after = [stroke for stroke in after if stroke not in changed]
    for earlier, later in zip(kept_before, kept_after, strict=True):
        if earlier != later:
            changed.update((earlier, later))
    return _merged(pygame.Rect(stroke.area) for stroke in changed)


def _merged(rects: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """Join the rectangles that overlap, until none do."""
    merged: list[pygame.Rect] = []
    for rect in rects:
        while (overlapped := rect.collidelist(merged)) >= 0:
            rect.union_ip(merged.pop(overlapped))
        merged.append(rect)
    return merged


def paint(window: pygame.Surface, strokes: Sequence[Stroke], areas: Sequence[pygame.Rect]) -> None:
    """Paint the strokes in order, but only inside the areas."""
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
