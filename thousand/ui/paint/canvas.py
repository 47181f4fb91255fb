"""The window as scenes draw on it: layout units in, strokes out, and only what changed is painted."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

from thousand.engine.cards import Card, Suit
from thousand.ui.paint import pictures, room, shapes, strokes, theme
from thousand.ui.paint.art import Emblem, Icon
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.cache import PictureCache
from thousand.ui.paint.deck import Deck
from thousand.ui.paint.pack import Pack, suit_ink, suit_sign
from thousand.ui.paint.pictures import Mood
from thousand.ui.paint.staging import Staging
from thousand.ui.paint.strokes import Area, Dimming, Picture, Rounded, Stroke
from thousand.ui.paint.theme import Colour, Style
from thousand.ui.paint.typeface import Typeface
from thousand.ui.paint.wrap import unmarked

SMALLEST = (800, 600)
LINE_HEIGHT = 1.42
_MOST_SHRINK = 0.74
# Bytes kept for each pixel of the window.
_KEPT_PER_PIXEL = 2
_FACES_PER_PIXEL = 1

Align = Literal["left", "centre", "right"]


class Appearance(NamedTuple):
    """Everything that the cached pictures depend on."""

    pixels: tuple[int, int]
    felt: str
    pack: Pack

    @property
    def large_text(self) -> bool:
        return self.pack.large


class Canvas:
    def __init__(self, surface: pygame.Surface, appearance: Appearance) -> None:
        self.surface = surface
        self.appearance = appearance
        self.staging = Staging.of(appearance.pixels, large_text=appearance.large_text)
        self.scale = self.staging.scale
        self.box = self.staging.window
        self.card_width = 111 if self.staging.is_compact else 126  # in the hand
        self.deck = Deck(round(self.card_width * self.scale), appearance.pack)
        self.misfits: set[str] = set()  # whatever did not fit its box; the tests hold this empty
        self._type = Typeface(appearance.pack.four_colour)
        self._room = room.furnish(appearance.pixels, self.box, self.scale, theme.FELTS[appearance.felt])
        self._made = PictureCache(_make, _KEPT_PER_PIXEL * appearance.pixels[0] * appearance.pixels[1])
        self._faces = PictureCache(
            pictures.portrait, _FACES_PER_PIXEL * appearance.pixels[0] * appearance.pixels[1]
        )
        self._rehearsals: deque[Callable[[], None]] = deque()
        self._clip = _area(surface.get_rect())
        self._shape = lru_cache(maxsize=256)(self._clipped_shape)  # most stay as they are from frame to frame
        self._size = lru_cache(maxsize=128)(self._size_in_pixels)
        self._painted: list[Stroke] | None = None
        self.strokes: list[Stroke] = []  # of the frame being drawn
        self.written: list[tuple[str, Box]] = []  # its words, and where they stand

    def paint(self) -> list[pygame.Rect]:
        """End the frame: bring the window up to date with its strokes. Returns the areas that changed."""
        whole = [self.surface.get_rect()]
        areas = whole if self._painted is None else strokes.changed_areas(self._painted, self.strokes)
        strokes.paint(self.surface, self.strokes, areas)
        self._painted, self.strokes = self.strokes, []
        return areas

    def forget(self) -> None:
        """The window may no longer hold the last frame, so all of the next one is painted."""
        self._painted = None

    def rehearse(self, drawings: Iterable[Callable[[], None]]) -> None:
        """These may soon be needed. Drawn unseen between frames, they leave their pictures ready."""
        self._rehearsals += drawings

    def make_ahead(self) -> bool:
        """Make one thing that a later frame would have had to. Returns whether there was any."""
        if self.deck.still.make_one():
            return True
        if not self._rehearsals:
            return False
        kept, self.strokes, self.written = (self.strokes, self.written), [], []
        self._rehearsals.popleft()()
        self.strokes, self.written = kept
        return True

    def pixels(self, box: Box) -> pygame.Rect:
        # Not round(), which takes halves to the even side and so can leave a thin line no pixel at all.
        (x, y, w, h), scale = box, self.scale
        left, top = math.floor(x * scale + 0.5), math.floor(y * scale + 0.5)
        right, bottom = math.floor((x + w) * scale + 0.5), math.floor((y + h) * scale + 0.5)
        return pygame.Rect(left, top, right - left, bottom - top)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before, self._clip = self._clip, _area(self.pixels(box).clip(self._clip))
        try:
            yield
        finally:
            self._clip = before

    def room(self) -> None:
        self._blit(self._room, (0, 0))

    def dim(self, colour: Colour) -> None:
        self.strokes.append(Dimming(self._clip, colour))

    def fill(self, box: Box, colour: Colour, radius: float = 0) -> None:
        self._rounded(box, colour, radius, 0)

    def outline(self, box: Box, colour: Colour, radius: float, width: float = 1) -> None:
        self._rounded(box, colour, radius, max(1, round(width * self.scale)))

    def tint(self, box: Box, colour: Colour, radius: float, alpha: int = 255, angle: float = 0) -> None:
        """As `fill`, but see-through or tilted."""
        size = round(box.w * self.scale), round(box.h * self.scale)
        self.picture(
            self._made(shapes.plate, size, colour, round(radius * self.scale), alpha, round(angle)),
            box.centre,
        )

    def fade(self, box: Box, colour: Colour, *, downward: bool) -> None:
        """From clear into the colour."""
        area = self.pixels(box)
        self._blit(self._made(shapes.fade, area.size, colour, downward), area.topleft)

    def halo(self, centre: Point, diameter: float, colour: Colour) -> None:
        self.picture(self._made(shapes.halo, round(diameter * self.scale), colour), centre)

    def shadow(self, box: Box, radius: float) -> None:
        """For what is about to be laid on the table."""
        self.tint(box.inset(-1).moved(0, 2), theme.SHADE, radius + 1, 90)

    def line(self, points: Sequence[Point], colour: Colour, width: float = 1) -> None:
        """With no width, the shape that the points enclose."""
        xs, ys = zip(*((x * self.scale, y * self.scale) for x, y in points), strict=True)
        edge = math.ceil(width * self.scale) + 1
        left, top = math.floor(min(xs)) - edge, math.floor(min(ys)) - edge
        size = math.ceil(max(xs)) - left + edge, math.ceil(max(ys)) - top + edge
        within = tuple((x - left, y - top) for x, y in zip(xs, ys, strict=True))
        self._blit(self._made(shapes.figure, size, within, colour, width * self.scale), (left, top))

    def star(self, centre: Point, radius: float, colour: Colour) -> None:
        size = max(2, round(2 * radius * self.scale))
        self.picture(self._made(shapes.star, size, colour), centre)

    def crown(self, centre: Point, radius: float, colour: Colour) -> None:
        size = max(2, round(2 * radius * self.scale))
        self.picture(self._made(shapes.crown, size, colour), centre)

    def picture(self, picture: pygame.Surface, centre: Point) -> None:
        (x, y), (width, height) = centre, picture.get_size()
        self._blit(picture, (round(x * self.scale) - width // 2, round(y * self.scale) - height // 2))

    def image(self, name: str, box: Box) -> None:
        """A picture from the assets, as large as fits the box."""
        self.picture(self._made(pictures.fitted, name, self.pixels(box).size), box.centre)

    def barrel(self, box: Box, *, faded: bool = False, fallen: bool = False) -> None:
        self.picture(self._made(pictures.barrel, self.pixels(box).size, faded, fallen), box.centre)

    def icon(self, name: Icon, centre: Point, size: float, colour: Colour) -> None:
        self.picture(self._made(pictures.icon, name, max(1, round(size * self.scale)), colour), centre)

    def emblem(self, name: Emblem, centre: Point, size: float) -> None:
        if name == "barrel":  # the game has its own
            self.barrel(Box.around(centre, size, size))
        else:
            self.image(f"art/emblem-{name}.png", Box.around(centre, size, size))

    def tulip(self, centre: Point, size: float, angle: float = 0) -> None:
        """The card backs' flower, upright unless turned anticlockwise."""
        self.picture(self._made(pictures.tulip, max(1, round(size * self.scale)), angle), centre)

    def portrait(
        self, face: str, mood: Mood, centre: Point, size: float, colour: Colour, *, flipped: bool = False
    ) -> None:
        """In a round frame of a colour. Everyone looks to the right, unless flipped."""
        diameter = max(4, round(size * self.scale))
        self.picture(self._faces(face, mood, diameter, colour, flipped), centre)

    def sign(self, suit: Suit, centre: Point, height: float) -> None:
        """A suit as the cards have it, for a light ground."""
        ink = suit_ink(suit, self.appearance.pack.four_colour)
        self.picture(self._made(suit_sign, suit, max(1, round(height * self.scale)), ink), centre)

    def pressed_sign(self, suit: Suit, centre: Point, height: float) -> None:
        """A suit as a hollow in the felt."""
        self.picture(self._made(pictures.pressed, suit, max(1, round(height * self.scale))), centre)

    def stamp(self, text: str, centre: Point, style: Style, angle: float, zoom: float = 1) -> None:
        """Words in a frame, as a rubber stamp leaves them."""
        words = self._type.render(text, self._size(style), style.font, style.colour)
        self.picture(self._made(pictures.stamp, words, style.colour, angle, round(zoom, 1)), centre)

    def card(
        self, face: Card | None, centre: Point, width: float, angle: float = 0, dimmed: bool = False
    ) -> None:
        self.picture(self.deck.still(face, round(width * self.scale), round(angle), dimmed), centre)

    def expect_card(self, face: Card | None, width: float, angle: float) -> bool:
        """It is soon to lie so, and its picture may be made between frames. Returns whether it has been."""
        how = face, round(width * self.scale), round(angle), False
        self.deck.still.expect(*how)
        return self.deck.still.holds(*how)

    def specimen(self, face: Card | None, pack: Pack, centre: Point, width: float) -> None:
        """A card of any pack, flat and with no shadow."""
        self.picture(self._made(pictures.specimen, face, pack, round(width * self.scale)), centre)

    @property
    def text_growth(self) -> float:
        """How many times its usual size ordinary text is."""
        return theme.LARGER_TEXT if self.appearance.large_text else 1

    def text_width(self, text: str, style: Style) -> float:
        return self._type.width(text, self._size(style), style.font) / self.scale

    def line_height(self, style: Style) -> float:
        return self._size(style) / self.scale * LINE_HEIGHT

    def text_height(self, text: str, style: Style, width: float) -> float:
        return len(self._lines(text, style, width)) * self.line_height(style)

    def label(
        self, text: str, box: Box, style: Style, align: Align = "left", *, may_cut: bool = False
    ) -> None:
        """One line, shrunk a little if it must be. Only a player's name should ever need cutting short."""
        whole, size, room = text, self._size(style), box.w * self.scale + 1
        face = style.font
        if self._type.width(text, size, face) > room:
            least = max(1, round(style.size * self.scale * _MOST_SHRINK))
            while size > least and self._type.width(text, size, face) > room:
                size -= 1
            if not may_cut and self._type.width(text, size, face) > room:
                self.misfits.add(text)
            while len(text) > 1 and self._type.width(text, size, face) > room:
                text = text[:-2] + "…"
        line = self._type.render(text, size, face, style.colour)
        spare = box.w * self.scale - line.get_width()
        x = box.x * self.scale + spare * {"left": 0, "centre": 0.5, "right": 1}[align]
        y = box.centre[1] * self.scale - self._type.rise(size, face)
        self._blit(line, (round(x), round(y)))
        width, height = line.get_width() / self.scale, size / self.scale
        self.written.append((whole, Box(x / self.scale, box.centre[1] - height / 2, width, height)))

    def caption(self, text: str, box: Box, style: Style, align: Align = "centre") -> None:
        """On one line, or on two close ones if that keeps the letters larger."""
        width = self.text_width(text, style)
        size = min(self._size(style), round(box.h / 2.1 * self.scale))
        lines = self._type.lines(text, size, style.font, round(box.w * self.scale))
        whole_words = " ".join(lines) == text or unmarked(text) != text
        if width <= box.w or size / self._size(style) <= box.w / width or len(lines) > 2 or not whole_words:
            self.label(text, box, style, align)
            return
        smaller = style._replace(size=style.size * size / self._size(style))
        block = Box.around(box.centre, box.w, len(lines) * size / self.scale * 1.1)
        for line, row in zip(lines, block.rows(len(lines)), strict=True):
            self.label(line, row, smaller, align)

    def paragraph(self, text: str, box: Box, style: Style, align: Align = "left") -> Box:
        """Wrapped text from the top of the box. Returns what is left of the box below it."""
        start, before = box, len(self.written)
        for line in self._lines(text, style, box.w):
            row, box = box.cut_top(self.line_height(style))
            if self.pixels(row).colliderect(self._clip):
                self.label(line, row, style, align)
        self.written[before:] = [(text, start._replace(h=box.y - start.y))]
        if box.h < -1:
            self.misfits.add(text)
        return box

    def _lines(self, text: str, style: Style, width: float) -> list[str]:
        return self._type.lines(text, self._size(style), style.font, round(width * self.scale))

    def _size_in_pixels(self, style: Style) -> int:
        larger = max(style.size, min(style.size * theme.LARGER_TEXT, theme.LARGE_ALREADY))
        return max(1, math.ceil((larger if self.appearance.large_text else style.size) * self.scale - 0.4))

    def _rounded(self, box: Box, colour: Colour, radius: float, width: int) -> None:
        if stroke := self._shape(self._clip, box, colour, radius, width):
            self.strokes.append(stroke)

    def _clipped_shape(
        self, clip: Area, box: Box, colour: Colour, radius: float, width: int
    ) -> Rounded | None:
        whole = self.pixels(box)
        if whole.w > 0 and whole.h > 0 and (area := whole.clip(clip)):
            return Rounded(_area(area), _area(whole), colour, round(radius * self.scale), width)
        return None

    def _blit(self, picture: pygame.Surface, corner: tuple[int, int]) -> None:
        if area := pygame.Rect(corner, picture.get_size()).clip(self._clip):
            self.strokes.append(Picture(_area(area), picture, corner))


def _make(maker: Callable[..., pygame.Surface], *how: object) -> pygame.Surface:
    return maker(*how)


def _area(rect: pygame.Rect) -> Area:
    return rect.x, rect.y, rect.w, rect.h
