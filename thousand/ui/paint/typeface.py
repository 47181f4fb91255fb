"""The game's one typeface, at one window scale."""

import re
from functools import lru_cache

import pygame

from thousand.resources import asset
from thousand.ui.paint.theme import INK, Colour
from thousand.ui.paint.wrap import wrap

FONT_FILES = {False: "MPLUS1p-Regular.ttf", True: "MPLUS1p-Bold.ttf"}
HALF_CAP_HEIGHT = 0.365


class Typeface:
    """Sizes here are pixels. The caches belong to the instance, so a resize drops them all."""

    def __init__(self, suit_tints: dict[str, Colour]) -> None:
        self._suit_tints = suit_tints
        self._font = lru_cache(maxsize=48)(self._open)
        self.width = lru_cache(maxsize=2048)(self._measure)
        self.render = lru_cache(maxsize=256)(self._render)
        self.lines = lru_cache(maxsize=256)(self._wrap)

    def rise(self, size: int, bold: bool) -> float:
        """From the middle of a capital up to the top of a rendered line."""
        return self._font(size, bold).get_ascent() - size * HALF_CAP_HEIGHT

    @staticmethod
    def _open(size: int, bold: bool) -> pygame.font.Font:
        return pygame.font.Font(str(asset("fonts", FONT_FILES[bold])), size)

    def _measure(self, text: str, size: int, bold: bool) -> int:
        return self._font(size, bold).size(_printable(text))[0]

    def _wrap(self, text: str, size: int, bold: bool, width: float) -> list[str]:
        return wrap(text, lambda line: self._measure(line, size, bold) <= width)

    def _render(self, text: str, size: int, bold: bool, colour: Colour) -> pygame.Surface:
        font = self._font(size, bold)
        tints = {} if colour == INK else self._suit_tints  # the tints are for dark ground
        runs = [
            font.render(run, True, tints.get(run, colour))
            for run in re.split("([♣♦♥])", _printable(text))
            if font.size(run)[0]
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


def _printable(text: str) -> str:
    """SDL refuses a NUL or half a surrogate pair, and a name or path may hold either."""
    return re.sub("[\x00-\x1f\ud800-\udfff]", "?", text)
