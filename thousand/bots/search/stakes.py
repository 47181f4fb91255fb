"""What the end of a round is worth to a seat. The engine does all the scoring.

It is the change in the seat's chance of winning the game, put into points. The *lead* (the seat's score less
the mean of the others') breaks ties, and stands in for the chance early in the game: the two are then
in proportion, and the lead has no error of fit.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from typing import Self

import numpy as np

from thousand.bots import bomb
from thousand.bots.model.masks import Array
from thousand.bots.winning import chances_to_win
from thousand.engine.board import OPENING_BID, Doubling
from thousand.engine.cards import Cards
from thousand.engine.counts import count_needed, rounded
from thousand.engine.rules import Rules
from thousand.engine.scoring import PENALTY, Result, SittingOut, score_concession, score_play
from thousand.engine.seats import Seating
from thousand.engine.standing import BARREL_CONTRACT, GOAL, STRIKES, Standing
from thousand.engine.view import View

EARLY_TOTAL, LATE_TOTAL = 200, 500  # as the highest total rises between these, the chance takes over
TIE_BREAK = 0.08  # the share that the lead keeps
LEAST_SWING = 0.02  # when a round can move the chance by less than this, the lead counts for more
FREE_BOMB = 55  # the worth of an unused first bomb: it saves the 60 that a later one gives away
# The worth of a player's only bomb, by the number of opponents: it saves a hopeless contract of 100 and
# what the defenders would score.
ONLY_BOMB = {1: 130, 2: 95}


@dataclass(frozen=True)
class Stakes:
    rules: Rules
    standings: tuple[Standing, ...]
    dealer: int
    seat: int
    doubling: Doubling | None = None  # of the opener's contract
    talon: Cards = ()  # as far as it is known, where a dealer who sits out scores from it

    @classmethod
    def of(cls, view: View) -> Self:
        talon = () if view.seating.sits_out is None else view.talon
        return cls(view.rules, view.standings, view.dealer, view.seat, view.doubling, talon)

    @property
    def seating(self) -> Seating:
        return self.rules.seating(self.dealer)

    @property
    def out(self) -> SittingOut | None:
        return SittingOut.at(self.seating, self.talon)

    def conceded(self, declarer: int, bids: Array) -> Array:
        return _each(partial(_conceded, self, declarer), bids)

    def declared(self, declarer: int, contracts: Array, made: Array | bool) -> Array:
        """The worth of each contract, made or not, if the defenders scored nothing."""
        return _each_pair(partial(_played, self, declarer), contracts, made)

    def defended(self, declarer: int, contract: int, made: bool, counts: Array, tricks: Array) -> Array:
        """What the defenders' points and anyone's bolt add to `declared`. Column 0 is the declarer's."""
        worth = np.zeros(len(counts))
        baseline = _played(self, declarer, contract, made)
        for player, seat in enumerate(self.seating.clockwise_from(declarer)):

            def change(count: int, bolt: bool, seat: int = seat) -> float:
                return _played(self, declarer, contract, made, seat, count, bolt) - baseline

            points = rounded(counts[:, player], self.rules)
            if seat == declarer:
                points = np.zeros_like(points)  # only the declarer's bolt is priced here
            bolts = (tricks[:, player] == 0) & self.rules.bolts
            worth += _each_pair(change, points, bolts)
        return worth

    def gain(self, result: Result) -> float:
        """How much better this seat stands after the result than before it."""
        if bomb.is_only_one(self.rules):
            return self._gain_with_only_bombs(result)
        return self._gain(result)

    def _gain_with_only_bombs(self, result: Result) -> float:
        """The chance to win was fitted where later bombs are allowed, so a spent one is priced apart."""
        pairs = list(zip(self.standings, result.standings, strict=True))
        spent = [after.concessions - before.concessions for before, after in pairs]
        unspent = tuple(replace(after, concessions=before.concessions) for before, after in pairs)
        own = spent.pop(self.seat)
        saving = ONLY_BOMB[len(self.seating.playing) - 1]
        price = 0 if result.winners else saving * bomb.later_need(self.rules, self.standings)
        return self._gain(replace(result, standings=unspent)) - price * (own - sum(spent) / len(spent))

    def _gain(self, result: Result) -> float:
        lead = self._lead(result.standings) - self._lead(self.standings)
        if not self._chance_weight:
            return lead
        chance = self._chance_after(result) - self._chance_now
        return (1 - self._chance_weight) * lead + self._chance_weight * self._points_per_chance * chance

    def as_chance(self, gain: float) -> float:
        """About what so many points of gain add to the chance of winning the game."""
        return gain / self._points_per_chance

    @cached_property
    def _chance_weight(self) -> float:
        highest = max(standing.total for standing in self.standings)
        return (1 - TIE_BREAK) * min(max((highest - EARLY_TOTAL) / (LATE_TOTAL - EARLY_TOTAL), 0), 1)

    @cached_property
    def _points_per_chance(self) -> float:
        """Points per unit of chance, set so that making 120 is worth 240 more than missing it."""
        made, missed = (
            self._chance_after(_result(self, self.seat, BARREL_CONTRACT, made)) for made in (True, False)
        )
        return 2 * BARREL_CONTRACT / max(abs(made - missed), LEAST_SWING)

    @cached_property
    def _chance_now(self) -> float:
        return chances_to_win(self.rules, self.standings, self.dealer)[self.seat]

    def _chance_after(self, result: Result) -> float:
        if result.winners:
            return 1 / len(result.winners) if self.seat in result.winners else 0
        return chances_to_win(self.rules, result.standings, self.seating.opener)[self.seat]

    def _lead(self, standings: tuple[Standing, ...]) -> float:
        totals = [self._net_total(standing) for standing in standings]
        own = totals.pop(self.seat)
        return own - sum(totals) / len(totals)

    def _net_total(self, standing: Standing) -> float:
        """A total, less its share of the penalties that are building up."""
        strikes = standing.bolts % STRIKES
        if self.rules.concede == "write_off":
            strikes += standing.concessions % STRIKES
        total = min(standing.total, GOAL) - strikes * PENALTY / STRIKES
        if self.rules.concede == "bomb" and standing.concessions > 0:
            total -= FREE_BOMB
        return total


