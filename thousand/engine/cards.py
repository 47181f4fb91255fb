"""The 24 cards, their points and their notation."""

import unicodedata
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from thousand.engine.errors import bad_value

RANK_LETTERS = "9JQKTA"
SUIT_LETTERS = "SCDH"
SUIT_SYMBOLS = "♠♣♦♥"


class Suit(IntEnum):
    """In the order of their marriages, cheapest first."""

    SPADES = 0
    CLUBS = 1
    DIAMONDS = 2
    HEARTS = 3

    @property
    def symbol(self) -> str:
        return SUIT_SYMBOLS[self]


class Rank(IntEnum):
    """From low to high: the ten beats the king."""

    NINE = 0
    JACK = 1
    QUEEN = 2
    KING = 3
    TEN = 4
    ACE = 5

    @property
    def points(self) -> int:
        return (0, 2, 3, 4, 10, 11)[self]


class Card(NamedTuple):
    suit: Suit
    rank: Rank

    @property
    def points(self) -> int:
        return self.rank.points

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank] + SUIT_LETTERS[self.suit]

    def __repr__(self) -> str:
        return str(self)


Cards = tuple[Card, ...]

PACK: Cards = tuple(Card(suit, rank) for suit in Suit for rank in Rank)

_BY_NAME = {name: card for card in PACK for name in (str(card), str(card)[::-1])}
# Filled and hollow suit symbols, and the invisible marks that phones add to choose how they are drawn.
_SYMBOLS = str.maketrans(SUIT_SYMBOLS + "♤♧♢♡", SUIT_LETTERS * 2, "\ufe0e\ufe0f")


def card_points(cards: Iterable[Card]) -> int:
    return sum(card.points for card in cards)


def nines(cards: Iterable[Card]) -> int:
    return sum(card.rank is Rank.NINE for card in cards)


def parse_card(text: str) -> Card:
    """The card that `TH`, `10h` or `♥10` names. Raises RecordError."""
    name = unicodedata.normalize("NFKC", text).upper().translate(_SYMBOLS).replace("10", "T")
    if name in _BY_NAME:
        return _BY_NAME[name]
    if any(letter.isalpha() and not letter.isascii() for letter in name):
        # A Russian Т is the ace and looks just like our T for the ten, so never guess.
        raise bad_value(text, "is not a card: it has a letter that is not Latin")
    raise bad_value(text, "is not a card: write a rank (A 10 K Q J 9) and a suit (S C D H)")


def parse_cards(text: str) -> Cards:
    return tuple(parse_card(word) for word in text.split())
