"""A quick guess at how high a player will bid, for many hands at once."""

from functools import cache

import numpy as np

from thousand.bots.model import masks
from thousand.bots.model.masks import Array

BASE = {2: 10, 3: 27}  # by the number who hold cards


def ceilings(hands: Array, players: int) -> Array:
    """About the highest contract that each hand is worth as dealt, before any limit."""
    holdings = masks.by_suit(hands) + 64 * np.arange(4)
    tricks, marriages = (table.take(holdings) for table in _worth_of_holdings())
    best = marriages.max(axis=-1)
    worth: Array = BASE[players] + tricks.sum(axis=-1) + 0.9 * best + 0.35 * (marriages.sum(axis=-1) - best)
    return worth


@cache
def _worth_of_holdings() -> tuple[Array, Array]:
    """For each suit and each of the 64 holdings in it, the worth of its tricks and of its marriage."""
    cards = masks.spread(np.arange(64)).T[:6]
    _, _, queen, king, ten, ace = cards
    length, marriage = cards.sum(axis=0), masks.MARRIAGES[:, None]
    tricks = 19 * ace + ten * np.where(ace, 15, 4 * (length > 1)) + 7 * ace * np.maximum(length - 2, 0)
    return tricks + 0.06 * marriage * (king ^ queen), (king & queen) * (marriage + 8 * (length - 2))
