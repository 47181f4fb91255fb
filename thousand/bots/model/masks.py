"""Sets of cards as 32-bit masks, so that numpy can work on thousands of hands at once.

Each suit has a byte (♠ ♣ ♦ ♥, from the lowest), and each rank a bit of it (9 J Q K 10 A, from the lowest).
A card's *place* is the number of its bit.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

NO_SUIT = 4
PACK = 0x3F3F3F3F
ACES = 0x20202020
QUEENS = 0x04040404
SUITS = np.array([0x3F, 0x3F00, 0x3F0000, 0x3F000000, 0], np.uint32)
BITS = np.uint32(1) << np.arange(32, dtype=np.uint32)
PLACES = np.flatnonzero(BITS & PACK)
POINTS = np.tile([0, 2, 3, 4, 10, 11, 0, 0], 4)
MARRIAGES = np.array([40, 60, 80, 100])
ACE_MARRIAGE = 200
_HOLDINGS = np.arange(256)[:, None] >> np.arange(8) & 1  # the cards of each byte
# Lookup tables for half a mask, which is two suits.
_SIZES, _CARD_POINTS = (
    np.add.outer(suit, suit).ravel().astype(np.int16)
    for suit in (_HOLDINGS.sum(axis=1), _HOLDINGS @ POINTS[:8])
)


def by_suit(cards: Array) -> Array:
    """The masks with one more axis: a byte for each suit."""
    return np.ascontiguousarray(cards, "<u4")[..., None].view(np.uint8)


def spread(cards: Array) -> Array:
    """The masks with one more axis: a truth value for each place."""
    return np.unpackbits(by_suit(cards), bitorder="little").view(bool).reshape(*cards.shape, 32)


def gather(places: Array) -> Array:
    """The masks of the places listed along the last axis."""
    cards: Array = BITS[places].sum(axis=-1, dtype=np.uint32)
    return cards


def sizes(cards: Array) -> Array:
    return _over_halves(_SIZES, cards)


def card_points(cards: Array) -> Array:
    return _over_halves(_CARD_POINTS, cards)


def _over_halves(table: Array, cards: Array) -> Array:
    total: Array = table.take(cards & 0xFFFF) + table.take(cards >> 16)
    return total


def several(cards: Array) -> Array:
    """Whether each mask has more than one card. `cards & (cards - 1)` clears the lowest bit."""
    found: Array = cards & (cards - 1) != 0
    return found


def highest_place(cards: Array) -> Array:
    places: Array = np.frexp(cards)[1].astype(int) - 1
    return places


def married_queens(cards: Array) -> Array:
    """The queens whose kings are there too."""
    queens: Array = cards & (cards >> 1) & QUEENS
    return queens


def marriage_points(hands: Array, ace_marriage: Array | bool) -> Array:
    """What all the marriages in each hand are worth."""
    points: Array = (by_suit(married_queens(hands)) > 0) @ MARRIAGES
    points += ACE_MARRIAGE * (ace_marriage & (hands & ACES == ACES))
    return points


def masters(hands: Array, unseen: Array) -> Array:
    """The cards of each hand that outrank every unseen card of their suit."""
    covered = unseen | (unseen >> 1) & 0x1F1F1F1F
    covered |= (covered >> 2) & 0x0F0F0F0F
    covered |= (covered >> 4) & 0x03030303
    cards: Array = hands & ~covered
    return cards
