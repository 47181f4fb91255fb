"""A race between moves, run in laps of imagined deals. The work goes to the moves that may still be best."""

import math
from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from thousand.bots.model.masks import Array
from thousand.bots.search.decision import OutOfTime, Verdicts
from thousand.engine.moves import Move

TRIFLE = 0.06  # points; a move drops out when no more than this is likely to be lost with it


class Lap(NamedTuple):
    worlds: int
    runners: int | None = None  # the most moves that may start it


class Search(Protocol):
    """How the moves of one phase are judged."""

    @property
    def laps(self) -> Sequence[Lap]: ...

    @property
    def trial(self) -> int:
        """The worlds that give figures good enough to quote."""

    def candidates(self) -> list[Move]:
        """The moves worth a look, the likeliest first."""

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
        rows = [order[0], *(row for row in order[1:] if _doubt(values[order[0]], values[row]) > TRIFLE)]
        running, values = [running[row] for row in rows], values[rows]
    return moves


def _doubt(leader: Array, rival: Array) -> float:
    """The points that are lost, on average, by believing these worlds that the leader is the better move."""
    ahead = leader - rival
    # A contract that turns on the move once in a hundred deals may not have done so yet.
    unmet = float(np.ptp(leader)) / 2
    noise = math.sqrt(len(ahead) * ahead.var() + unmet**2) / len(ahead)
    if not noise:
        return 0
    z = float(ahead.mean()) / noise
    return noise * (math.exp(-z * z / 2) / math.sqrt(2 * math.pi) - z * math.erfc(z / math.sqrt(2)) / 2)
