"""What the end of a round is worth to a seat.

Early in a game it is the seat's score less the mean of the other two. Later the leading rival counts for
more, and a win, a try on the barrel or a bolt is priced in points. The engine does all the scoring.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Self

import numpy as np

from thousand.bots.model.masks import Array
from thousand.engine.board import OPENING_BID
from thousand.engine.counts import count_needed, rounded
from thousand.engine.rules import Rules
from thousand.engine.scoring import PENALTY, Result, score_concession, score_play
from thousand.engine.seats import SEATS, clockwise_from
from thousand.engine.standing import BARREL, GOAL, STRIKES, Standing
from thousand.engine.view import View

WIN = GOAL + 150
FREE_BOMB = 40
WINNING_TRY = {
    "declares": 0.3,
    "bids": 0.2,
}  # the share of the way to a win that a try on the barrel is worth


@dataclass(frozen=True)
class Stakes:
    rules: Rules
    standings: tuple[Standing, ...]
    seat: int

    @classmethod
    def of(cls, view: View) -> Self:
        return cls(view.rules, view.standings, view.seat)

    def conceded(self, declarer: int) -> float:
        return self.gain(score_concession(self.rules, self.standings, declarer, OPENING_BID))

    def declared(self, declarer: int, contracts: Array, made: Array | bool) -> Array:
        """The worth of each contract, made or not, if the defenders scored nothing."""
        return _each(lambda key: _played(self, declarer, key // 2, key % 2 == 1), 2 * contracts + made)

    def defended(self, declarer: int, counts: Array, tricks: Array) -> Array:
        """What the defenders' points and anyone's bolt add to that. The columns start from the declarer."""
        worth = np.zeros(len(counts))
        nothing = _played(self, declarer, OPENING_BID, False)
        for player, seat in enumerate(clockwise_from(declarer)):

            def change(key: int, seat: int = seat) -> float:
                return _played(self, declarer, OPENING_BID, False, seat, key // 2, key % 2 == 1) - nothing

            points = _each(partial(rounded, rules=self.rules), counts[:, player] * (seat != declarer))
            worth += _each(change, 2 * points + (tricks[:, player] == 0) * self.rules.bolts)
        return worth

    def played(self, declarer: int, contracts: Array, counts: Array, tricks: Array) -> Array:
        made = counts[:, 0] >= count_needed(contracts, self.rules)
        worth: Array = self.declared(declarer, contracts, made) + self.defended(declarer, counts, tricks)
        return worth

    def gain(self, result: Result) -> float:
        """How much better this seat stands after the result than before it."""
        changes = [
            (WIN if seat in result.winners else self._position(after)) - self._position(before)
            for seat, before, after in zip(SEATS, self.standings, result.standings, strict=True)
        ]
        threats = [self._threat(seat) for seat in SEATS]
        rivals_gain = sum(threat * change for threat, change in zip(threats, changes, strict=True))
        return changes[self.seat] - rivals_gain / sum(threats)

    def _threat(self, seat: int) -> float:
        """How much a seat's gain counts against this one: the later in the game, the more for the leader."""
        lateness = max(0, *(standing.total for standing in self.standings)) / GOAL
        return (seat != self.seat) * math.exp(lateness * self.standings[seat].total / 200)

    def _position(self, standing: Standing) -> float:
        position: float = min(standing.total, GOAL)
        if standing.on_barrel(self.rules):
            missed = (1 - WINNING_TRY[self.rules.barrel]) ** standing.tries_left
            position = (1 - missed) * WIN + missed * (BARREL - PENALTY)
        strikes = standing.bolts % STRIKES
        if self.rules.concede == "write_off":
            strikes += standing.concessions % STRIKES
        elif standing.concessions:
            position -= FREE_BOMB
        return position - strikes * PENALTY / STRIKES


@lru_cache(maxsize=2048)
def _played(
    stakes: Stakes,
    declarer: int,
    contract: int,
    made: bool,
    seat: int = 0,
    count: int = 0,
    bolt: bool = False,
) -> float:
    """The worth of a round in which only the declarer and one more seat have anything to write down."""
    counts = [count * (each == seat) for each in SEATS]
    counts[declarer] = contract * made
    trickless = [bolt and each == seat for each in SEATS]
    return stakes.gain(score_play(stakes.rules, stakes.standings, declarer, contract, counts, trickless))


def _each(worth: Callable[[int], float], keys: Array) -> Array:
    """`worth` of every key, asked once for each different one."""
    different, which = np.unique(keys, return_inverse=True)
    return np.array([worth(key) for key in different.tolist()])[which].reshape(keys.shape)
