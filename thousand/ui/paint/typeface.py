"""The game's one typeface, at one window scale."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

import pygame

from thousand.resources import asset
from thousand.ui.paint import chips, foreign
from thousand.ui.paint.cache import PictureCache
from thousand.ui.paint.theme import INK, Colour
from thousand.ui.paint.wrap import wrap

FONT_FILES = {False: "MPLUS1p-Regular.ttf", True: "MPLUS1p-Bold.ttf"}
HALF_CAP_HEIGHT = 0.365
_LINES_KEPT = 2_500_000  # bytes
_FOREIGN_KEPT = 1_000_000
# Marks that steer a line break or the look of an emoji, and take no room.
_UNSEEN = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")
# SDL refuses a NUL or half a surrogate pair, and a name or path may hold either.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
# The font's own ellipsis floats at mid height, as only Japanese has it.
_LOW_ELLIPSIS = re.compile("(?<![\u3000-\u9fff\uff00-\uffef…])…(?!…)")


class Typeface:
    """Sizes here are pixels. The caches belong to the instance, so a resize drops them all."""

    def __init__(self, four_colour: bool) -> None:
        self._four_colour = four_colour
        self._files = {bold: str(asset("fonts", file)) for bold, file in FONT_FILES.items()}
        self._font = lru_cache(maxsize=48)(self._open)
        self._foreign = PictureCache(foreign.picture, _FOREIGN_KEPT)
        self._has = lru_cache(maxsize=4096)(self._has_letter)
        self.width = lru_cache(maxsize=2048)(self._measure)
        self.render = PictureCache(self._render, _LINES_KEPT)
        self.lines = lru_cache(maxsize=256)(self._wrap)

    def rise(self, size: int, bold: bool) -> float:
        """From the middle of a capital up to the top of a rendered line."""
        return self._font(size, bold).get_ascent() - size * HALF_CAP_HEIGHT

    def _open(self, size: int, bold: bool) -> pygame.font.Font:
        return pygame.font.Font(self._files[bold], size)

    def _has_letter(self, letter: str) -> bool:
        if letter.isascii() or letter.isspace():
            return True
        return foreign.draws(self._font(foreign.PROBE_SIZE, False), letter)

    def _runs(self, text: str) -> Iterator[str]:
        """The text as chips, single letters that the font lacks, and the plain stretches between."""
        text = _UNPRINTABLE.sub("?", unicodedata.normalize("NFC", _UNSEEN.sub("", text)))
        for part in re.split(f"({chips.CHIP.pattern})", _LOW_ELLIPSIS.sub("...", text)):
            if chips.CHIP.fullmatch(part):
                yield part
                continue
            for ours, letters in groupby(part, self._has):
                stretch = "".join(letters)
                yield from [stretch] if ours else stretch

    def _run_width(self, run: str, size: int, bold: bool) -> int:
        if chips.CHIP.fullmatch(run):
            return chips.width(run, self._font(size, True), size)
        if self._has(run[0]):
            return self._font(size, bold).size(run)[0]
        return self._foreign(run, size, INK).get_width()

    def _run_picture(self, run: str, size: int, bold: bool, colour: Colour) -> pygame.Surface:
        if chips.CHIP.fullmatch(run):
            return chips.chip(run, self._font(size, True), size, self.rise(size, True), self._four_colour)
        if self._has(run[0]):
            return self._font(size, bold).render(run, True, colour)
        letter = self._foreign(run, size, colour)
        line = pygame.Surface((letter.get_width(), self._font(size, bold).get_height()), pygame.SRCALPHA)
        line.blit(letter, (0, round(self.rise(size, bold) - letter.get_height() / 2)))
        return line

    def _measure(self, text: str, size: int, bold: bool) -> int:
        return sum(self._run_width(run, size, bold) for run in self._runs(text))

    def _wrap(self, text: str, size: int, bold: bool, width: float) -> list[str]:
        return wrap(text, lambda line: self._measure(line, size, bold) <= width)

    def _render(self, text: str, size: int, bold: bool, colour: Colour) -> pygame.Surface:
        runs = [
            self._run_picture(run, size, bold, colour)
            for run in self._runs(text)
            if self._run_width(run, size, bold)
        ]
        if len(runs) == 1:
            return runs[0]
        height = max((run.get_height() for run in runs), default=1)
        line = pygame.Surface((sum(run.get_width() for run in runs), height), pygame.SRCALPHA)
        x = 0
        for run in runs:
            line.blit(run, (x, 0), special_flags=pygame.BLEND_RGBA_MAX)
            x += run.get_width()
        return line
