"""Examples from self-play: at every decision, a few cards are each played out to the end of the same deal.

The cards that the player cannot see are the same for each try, so most of the luck cancels out.
"""

from typing import NamedTuple

import numpy as np

from thousand.bots.model.batch import Batch
from thousand.bots.model.features import observe
from thousand.bots.model.masks import Array, several
from thousand.bots.model.network import Network

TRIES = 3
SECOND_TRY_SHARE = 0.03  # how often a deal goes on with the second try, so that mistakes are seen too


class Examples(NamedTuple):
    features: Array
    outputs: Array  # which of the network's outputs stands for each try
    tried: Array  # false for the tries that were not played out
    leads: Array  # what each try earned its player
    made: Array  # whether the contract was made after the best card


def examples(network: Network, batch: Batch, curiosity: float, rng: np.random.Generator) -> Examples:
    """Play the deals. `curiosity` is how many points worse a card may look and still often be tried."""
    size = len(batch)
    line = np.arange(size)  # the row in which each deal goes on
    notes = []
    while batch.steps_left > batch.players:
        places = network.best(batch)
        legal = batch.legal()[line]
        deals = np.flatnonzero(several(legal))
        deciding = batch.take(line[deals])
        tries, tried = _tries(network.merits(deciding), curiosity, rng)
        places[line[deals]] = tries[:, 0]

        forks, columns = np.nonzero(tried[:, 1:])
        rows = np.repeat(line[deals, None], TRIES, axis=1)
        rows[forks, columns + 1] = len(batch) + np.arange(len(forks))
        features, order = observe(deciding)
        outputs = 8 * np.take_along_axis(order.argsort(axis=1), tries >> 3, 1) + (tries & 7)
        notes.append((features, outputs, tried, rows, deciding.turn))

        batch = _joined(batch, deciding.take(forks))
        batch.play(np.concatenate([places, tries[forks, columns + 1]]))
        line[deals] = np.where(rng.random(len(deals)) < SECOND_TRY_SHARE, rows[:, 1], rows[:, 0])
    while batch.steps_left:
        batch.play(network.best(batch))
    features, outputs, tried, rows, players = (np.concatenate(column) for column in zip(*notes, strict=True))
    made = batch.counts[:, 0] >= batch.target
    return Examples(features, outputs, tried, leads(batch)[rows, players[:, None]], made[rows[:, 0]])


def leads(batch: Batch) -> Array:
    """Each player's score for the finished deals, less the mean of the others'."""
    scores = batch.counts[:, : batch.players].astype(np.float32)
    scores[:, 0] = np.where(scores[:, 0] >= batch.target, batch.target, -batch.target)
    ahead: Array = batch.players * scores - scores.sum(axis=1, keepdims=True)
    return ahead / (batch.players - 1)


def _tries(merits: Array, curiosity: float, rng: np.random.Generator) -> tuple[Array, Array]:
    """The best card of each row and a few promising others, and which of them are worth playing out."""
    appeal = merits + curiosity * rng.gumbel(size=merits.shape)
    appeal[np.arange(len(merits)), merits.argmax(axis=1)] = np.inf
    tries = np.argsort(-appeal, axis=1)[:, :TRIES]
    tried = np.isfinite(np.take_along_axis(merits, tries, 1))
    tried[:, 2:] &= np.take_along_axis(appeal, tries[:, 2:], 1) > merits.max(axis=1, keepdims=True)
    return tries, tried


def _joined(first: Batch, second: Batch) -> Batch:
    arrays = map(np.concatenate, zip(first.arrays(), second.arrays(), strict=True))
    return Batch(first.players, first.step, *arrays)