class PlayedOut:
    """One declarer's deals, played to the end, which can be valued at any contract."""

    def __init__(self, stakes: Stakes, declarer: int, counts: Array, tricks: Array) -> None:
        self.stakes, self.declarer, self.counts, self.tricks = stakes, declarer, counts, tricks
        self._defences: dict[tuple[int, bool], Array] = {}

    def made(self, contracts: Array) -> Array:
        made: Array = self.counts[:, 0] >= count_needed(contracts, self.stakes.rules)
        return made

    def worth(self, contracts: Array) -> Array:
        """The defenders' points are priced once for a miss, once for a make, and once for a game won."""
        made = self.made(contracts)
        defence = np.where(made, self._defence(OPENING_BID, True), self._defence(OPENING_BID, False))
        wins = made & _each(partial(_wins, self.stakes, self.declarer), contracts)
        if wins.any():
            defence = np.where(wins, self._defence(int(contracts[wins].min()), True), defence)
        worth: Array = self.stakes.declared(self.declarer, contracts, made) + defence
        return worth

    def _defence(self, contract: int, made: bool) -> Array:
        if (contract, made) not in self._defences:
            defence = self.stakes.defended(self.declarer, contract, made, self.counts, self.tricks)
            self._defences[contract, made] = defence
        return self._defences[contract, made]


@lru_cache(maxsize=256)
def _conceded(stakes: Stakes, declarer: int, bid: int) -> float:
    return stakes.gain(score_concession(stakes.rules, stakes.standings, declarer, bid, stakes.out))


@lru_cache(maxsize=4096)
def _played(
    stakes: Stakes,
    declarer: int,
    contract: int,
    made: bool,
    seat: int = 0,
    count: int = 0,
    bolt: bool = False,
) -> float:
    doubling = _doubling(stakes, declarer)
    return stakes.gain(_result(stakes, declarer, contract, made, doubling, seat, count, bolt))


@lru_cache(maxsize=512)
def _wins(stakes: Stakes, declarer: int, contract: int) -> bool:
    doubling = _doubling(stakes, declarer)
    return declarer in _result(stakes, declarer, contract, True, doubling).winners


def _doubling(stakes: Stakes, declarer: int) -> Doubling | None:
    return stakes.doubling if declarer == stakes.seating.opener else None


def _result(
    stakes: Stakes,
    declarer: int,
    contract: int,
    made: bool,
    doubling: Doubling | None = None,
    seat: int = 0,
    count: int = 0,
    bolt: bool = False,
) -> Result:
    """A round in which only the declarer and one more seat have anything to write down."""
    rules = stakes.rules
    counts = [count if each == seat else 0 for each in rules.seats]
    counts[declarer] = count_needed(contract, rules) if made else 0
    trickless = [bolt and each == seat for each in rules.seats]
    return score_play(rules, stakes.standings, declarer, contract, counts, trickless, doubling, stakes.out)


def _each(worth: Callable[[int], float], keys: Array) -> Array:
    """Apply `worth` to every key, calling it only once for each different one."""
    different, which = np.unique(keys, return_inverse=True)
    return np.array([worth(key) for key in different.tolist()])[which].reshape(keys.shape)


def _each_pair(worth: Callable[[int, bool], float], numbers: Array, flags: Array | bool) -> Array:
    """As `_each`, for pairs of a number and a flag. Each pair is packed into one key, the flag lowest."""
    return _each(lambda key: worth(key // 2, key % 2 == 1), 2 * numbers + np.asarray(flags, int))
