"""Random deals with their auctions already over.

A network that learns to bid before it can play learns to pass. So the contracts are forced on it, by a rough
and noisy auction that covers the timid, the bold and the barrel.
"""

import numpy as np

from thousand.bots.model import bidders, dealing, masks
from thousand.bots.model.batch import ACE_MARRIAGE, Batch
from thousand.bots.model.masks import Array
from thousand.bots.model.strength import ceilings
from thousand.engine.seats import Seating

PRESET_SWITCHES = np.array([[0, 0, 1, 0], [1, 1, 1, 0], [1, 0, 0, 0]], bool)
BOLDNESS = 8  # added to the bids, because a hard contract teaches more than an easy one


def random_batch(players: int, size: int, rng: np.random.Generator) -> Batch:
    switches = PRESET_SWITCHES[rng.choice(3, size, p=[0.56, 0.22, 0.22])]
    switches ^= rng.random((size, 4)) < [0.05, 0.05, 0.05, 0.15]
    hands, talon = dealing.dealt(dealing.shuffled(size, rng), Seating(players))
    declarer, bids = _auction(hands, switches[:, ACE_MARRIAGE, None], rng)

    on_barrel = rng.random(size) < 0.08
    declarer[on_barrel], bids[on_barrel] = 0, 0
    from_declarer = (declarer[:, None] + np.arange(players)) % players
    hands, bids = np.take_along_axis(hands, from_declarer, 1), np.take_along_axis(bids, from_declarer, 1)
    hands[:, 0] |= talon

    limit = 120 + masks.marriage_points(hands[:, 0], switches[:, ACE_MARRIAGE])
    raised = _in_fives(np.minimum(ceilings(hands[:, 0], players) + rng.normal(-8, 20, size), limit))
    raises = rng.random(size) < np.where(switches[:, 0], 0.7, 0.1)
    contract = np.where(on_barrel, 120, np.maximum(bids[:, 0], raised * raises))
    hidden = (bids[:, 0] == 100) & (rng.random(size) < 0.1)
    return Batch.dealt(hands, talon * ~hidden, contract, bids, switches)


def _auction(hands: Array, ace_marriage: Array, rng: np.random.Generator) -> tuple[Array, Array]:
    """Who declares, and each player's highest bid. Player 0 opens."""
    limits = 120 + masks.marriage_points(hands, ace_marriage)
    tops = _in_fives(np.minimum(bidders.tops(hands, hands.shape[1], rng) + BOLDNESS, limits))
    tops *= rng.random(hands.shape) > bidders.LURKING
    tops[:, 1:] *= tops[:, 1:] > 100
    tops[:, 0] = np.maximum(tops[:, 0], 100)
    declarer, second = tops.argmax(axis=1), np.sort(tops, axis=1)[:, -2]
    lowest = np.where(second > 0, np.minimum(second + 5, tops.max(axis=1)), 100)
    jumps = (second > 0) & (rng.random(len(hands)) < 0.6)
    winning = np.maximum(lowest, jumps * (tops.max(axis=1) - 5 * rng.integers(0, 5, len(hands))))
    bids = tops * (rng.random(hands.shape) < 0.7)
    bids[np.arange(len(hands)), declarer] = winning
    return declarer, bids


def _in_fives(points: Array) -> Array:
    fives: Array = (points // 5 * 5).astype(int)
    return fives
