"""Whether skill shows in a deal. It is played with a good and a poor player in the person's seat."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from random import Random

from thousand.bots.config import Config
from thousand.bots.levels import configured
from thousand.engine.board import Phase
from thousand.engine.deal import Deal
from thousand.engine.moves import Move
from thousand.engine.round import Round
from thousand.engine.rules import Rules
from thousand.engine.scoring import score
from thousand.engine.standing import Standing
from thousand.engine.view import View
from thousand.players import CAST, PERSON, USUAL_OPPONENTS
from thousand.storage.day_deals import stands

EFFORT = 0.3  # of the hard level's usual search; a bid that takes more to find is a close call

Chooser = Callable[[View], Move]


@dataclass(frozen=True)
class TableSetup:
    rules: Rules
    opponents: tuple[str, ...] = USUAL_OPPONENTS  # one for each other seat
    totals: tuple[int, ...] = ()  # left out, everyone starts from 0

    def dealt(self, deal: Deal, dealer: int) -> Round:
        standings = tuple(map(Standing, self.totals or (0,) * self.rules.players))
        return Round.start(self.rules, standings, dealer, deal)


@dataclass
class Trial:
    """One deal at one table. A round is played only when a predicate asks for it."""

    table: TableSetup
    dealt: Round
    seed: int
    player: Chooser  # the good one

    @cached_property
    def bidding(self) -> Round:
        """The good player's round, as far as the end of the auction."""
        return self._played(self.dealt, self.player, lambda now: now.declarer is not None)

    @cached_property
    def good(self) -> Round:
        return self._played(self.bidding, self.player)

    @cached_property
    def poor(self) -> Round:
        return self._played(self.dealt, _bot("easy", self.seed))

    def with_another_poor(self, seed: int) -> "Trial":
        """The same trial with another seed for the poor player, who is erratic. The good round is kept."""
        again = replace(self, seed=seed)
        again.bidding, again.good = self.bidding, self.good
        return again

    def _played(self, now: Round, person: Chooser, until: Callable[[Round], bool] = lambda _: False) -> Round:
        others = [CAST[face] for face in self.table.opponents]
        seats = [person, *(_bot(str(other.level), self.seed, other.style) for other in others)]
        return played(now, seats, until)


@dataclass(frozen=True)
class Requirement:
    """What a deal must be like. Its tables are all of one size."""

    tables: tuple[TableSetup, ...]
    declares: bool  # whether a good player wins the auction
    holds: Callable[[Trial], bool]  # must be true at every table
    lesson: Callable[[Trial], str | None]  # what the deal teaches at the first table; None rejects it
    sieve: Callable[[Random], Iterator[Deal]] | None = None  # likelier deals than plain shuffles
    doubted: tuple[TableSetup, ...] = ()  # tables where hard's own bidding is tried too, which is slow

    def finds(self, dealer: Callable[[], int], rng: Random) -> Iterator[tuple[Deal, str]]:
        """Deals that meet the requirement, each with its lesson. `dealer` says who is to deal the next."""
        sieved = self.sieve and self.sieve(rng)
        while True:
            deal = next(sieved) if sieved else Deal.shuffled(rng, self.tables[0].rules.seating(dealer()))
            if stands(deal) and (lesson := self._lesson(deal, dealer(), rng)):
                yield deal, lesson

    def _lesson(self, deal: Deal, dealer: int, rng: Random) -> str | None:
        """The deal's lesson, or None if it fails a check. The cheapest checks come first."""

        def trial_at(table: TableSetup, searches_bids: bool = False) -> Trial:
            seed = rng.getrandbits(32)
            return Trial(table, table.dealt(deal, dealer), seed, _good_player(seed, searches_bids))

        def has_the_role(trial: Trial) -> bool:
            return (trial.bidding.declarer == PERSON) == self.declares

        first, *others = trials = list(map(trial_at, self.tables))
        lesson = all(map(has_the_role, trials)) and self.holds(first) and self.lesson(first)
        again = (trial.with_another_poor(rng.getrandbits(32)) for trial in trials)
        searched = (trial_at(table, searches_bids=True) for table in self.doubted)
        if lesson and all(has_the_role(each) and self.holds(each) for each in chain(others, again, searched)):
            return lesson
        return None


def played(now: Round, seats: Sequence[Chooser], until: Callable[[Round], bool] = lambda _: False) -> Round:
    while now.to_move is not None and not until(now):
        now = now.play(seats[now.turn](now.view(now.turn)))
    return now


def points(ended: Round) -> int:
    return score(ended).change(PERSON)


def _bot(level: str, seed: int, style: str = "even") -> Chooser:
    return configured(level, Config(effort=EFFORT, time_limit=math.inf, style=style), seed).choose


def _good_player(seed: int, searches_bids: bool) -> Chooser:
    """The hard level, who never concedes. A bold `normal` stands in for its search of the bids."""
    quick, hard = _bot("normal", seed, "bold"), _bot("hard", seed)

    def choose(view: View) -> Move:
        if view.phase is Phase.GIVING:
            return hard(replace(view, rules=replace(view.rules, concede="off")))
        return hard(view) if searches_bids or view.phase is not Phase.AUCTION else quick(view)

    return choose
