"""The window as scenes draw on it: layout units in, sharp pixels out."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple

import pygame

from thousand.engine.cards import Card
from thousand.ui.paint import felt, shapes, theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.deck import Deck
from thousand.ui.paint.theme import Colour, Style
from thousand.ui.paint.typeface import Typeface

SMALLEST = (800, 600)
LINE_HEIGHT = 1.42
_ROOMINESS = 0.88  # a larger window spends some of its size on space instead of on bigger things
_MOST_SHRINK = 0.74

Align = Literal["left", "centre", "right"]


class Look(NamedTuple):
    """Everything that the cached pictures depend on."""

    pixels: tuple[int, int]
    felt: str
    back: str
    four_colour: bool
    large_text: bool


class Canvas:
    def __init__(self, surface: pygame.Surface, look: Look) -> None:
        self.surface = surface
        self.look = look
        fit = max(0.1, min(look.pixels[0] / SMALLEST[0], look.pixels[1] / SMALLEST[1]))
        self.scale = max(min(fit, 1), fit * _ROOMINESS)
        width, height = (
            max(side / self.scale, least) for side, least in zip(look.pixels, SMALLEST, strict=True)
        )
        self.box = Box(0, 0, width, height)
        self.card_width = min(height * 0.155, width * 0.125)
        self.deck = Deck(round(self.card_width * self.scale), look.back, look.four_colour)
        self.misfits: set[str] = set()  # whatever did not fit its box; the tests hold this empty
        self._type = Typeface(theme.FOUR_SUIT_TINTS if look.four_colour else theme.SUIT_TINTS)
        self._felt = felt.weave(look.pixels, theme.FELTS[look.felt])
        self._scenery: pygame.Surface | None = None
        self._scenery_key: object = None

    def pixels(self, box: Box) -> pygame.Rect:
        # Not round(), which takes halves to the even side and so can leave a thin line no pixel at all.
        left, top, right, bottom = (
            math.floor(edge * self.scale + 0.5) for edge in (box.x, box.y, box.right, box.bottom)
        )
        return pygame.Rect(left, top, right - left, bottom - top)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(box))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def felt(self) -> None:
        self.surface.blit(self._felt, (0, 0))

    def scenery(self, key: object, areas: Sequence[Box], draw: Callable[[], None]) -> None:
        """The felt with what `draw` puts in these areas, which is drawn again only when the key changes."""
        if self._scenery is None or key != self._scenery_key:
            window, self.surface = self.surface, self._scenery or self._felt.copy()
            try:
                for area in map(self.pixels, areas):
                    self.surface.blit(self._felt, area, area)
                draw()
                self._scenery, self._scenery_key = self.surface, key
            finally:
                self.surface = window
        self.surface.blit(self._scenery, (0, 0))

    def fill(self, box: Box, colour: Colour, radius: float = 0) -> None:
        shapes.rounded(self.surface, self.pixels(box), colour, round(radius * self.scale))

    def outline(self, box: Box, colour: Colour, radius: float, width: float = 1) -> None:
        thickness = max(1, round(width * self.scale))
        shapes.rounded(self.surface, self.pixels(box), colour, round(radius * self.scale), thickness)

    def panel(self, box: Box, edge: Colour = theme.EDGE, width: float = 1) -> None:
        self.fill(box, theme.PANEL, 12)
        self.outline(box, edge, 12, width)

    def line(self, points: Sequence[Point], colour: Colour, width: float = 1) -> None:
        scaled = [(x * self.scale, y * self.scale) for x, y in points]
        shapes.polyline(self.surface, scaled, colour, max(0, width * self.scale - 1))

    def picture(self, picture: pygame.Surface, centre: Point) -> None:
        middle = round(centre[0] * self.scale), round(centre[1] * self.scale)
        self.surface.blit(picture, picture.get_rect(center=middle))

    def card(
        self, face: Card | None, centre: Point, width: float, angle: float = 0, dimmed: bool = False
    ) -> None:
        self.picture(self.deck.still(face, round(width * self.scale), round(angle), dimmed), centre)

    def text_width(self, text: str, style: Style) -> float:
        return self._type.width(text, self._size(style), style.bold) / self.scale

    def line_height(self, style: Style) -> float:
        return self._size(style) / self.scale * LINE_HEIGHT

    def text_height(self, text: str, style: Style, width: float) -> float:
        return len(self._lines(text, style, width)) * self.line_height(style)

    def label(
        self, text: str, box: Box, style: Style, align: Align = "left", *, may_cut: bool = False
    ) -> None:
        """One line, shrunk a little if it must be. Only a player's name should ever need cutting short."""
        size, room = self._size(style), box.w * self.scale + 1
        least = max(1, round(style.size * self.scale * _MOST_SHRINK))
        while size > least and self._type.width(text, size, style.bold) > room:
            size -= 1
        if not may_cut and self._type.width(text, size, style.bold) > room:
            self.misfits.add(text)
        while len(text) > 1 and self._type.width(text, size, style.bold) > room:
            text = text[:-2] + "…"
        line = self._type.render(text, size, style.bold, style.colour)
        spare = box.w * self.scale - line.get_width()
        x = box.x * self.scale + spare * {"left": 0, "centre": 0.5, "right": 1}[align]
        y = box.centre[1] * self.scale - self._type.rise(size, style.bold)
        self.surface.blit(line, (round(x), round(y)))

    def paragraph(self, text: str, box: Box, style: Style, align: Align = "left") -> Box:
        """Wrapped text from the top of the box. Returns what is left of the box below it."""
        visible = self.surface.get_clip()
        for line in self._lines(text, style, box.w):
            row, box = box.cut_top(self.line_height(style))
            if visible.colliderect(self.pixels(row)):
                self.label(line, row, style, align)
        if box.h < -1:
            self.misfits.add(text)
        return box

    def _lines(self, text: str, style: Style, width: float) -> list[str]:
        return self._type.lines(text, self._size(style), style.bold, round(width * self.scale))

    def _size(self, style: Style) -> int:
        larger = self.look.large_text and style.size < theme.TITLE.size
        return max(1, round(style.size * self.scale * (theme.LARGER_TEXT if larger else 1)))
