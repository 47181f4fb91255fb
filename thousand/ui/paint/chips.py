"""A card's name in running text, such as "Q♥". It is drawn on a white chip, to be legible on any colour."""

import re

import pygame

from thousand.engine.cards import SUIT_SYMBOLS, Suit
from thousand.ui.paint import shapes
from thousand.ui.paint.pack import INDICES, PAPER, suit_ink, suit_sign

_RANKS = "|".join(sorted({letter for letters in INDICES.values() for letter in letters.split()}))
CHIP = re.compile(f"(?:(?<![0-9A-Za-zА-я])(?:{_RANKS}))?[{SUIT_SYMBOLS}]")

_EDGE = (176, 168, 148)  # shows only on a light ground
# These are shares of the size of the type.
_HEIGHT = 1.16
_SIGN = 0.8
_PADDING = 0.12
_GAP = 0.05
_CORNER = 0.22


def width(name: str, font: pygame.font.Font, size: int) -> int:
    """The width of a chip, including the gap on each side."""
    rank = font.size(name[:-1])[0] + _pixels(_GAP, size) if name[:-1] else 0
    return rank + _pixels(_SIGN, size) + 2 * (_pixels(_PADDING, size) + _pixels(_GAP, size))


def chip(name: str, font: pygame.font.Font, size: int, middle: float, four_colour: bool) -> pygame.Surface:
    """A picture as high as a line of the font. `middle` is the distance from its top to the chip's centre."""
    picture = pygame.Surface((width(name, font, size), font.get_height()), pygame.SRCALPHA)
    gap, padding, corner = (_pixels(share, size) for share in (_GAP, _PADDING, _CORNER))
    card = pygame.Rect(gap, 0, picture.get_width() - 2 * gap, _pixels(_HEIGHT, size))
    card.top = round(middle - card.h / 2)
    shapes.rounded(picture, card, _EDGE, corner)
    shapes.rounded(picture, card.inflate(-2, -2), PAPER, corner - 1)
    suit = Suit(SUIT_SYMBOLS.index(name[-1]))
    ink = suit_ink(suit, four_colour)
    if name[:-1]:
        picture.blit(font.render(name[:-1], True, ink), (card.left + padding + gap, 0))
    sign = suit_sign(suit, _pixels(_SIGN, size), ink)
    picture.blit(sign, sign.get_rect(midright=(card.right - padding, card.centery)))
    return picture


def _pixels(share: float, size: int) -> int:
    return max(1, round(share * size))
