"""The network that has learnt to give and to play. build/training/ makes its weights."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np

from thousand.bots.model import masks
from thousand.bots.model.batch import Batch
from thousand.bots.model.features import FEATURES, observe
from thousand.bots.model.masks import Array
from thousand.engine.seats import USUAL_PLAYERS
from thousand.resources import asset

FORMAT = 1
SHIPPED = {2: "play-two.npz", 3: "play.npz"}  # by the number who hold cards
POINTS_PER_UNIT = 20
BLOCK = 400  # rows at a time: more would not fit the processor's cache
CHANCE = 32  # the output after those of the 32 places
_PROBES = np.random.default_rng(0).standard_normal((max(FEATURES.values()), 2), np.float32)


@cache
def _warm_up() -> None:
    """Make OpenBLAS touch its buffers. Until it has, small products can run three times slower."""
    square = np.ones((400, 400), np.float32)
    np.matmul(square, square)


class Network:
    # Once a round is decided the network rates all cards alike, and might throw an ace instead of a nine.
    waste_penalty = 0.8  # taken off a losing card's merit for each of its points

    def __init__(self, layers: Sequence[tuple[Array, Array]]) -> None:
        self.layers = layers
        _warm_up()

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as stored:
            if stored["format"] != FORMAT:
                raise ValueError(f"{path} has format {stored['format']}, not {FORMAT}")
            return cls([(stored[f"weights{n}"], stored[f"biases{n}"]) for n in range(len(stored) // 2)])

    def is_for(self, players: int) -> bool:
        return len(self.layers[0][0]) == FEATURES[players]

    def outputs(self, features: Array) -> Array:
        # Many worlds look the same to the player to move, and those are worked out once.
        fingerprints = (features @ _PROBES[: features.shape[1]]).view(np.uint64).ravel()
        _, different, which = np.unique(fingerprints, return_index=True, return_inverse=True)
        blocks = (features[different[row : row + BLOCK]] for row in range(0, len(different), BLOCK))
        outputs: Array = np.concatenate([self._through_layers(block) for block in blocks])[which]
        return outputs

    def _through_layers(self, signal: Array) -> Array:
        for weights, biases in self.layers[:-1]:
            signal = signal @ weights
            signal += biases
            np.maximum(signal, 0, out=signal)
        weights, biases = self.layers[-1]
        outputs: Array = signal @ weights + biases
        return outputs

    def merits(self, batch: Batch) -> Array:
        """What each place is worth to the player to move, in relative points; -inf if it is illegal."""
        features, order = observe(batch)
        by_suit = self.outputs(features)[:, :CHANCE].reshape(-1, 4, 8)
        merits = np.empty_like(by_suit)
        merits[np.arange(len(batch))[:, None], order] = by_suit
        points = merits.reshape(-1, 32) * POINTS_PER_UNIT
        if batch.cards_in_trick and self.waste_penalty:
            points -= masks.spread(~batch.beating) * (self.waste_penalty * masks.POINTS).astype(np.float32)
        return np.where(masks.spread(batch.legal()), points, -np.inf)

    def chance(self, batch: Batch) -> Array:
        """How likely the player to move thinks it that the contract is made."""
        chance: Array = 0.5 + 0.5 * np.tanh(self.outputs(observe(batch)[0])[:, CHANCE] / 2)
        return chance

    def best(self, batch: Batch, noise: Array | None = None) -> Array:
        """The place of the best card in each row, after any `noise` is added to the merits."""
        legal = batch.legal()
        places = masks.highest_place(legal)
        rows = np.flatnonzero(masks.several(legal))
        if len(rows):
            merits = self.merits(batch if len(rows) == len(batch) else batch.take(rows))
            places[rows] = (merits if noise is None else merits + noise[rows]).argmax(axis=1)
        return places


@cache
def trained(weights: Path | None = None, players: int = USUAL_PLAYERS) -> Network:
    """The network with these weights, or else the shipped one for this number of players holding cards."""
    return Network.load(weights or asset("bots", SHIPPED[players]))
