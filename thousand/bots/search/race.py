"""A race between moves, run in laps of imagined deals. The work goes to the moves that may still be best."""

import math
from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from thousand.bots.model.masks import Array
from thousand.bots.search.decision import OutOfTime, Verdicts
from thousand.engine.moves import Move

NEGLIGIBLE_LOSS = 0.06  # points; a move drops out when no more than this is likely to be lost with it


class Lap(NamedTuple):
    worlds: int
    runners: int | None = None  # the most moves that may start it


class Search(Protocol):
    """How the moves of one phase are judged."""

    @property
    def laps(self) -> Sequence[Lap]: ...

    @property
    def appraisal_worlds(self) -> int:
        """How many worlds give figures that are good enough to show."""

    def candidates(self) -> list[Move]:
        """The moves worth searching, the likeliest first."""

    def verdicts(self, moves: list[Move], worlds: int) -> Verdicts: ...


def race(search: Search, moves: list[Move], laps: Sequence[Lap]) -> list[Move]:
    """The moves, best first. Raises OutOfTime only if not one lap could be run."""
    running, values = list(moves), np.empty((len(moves), 0))
    for lap in laps:
        running, values = running[: lap.runners], values[: lap.runners]
        if len(running) == 1:
            break
        try:
            verdicts = search.verdicts(running, lap.worlds)
        except OutOfTime:
            if not values.size:
                raise
            break
        values = np.hstack([values, [verdicts[move].values for move in running]])
        order = np.argsort(-values.mean(axis=1), kind="stable")
        moves = list(dict.fromkeys([*(running[row] for row in order), *moves]))
        leader, *others = order
        rows = [leader, *(row for row in others if _regret(values[leader], values[row]) > NEGLIGIBLE_LOSS)]
        running, values = [running[row] for row in rows], values[rows]
    return moves


def _regret(leader: Array, rival: Array) -> float:
    """The expected loss in points from choosing the leader over the rival on these worlds alone."""
    ahead = leader - rival
    # Allow for a rare deal in which the move decides the contract, and which has not come up yet.
    rare_swing = float(np.ptp(leader)) / 2
    noise = math.sqrt(len(ahead) * ahead.var() + rare_swing**2) / len(ahead)
    if not noise:
        return 0
    z = float(ahead.mean()) / noise
    return noise * (math.exp(-z * z / 2) / math.sqrt(2 * math.pi) - z * math.erfc(z / math.sqrt(2)) / 2)
