"""A quick guess at how high a player will bid, for many hands at once."""

import numpy as np

from thousand.bots.model import masks
from thousand.bots.model.masks import Array


def ceilings(hands: Array) -> Array:
    """About the highest contract that each hand of seven is worth, before any limit."""
    nine, jack, queen, king, ten, ace = (
        masks.spread(hands).reshape(*hands.shape, 4, 8)[..., n] for n in range(6)
    )
    length = sum(card.astype(int) for card in (nine, jack, queen, king, ten, ace))
    tricks = 19 * ace + ten * np.where(ace, 15, 4 * (length > 1)) + 7 * (ace & (length > 2)) * (length - 2)
    marriages = (king & queen) * (masks.MARRIAGES + 8 * (length - 2))
    halves = (king ^ queen) * masks.MARRIAGES * 0.06
    best = marriages.max(axis=-1)
    worth: Array = 27 + (tricks + halves).sum(axis=-1) + 0.9 * best + 0.35 * (marriages.sum(axis=-1) - best)
    return worth
