"""What scenes draw on. It takes layout units, and records each frame as a list of strokes in pixels."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple

import pygame

from thousand.engine.cards import Card, Suit
from thousand.ui.paint import pictures, rooms, shapes, strokes, theme
from thousand.ui.paint.art import Emblem, Icon
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.cache import PictureCache
from thousand.ui.paint.deck import Deck
from thousand.ui.paint.pack import Pack, suit_ink, suit_sign
from thousand.ui.paint.pictures import Mood
from thousand.ui.paint.room import Backdrop
from thousand.ui.paint.staging import Staging
from thousand.ui.paint.strokes import Area, Dimming, Picture, Rounded, Stroke, Veil, Wash
from thousand.ui.paint.theme import Colour, Style
from thousand.ui.paint.typeface import Typeface
from thousand.ui.paint.wrap import unmarked

SMALLEST = (800, 600)
LINE_HEIGHT = 1.42
_MOST_SHRINK = 0.74  # a label that is too long shrinks to this share of its size, and is then cut short
# The picture cache must hold everything in one frame, or each frame would make its pictures again.
_CACHE_BYTES_PER_PIXEL = 3
_FIGURE_BYTES_PER_PIXEL = 4  # enough for three figures in every posture, and the coach

Align = Literal["left", "centre", "right"]


class Appearance(NamedTuple):
    """Everything that the cached pictures depend on."""

    pixels: tuple[int, int]
    room: str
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
        self.misfits: set[str] = set()  # the texts that did not fit their boxes; the tests check that none do
        self._type = Typeface(appearance.pack.four_colour)
        felt = theme.FELTS[appearance.felt]
        self.near = Backdrop(appearance.pixels, self.staging, appearance.room, felt)
        self.far = Backdrop(appearance.pixels, self.staging._replace(is_far=True), appearance.room, felt)
        self.light = rooms.LIGHTS[appearance.room]  # the colour that white has in this room
        self._made = PictureCache(_make, _CACHE_BYTES_PER_PIXEL * appearance.pixels[0] * appearance.pixels[1])
        self.figure_parts = PictureCache(_make, _FIGURE_BYTES_PER_PIXEL * math.prod(appearance.pixels))
        self._clip = _area(surface.get_rect())
        self._painted: list[Stroke] | None = None
        self.strokes: list[Stroke] = []  # the frame that is being drawn
        self.written: list[tuple[str, Box]] = []  # each text in that frame, and its box

    def paint(self) -> list[pygame.Rect]:
        """End the frame: bring the window up to date with its strokes. Returns the areas that changed."""
        if self._painted is None:
            areas = [self.surface.get_rect()]
        else:
            areas = strokes.changed_areas(self._painted, self.strokes)
        strokes.paint(self.surface, self.strokes, areas)
        self._painted = self.strokes
        self.strokes = []
        return areas

    def repaint_all(self) -> None:
        """Paint the whole of the next frame, because the window may have lost the last one."""
        self._painted = None

    def pixels(self, box: Box) -> pygame.Rect:
        # Not round(), which takes halves to the even side and so can leave a thin line no pixel at all.
        x, y, w, h = box
        scale = self.scale
        left, top = math.floor(x * scale + 0.5), math.floor(y * scale + 0.5)
        right, bottom = math.floor((x + w) * scale + 0.5), math.floor((y + h) * scale + 0.5)
        return pygame.Rect(left, top, right - left, bottom - top)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        """Inside this block, nothing is drawn outside the box."""
        before = self._clip
        self._clip = _area(self.pixels(box).clip(before))
        try:
            yield
        finally:
            self._clip = before

    def room(self, *, far: bool = False) -> None:
        self._blit((self.far if far else self.near).prepare(), (0, 0))

    def wash(self, colour: Colour, strength: float, *, far: bool = False) -> None:
        """Light whatever is drawn so far above the rim in a colour, with a strength from 0 to 1."""
        columns = (self.far if far else self.near).above_rim
        whole = pygame.Rect(columns[0]).unionall(columns)
        self.strokes.append(Wash(_area(whole.clip(self._clip)), columns, colour, strength))

    def snapshot(self) -> pygame.Surface:
        """A copy of the frame that was painted last."""
        copy = shapes.opaque(self.surface.get_size())
        copy.blit(self.surface, (0, 0))
        return copy

    def veil(self, snapshot: pygame.Surface, opacity: float) -> None:
        """Lay an earlier frame over everything drawn so far."""
        self.strokes.append(Veil(self._clip, snapshot, round(255 * opacity)))

    def dim(self, colour: Colour) -> None:
        """Darken everything drawn so far, by multiplying it by the colour."""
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
        """A gradient from transparent to the colour."""
        area = self.pixels(box)
        self._blit(self._made(shapes.fade, area.size, colour, downward), area.topleft)

    def halo(self, centre: Point, diameter: float, colour: Colour) -> None:
        self.picture(self._made(shapes.halo, round(diameter * self.scale), colour), centre)

    def shadow(self, box: Box, radius: float) -> None:
        """The shadow of something that will be drawn in this box."""
        self.tint(box.inset(-1).moved(0, 2), theme.SHADE, radius + 1, 90)

    def line(self, points: Sequence[Point], colour: Colour, width: float = 1) -> None:
        """A line through the points. With a width of 0, the shape that they enclose is filled instead."""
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

    def image(self, name: str, box: Box, *, flipped: bool = False, pale: bool = False) -> None:
        """A picture from the assets, as large as fits the box."""
        size = round(box.w * self.scale), round(box.h * self.scale)  # the same wherever the box moves
        self.picture(self._made(pictures.varied, name, size, flipped, pale), box.centre)

    def view_of(self, room: str, box: Box) -> None:
        """The middle of a room, filling the box."""
        area = self.pixels(box)
        self._blit(
            self._made(pictures.cropped, f"rooms/{rooms.thumbnail_file(room)}", area.size), area.topleft
        )

    def postcard(self, room: str, box: Box, angle: float) -> None:
        size, name = (round(box.w * self.scale), round(box.h * self.scale)), rooms.thumbnail_file(room)
        self.picture(self._made(pictures.postcard, f"rooms/{name}", size, angle), box.centre)

    def barrel(self, box: Box, *, fallen: bool = False) -> None:
        self.picture(self._made(pictures.barrel, self.pixels(box).size, fallen), box.centre)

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
        """A face in a round frame of the colour. It looks to the right, unless it is flipped."""
        diameter = max(4, round(size * self.scale))
        self.picture(self._made(pictures.portrait, face, mood, diameter, colour, flipped), centre)

    def sign(self, suit: Suit, centre: Point, height: float) -> None:
        """A suit's sign in its colour on the cards, which needs a light background."""
        ink = suit_ink(suit, self.appearance.pack.four_colour)
        self.picture(self._made(suit_sign, suit, max(1, round(height * self.scale)), ink), centre)

    def stamp(self, text: str, centre: Point, style: Style, angle: float, zoom: float = 1) -> None:
        """Words in a frame, as a rubber stamp leaves them."""
        words = self._type.render(text, self._size(style), style.font, style.colour)
        self.picture(self._made(pictures.stamp, words, style.colour, angle, round(zoom, 1)), centre)

    def card(
        self, face: Card | None, centre: Point, width: float, angle: float = 0, dimmed: bool = False
    ) -> None:
        """A card with its shadow. A face of None is the back."""
        self.picture(self.deck.still(face, round(width * self.scale), round(angle), dimmed), centre)

    def large_card(self, face: Card, centre: Point, width: float, angle: float) -> None:
        """One that is wider than those in the hand, and would be blurred if it were made from them."""
        self.picture(
            self._made(pictures.tilted, face, self.appearance.pack, round(width * self.scale), angle), centre
        )

    def moving_card(
        self, face: Card | None, centre: Point, width: float, angle: float, squeeze: float = 1
    ) -> None:
        """A card whose size or tilt changes in every frame. As it flips, `squeeze` narrows it from 1 to 0."""
        self.picture(self.deck.moving(face, width * self.scale, angle, squeeze), centre)

    def flipping_card(
        self, face: Card | None, centre: Point, width: float, angle: float, squeeze: float
    ) -> None:
        """A quicker `moving_card`, for a nearly upright card that keeps its size and tilt."""
        self.picture(self.deck.flipping(face, round(width * self.scale), round(angle), squeeze), centre)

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
        shown, size = self._shrunk_to_fit(text, style, box.w, may_cut)
        line = self._type.render(shown, size, style.font, style.colour)
        spare = box.w * self.scale - line.get_width()
        x = box.x * self.scale + spare * {"left": 0, "centre": 0.5, "right": 1}[align]
        y = box.centre[1] * self.scale - self._type.rise(size, style.font)
        self._blit(line, (round(x), round(y)))
        width, height = line.get_width() / self.scale, size / self.scale
        self.written.append((text, Box(x / self.scale, box.centre[1] - height / 2, width, height)))

    def caption(
        self, text: str, box: Box, style: Style, align: Align = "centre", *, may_cut: bool = False
    ) -> None:
        """Like `label`, but on two close lines if that keeps the letters larger."""
        width, full_size = self.text_width(text, style), self._size(style)
        size = min(full_size, round(box.h / 2.1 * self.scale))  # the most at which two lines fit the box
        lines = self._type.lines(text, size, style.font, round(box.w * self.scale))
        keeps_words_whole = " ".join(lines) == text or unmarked(text) != text
        larger_on_two_lines = width > box.w and size / full_size > box.w / width
        if not (larger_on_two_lines and len(lines) <= 2 and keeps_words_whole):
            self.label(text, box, style, align, may_cut=may_cut)
            return
        smaller = style._replace(size=style.size * size / full_size)
        block = Box.around(box.centre, box.w, len(lines) * size / self.scale * 1.1)
        for line, row in zip(lines, block.rows(len(lines)), strict=True):
            self.label(line, row, smaller, align)

    def paragraph(self, text: str, box: Box, style: Style, align: Align = "left") -> Box:
        """Wrapped text from the top of the box. Returns what is left of the box below it."""
        written_before = len(self.written)
        rest = box
        for line in self._lines(text, style, box.w):
            row, rest = rest.cut_top(self.line_height(style))
            if self.pixels(row).colliderect(self._clip):
                self.label(line, row, style, align)
        # Speech reads a paragraph as one text, so one entry takes the place of those for its lines.
        self.written[written_before:] = [(text, box._replace(h=rest.y - box.y))]
        if rest.h < -1:
            self.misfits.add(text)
        return rest

    def _shrunk_to_fit(self, text: str, style: Style, width: float, may_cut: bool) -> tuple[str, int]:
        """Returns the text, cut short if shrinking is not enough, and its size in pixels."""

        def too_wide(text: str, size: int) -> bool:
            return self._type.width(text, size, style.font) > width * self.scale + 1

        size = self._size(style)
        least = max(1, round(style.size * self.scale * _MOST_SHRINK))
        while size > least and too_wide(text, size):
            size -= 1
        if not may_cut and too_wide(text, size):
            self.misfits.add(text)
        while len(text) > 1 and too_wide(text, size):
            text = text[:-2] + "…"
        return text, size

    def _lines(self, text: str, style: Style, width: float) -> list[str]:
        return self._type.lines(text, self._size(style), style.font, round(width * self.scale))

    def _size(self, style: Style) -> int:
        """The size of a style's type in pixels."""
        size = style.size
        if self.appearance.large_text and style.grows and size < theme.LARGE_ALREADY:
            size = min(size * theme.LARGER_TEXT, theme.LARGE_ALREADY)
        return max(1, math.ceil(size * self.scale - 0.4))  # rounds up a little more often than down

    def _rounded(self, box: Box, colour: Colour, radius: float, width: int) -> None:
        whole = self.pixels(box)
        if whole.w > 0 and whole.h > 0 and (area := whole.clip(self._clip)):
            self.strokes.append(Rounded(_area(area), _area(whole), colour, round(radius * self.scale), width))

    def _blit(self, picture: pygame.Surface, corner: tuple[int, int]) -> None:
        if area := pygame.Rect(corner, picture.get_size()).clip(self._clip):
            self.strokes.append(Picture(_area(area), picture, corner))


def _make(maker: Callable[..., pygame.Surface], *how: object) -> pygame.Surface:
    """Lets one cache hold the pictures of many functions, by making the function a part of the key."""
    return maker(*how)


def _area(rect: pygame.Rect) -> Area:
    return rect.x, rect.y, rect.w, rect.h
