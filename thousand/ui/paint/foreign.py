"""Letters that the game's font lacks, as in a Korean name: from a system font, or else an empty box."""

import logging
import re
import unicodedata
import warnings
from functools import cache, lru_cache

import pygame

from thousand.ui.paint.theme import Colour

# The fonts of Windows, then macOS, then Linux, as pygame names them.
SYSTEM_FONTS = (
    "segoeuiemoji", "microsoftyahei", "microsoftjhenghei", "malgungothic", "segoeui", "nirmalaui",
    "leelawadeeui", "segoeuisymbol",
    "applecoloremoji", "pingfang", "hiraginosansgb", "applesdgothicneo", "arialunicode", "arialunicodems",
    "notosanscjksc", "notosanscjkkr", "wenquanyimicrohei", "nanumgothic", "droidsansfallback",
    "notocoloremoji", "notosans", "dejavusans", "symbola",
)  # fmt: skip
_NO_LETTER = "\uffff"  # no font has this letter, so drawing it shows the font's sign for a missing letter
PROBE_SIZE = 20
_TALLEST = 1.6  # times the size of the type; taller letters are shrunk, as an emoji font has fixed sizes
_ARABIC_LETTER = "[\u0620-\u065f\u066e-\u06d3\u06d5\u06fa-\u06ff\u0750-\u077f]"
_HEBREW_LETTER = "[\u0591-\u05f4]"
_ARABIC_WORD = re.compile(f"{_ARABIC_LETTER}+")
_LEFTWARD_WORD = f"(?:{_HEBREW_LETTER}|{_ARABIC_LETTER})+"
_LEFTWARD_PHRASE = re.compile(f"{_LEFTWARD_WORD}(?:[ '\"-]+{_LEFTWARD_WORD})*")

log = logging.getLogger(__name__)


def draws(font: pygame.font.Font, letter: str) -> bool:
    """Whether the font has this letter."""
    return _sample(font, letter) not in (None, _sample(font, _NO_LETTER))


def left_to_right(text: str) -> str:
    """The letters in the order in which they are drawn: Hebrew and Arabic phrases are turned round.

    pygame lays every text out from the left. Only pygame-ce can be told another direction.
    """
    return _LEFTWARD_PHRASE.sub(lambda phrase: _turned_round(phrase[0]), text)


def _turned_round(phrase: str) -> str:
    """Reverse the letters and drop the vowel marks, which are optional and which the fonts would misplace."""
    return "".join(letter for letter in reversed(phrase) if not unicodedata.combining(letter))


def pieces(text: str) -> list[str]:
    """Split into letters, as each may need its own font. Arabic words stay whole, as their letters join."""
    return re.findall(f"{_ARABIC_WORD.pattern}|.", text)


def picture(piece: str, size: int, colour: Colour) -> pygame.Surface:
    """One of the `pieces`, drawn in a system font. The caller centres it on the line."""
    file = _file_with(piece[0])
    if file is None:
        return _box(size, colour)
    font = pygame.font.Font(file, size)
    if _ARABIC_WORD.match(piece):
        try:
            font.set_script("Arab")
        except pygame.error as error:  # SDL_ttf was built without HarfBuzz
            log.info("Arabic letters cannot be joined: %s", error)
    drawn = font.render(piece, True, colour)
    if drawn.get_height() > _TALLEST * size:
        zoom = 1.1 * size / drawn.get_height()
        return pygame.transform.smoothscale(drawn, (round(drawn.get_width() * zoom), round(1.1 * size)))
    return drawn


@lru_cache(maxsize=256)
def _file_with(letter: str) -> str | None:
    for file in _system_files():
        try:
            if draws(pygame.font.Font(file, PROBE_SIZE), letter):
                return file
        except (pygame.error, OSError) as error:
            log.info("the font %s cannot be used: %s", file, error)
    return None


@cache
def _system_files() -> list[str]:
    """Listing the system's fonts takes a moment, so it waits until such a letter is met."""
    try:
        with warnings.catch_warnings(action="ignore"):  # pygame warns where it cannot list them
            return [file for name in SYSTEM_FONTS if (file := pygame.font.match_font(name))]
    except OSError as error:
        log.info("no system fonts: %s", error)
        return []


def _sample(font: pygame.font.Font, letter: str) -> bytes | None:
    try:
        drawn = font.render(letter, True, "white")
    except pygame.error:  # it has no width
        return None
    return pygame.image.tobytes(drawn, "RGBA") if drawn.get_bounding_rect() else None


def _box(size: int, colour: Colour) -> pygame.Surface:
    box = pygame.Surface((max(1, round(0.8 * size)), size), pygame.SRCALPHA)
    pygame.draw.rect(box, colour, box.get_rect().inflate(-size // 5, -size // 5), max(1, size // 14))
    return box
