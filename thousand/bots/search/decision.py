"""One decision to be made: the view, and the network, effort and time available for it."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from thousand.bots.config import Config
from thousand.bots.model.batch import MOST_STEPS, Batch
from thousand.bots.model.masks import Array
from thousand.bots.model.network import Network, trained
from thousand.bots.model.places import players_of
from thousand.engine.moves import Move
from thousand.engine.seats import Seat
from thousand.engine.view import View

FEWEST_WORLDS = 4


class OutOfTime(Exception):
    """The machine is too slow to finish the work."""


class Takings(NamedTuple):
    """What one seat ends the round with, on average."""

    points: float = 0.0  # its count, with its marriages
    marriages: float = 0.0  # their points
    trickless: float = 0.0  # the chance that it takes no trick
    last_trick: float = 0.0  # the chance that it takes the last


class Verdict(NamedTuple):
    """What became of one move. The search goes by the values, and the coach explains them by the rest."""

    values: Array  # in each world
    chance: float  # that the contract is made
    takings: Mapping[Seat, Takings] = {}  # after a card or a gift; after a pass, only the seat's own
    contract: int = 0  # after a card or a gift, the one that `chance` is for: the bid may yet be raised
    outbid: float = 0.0  # the chance that a rival bids higher than this bid
    conceded: float = 0.0  # the chance that this bid, should it stand, is given up after the talon


Verdicts = dict[Move, Verdict]


@dataclass(frozen=True)
class Decision:
    view: View
    network: Network
    rng: np.random.Generator
    config: Config
    deadline: float  # in processor time, which a sleeping laptop does not use up

    @classmethod
    def of(cls, view: View, seed: int, config: Config) -> Self:
        """Begin a decision. Its time limit runs from now."""
        deadline = time.thread_time() + config.time_limit
        network = trained(config.weights, players_of(view))
        return cls(view, network, np.random.default_rng(seed), config, deadline)

    def worlds(self, usual: int) -> int:
        return max(round(usual * self.config.effort), FEWEST_WORLDS)

    def play_on(self, batch: Batch, until: int = MOST_STEPS) -> None:
        """Let the network play for everyone, each on what they can see."""
        while batch.steps_left and batch.step < until:
            self.check_time()
            batch.play(self.network.best(batch))

    def check_time(self) -> None:
        if self.config.give_way:
            self.config.give_way()
        if time.thread_time() > self.deadline:
            raise OutOfTime

    def draw(self, weights: Array, count: int) -> Array:
        """Indices drawn in proportion to the weights, evenly spaced so as to add little noise."""
        edges = np.cumsum(weights, dtype=float)
        marks = (np.arange(count) + self.rng.random()) / count * edges[-1]
        drawn: Array = np.searchsorted(edges[:-1], marks, side="right")
        return drawn
