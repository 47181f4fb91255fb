"""The game's typefaces, at one window scale."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

import pygame

from thousand.resources import asset
from thousand.ui.paint import chips, foreign
from thousand.ui.paint.cache import PictureCache
from thousand.ui.paint.theme import INK, Colour, Face
from thousand.ui.paint.wrap import wrap

# A letter is drawn in the first font of the list that has it.
FONT_FILES: dict[Face, tuple[str, ...]] = {
    "plain": ("MPLUS1p-Medium.ttf",),
    "bold": ("MPLUS1p-Bold.ttf",),
    "display": ("YesevaOne-Regular.ttf", "KaiseiDecol-Bold.ttf", "MPLUS1p-Bold.ttf"),
    "hand": ("Caveat-Bold.ttf", "KaiseiDecol-Bold.ttf", "MPLUS1p-Bold.ttf"),
}
_ZOOMS = {"Caveat-Bold.ttf": 1.25, "KaiseiDecol-Bold.ttf": 0.94}  # these make the fonts look equal in size
HALF_CAP_HEIGHT = 0.365
_LINES_KEPT = 2_500_000  # bytes
_FOREIGN_KEPT = 1_000_000
# Marks that steer a line break or the look of an emoji, and take no room.
_UNSEEN = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")
# SDL refuses a NUL or half a surrogate pair, and a name or path may hold either.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
# The font's own ellipsis floats at mid height, as only Japanese has it.
_LOW_ELLIPSIS = re.compile("(?<![\u3000-\u9fff\uff00-\uffef…])…(?!…)")
# The code joins messages with Latin marks and spaces, which Japanese does not have.
_LATIN_COLON = re.compile("(?<=[\u3040-\u9fff]): ")
_SPACE_AFTER_A_STOP = re.compile("(?<=[。！？]) ")


class Run(NamedTuple):
    """A stretch of a line that is drawn in one go."""

    text: str
    file: str | None  # None for a chip, or for letters that none of the game's fonts has


class Typeface:
    """Sizes here are pixels. The caches belong to the instance, so a resize drops them all."""

    def __init__(self, four_colour: bool) -> None:
        self._four_colour = four_colour
        self._font = lru_cache(maxsize=64)(self._open)
        self._foreign = PictureCache(foreign.picture, _FOREIGN_KEPT)
        self._file_for = lru_cache(maxsize=4096)(self._first_file_with)
        self.width = lru_cache(maxsize=2048)(self._measure)
        self.render = PictureCache(self._render, _LINES_KEPT)
        self.lines = lru_cache(maxsize=256)(self._wrap)

    def rise(self, size: int, face: Face) -> float:
        """The distance from the top of a rendered line down to the middle of a capital letter."""
        return self._line_font(size, face).get_ascent() - size * HALF_CAP_HEIGHT

    def _open(self, file: str, size: int) -> pygame.font.Font:
        return pygame.font.Font(str(asset("fonts", file)), round(size * _ZOOMS.get(file, 1)))

    def _line_font(self, size: int, face: Face) -> pygame.font.Font:
        """The font that gives a line its height and its baseline."""
        return self._font(FONT_FILES[face][-1], size)

    def _first_file_with(self, face: Face, letter: str) -> str | None:
        if letter.isascii():
            return FONT_FILES[face][0]
        if letter.isspace():
            return FONT_FILES[face][-1]
        fonts = ((file, self._font(file, foreign.PROBE_SIZE)) for file in FONT_FILES[face])
        return next((file for file, font in fonts if foreign.draws(font, letter)), None)

    def _runs(self, text: str, face: Face) -> Iterator[Run]:
        """Split a line into chips, stretches of one font, and pieces that the game's fonts lack."""
        for part in re.split(f"({chips.CHIP.pattern})", _as_drawn(text, face)):
            if chips.CHIP.fullmatch(part):
                yield Run(part, None)
                continue
            for file, letters in groupby(part, partial(self._file_for, face)):
                stretch = "".join(letters)
                if file:
                    yield Run(stretch, file)
                else:
                    yield from (Run(piece, None) for piece in foreign.pieces(stretch))

    def _run_width(self, run: Run, size: int) -> int:
        if run.file:
            return self._font(run.file, size).size(run.text)[0]
        if chips.CHIP.fullmatch(run.text):
            return chips.width(run.text, self._line_font(size, "bold"), size)
        return self._foreign(run.text, size, INK).get_width()

    def _run_picture(self, run: Run, size: int, face: Face, colour: Colour) -> tuple[pygame.Surface, int]:
        """Returns the picture, and how far below the top of the line it goes."""
        if run.file:
            font = self._font(run.file, size)
            drop = self._line_font(size, face).get_ascent() - font.get_ascent()
            return font.render(run.text, True, colour), drop
        if chips.CHIP.fullmatch(run.text):
            font, middle = self._line_font(size, "bold"), self.rise(size, "bold")
            return chips.chip(run.text, font, size, middle, self._four_colour), 0
        letter = self._foreign(run.text, size, colour)
        return letter, round(self.rise(size, face) - letter.get_height() / 2)

    def _measure(self, text: str, size: int, face: Face) -> int:
        return sum(self._run_width(run, size) for run in self._runs(text, face))

    def _wrap(self, text: str, size: int, face: Face, width: float) -> list[str]:
        return wrap(text, lambda line: self._measure(line, size, face) <= width)

    def _render(self, text: str, size: int, face: Face, colour: Colour) -> pygame.Surface:
        runs = [
            self._run_picture(run, size, face, colour)
            for run in self._runs(text, face)
            if self._run_width(run, size)
        ]
        if len(runs) == 1 and runs[0][1] == 0:
            return runs[0][0]
        width = sum(picture.get_width() for picture, _drop in runs)
        line = pygame.Surface((width, self._line_font(size, face).get_height()), pygame.SRCALPHA)
        x = 0
        for picture, drop in runs:
            line.blit(picture, (x, drop), special_flags=pygame.BLEND_RGBA_MAX)
            x += picture.get_width()
        return line


def _as_drawn(text: str, face: Face) -> str:
    """The letters that are really drawn for a text, from left to right."""
    text = unicodedata.normalize("NFC", _UNSEEN.sub("", text))
    text = _UNPRINTABLE.sub("?", text)
    text = foreign.left_to_right(text)
    text = _LATIN_COLON.sub("：", text)
    text = _SPACE_AFTER_A_STOP.sub("", text)
    if face == "display":
        text = text.replace("−", "–")  # Yeseva has no minus, and its dash is as long as its plus
    return _LOW_ELLIPSIS.sub("...", text)
