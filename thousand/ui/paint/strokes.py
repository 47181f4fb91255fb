"""A frame as a list of strokes. Comparing two lists tells which parts of the window need painting again."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import pygame

from thousand.ui.paint import shapes
from thousand.ui.paint.theme import Colour, mixed, shaded

Area = tuple[int, int, int, int]  # in pixels

_TILE = 256
_WASH_GLOW = 0.3  # this share of a wash is added, so that it also shows on a dark wall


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
        _blend(window, window.get_clip(), _tile(self.colour), pygame.BLEND_RGB_MULT)


class Wash(NamedTuple):
    """Coloured light on what is painted already."""

    area: Area
    parts: tuple[Area, ...]  # where the light falls
    colour: Colour
    strength: float

    def paint(self, window: pygame.Surface) -> None:
        tile = shapes.opaque((_TILE, _TILE))
        for colour, blend in (
            (mixed((255, 255, 255), self.colour, self.strength), pygame.BLEND_RGB_MULT),
            (shaded(self.colour, _WASH_GLOW * self.strength), pygame.BLEND_RGB_ADD),
        ):
            tile.fill(colour)
            for part in self.parts:
                _blend(window, window.get_clip().clip(part), tile, blend)


class Veil(NamedTuple):
    area: Area
    surface: pygame.Surface
    alpha: int

    def paint(self, window: pygame.Surface) -> None:
        self.surface.set_alpha(self.alpha)
        window.blit(self.surface, (0, 0))


Stroke = Picture | Rounded | Dimming | Wash | Veil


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


def _blend(window: pygame.Surface, part: pygame.Rect, tile: pygame.Surface, blend: int) -> None:
    """Blends a plain tile into part of the window. A blending fill() is ten times slower."""
    for x in range(part.left, part.right, _TILE):
        for y in range(part.top, part.bottom, _TILE):
            window.blit(tile, (x, y), (0, 0, part.right - x, part.bottom - y), blend)


@cache
def _tile(colour: Colour) -> pygame.Surface:
    tile = shapes.opaque((_TILE, _TILE))
    tile.fill(colour)
    return tile
