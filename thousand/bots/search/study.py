"""One decision under study: the view, and the means allowed for it."""

import time
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from thousand.bots.model.masks import Array
from thousand.bots.model.network import Network
from thousand.bots.model.tables import STEPS, Tables
from thousand.engine.moves import Move
from thousand.engine.view import View

FEWEST_WORLDS = 4


class OutOfTime(Exception):
    """The machine is too slow to finish the work."""


class Verdict(NamedTuple):
    """What became of one move."""

    values: Array  # in each world
    chance: float  # that the contract is made


Verdicts = dict[Move, Verdict]


@dataclass(frozen=True)
class Study:
    view: View
    network: Network
    rng: np.random.Generator
    effort: float
    deadline: float  # in processor time, which a sleeping laptop does not use up

    def worlds(self, usual: int) -> int:
        return max(round(usual * self.effort), FEWEST_WORLDS)

    def play_on(self, tables: Tables, until: int = STEPS) -> None:
        """Let the network play for all three, each on what they can see."""
        while tables.step < until:
            self.check_time()
            tables.play(self.network.best(tables))

    def check_time(self) -> None:
        if time.thread_time() > self.deadline:
            raise OutOfTime

    def draw(self, weights: Array, count: int) -> Array:
        """Indices drawn in proportion to the weights, evenly spaced so as to add little noise."""
        edges = np.cumsum(weights, dtype=float)
        marks = (np.arange(count) + self.rng.random()) / count * edges[-1]
        drawn: Array = np.searchsorted(edges[:-1], marks, side="right")
        return drawn
