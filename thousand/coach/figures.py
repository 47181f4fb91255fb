"""Comparing moves by the expert's appraisal, and putting the result as a reason. This brings in numpy."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from thousand.bots.appraisal import Appraisal, appraise
from thousand.bots.config import Config
from thousand.bots.endgame import game_at_stake
from thousand.bots.search.stakes import Stakes
from thousand.coach import reasons
from thousand.coach.reasons import Reason
from thousand.engine.board import DARK_BID, Phase
from thousand.engine.moves import Bid, Concede, Contract, Dark, Give, Move, Pass
from thousand.engine.scoring import score_play
from thousand.engine.seats import SEATS
from thousand.engine.view import View

# Imagined deals repeat, so the usual two standard errors would understate the noise.
STANDARD_ERRORS = 3
EVEN_ODDS = 5


class Gap(NamedTuple):
    """How many points one move is ahead of another."""

    points: float
    noise: float

    @property
    def is_clear(self) -> bool:
        return self.points > max(self.noise, 1)


class Odds(NamedTuple):
    contract: int
    in_ten: int


@dataclass(frozen=True)
class Comparison:
    """The expert's candidates and some other moves, all played out in the same imagined deals."""

    view: View
    seed: int
    config: Config
    appraisal: Appraisal

    @classmethod
    def of(
        cls, view: View, moves: list[Move], seed: int, config: Config, ranked: Sequence[Move] = ()
    ) -> Self:
        return cls(view, seed, config, appraise(view, seed, config, moves, ranked))

    def gap(self, move: Move, other: Move) -> Gap:
        moves, values = self.appraisal.moves, self.appraisal.values
        ahead = values[moves.index(move)] - values[moves.index(other)]
        return Gap(float(ahead.mean()), STANDARD_ERRORS * float(ahead.std()) / math.sqrt(len(ahead)))

    def percent(self, gap: Gap) -> int | None:
        """The gap in chance of winning the game, if that is at stake."""
        return round(100 * Stakes.of(self.view).as_chance(gap.points)) if game_at_stake(self.view) else None

    @property
    def best(self) -> Move:
        return self.appraisal.best

    def for_hint(self, move: Move) -> Reason:
        """The figures for a move, beside the best of the others."""
        if self.view.phase is Phase.DARK_CHOICE:
            return self._dark_odds()
        if (odds := self.odds(move)) and (self.view.phase is not Phase.PLAY or 0 < odds.in_ten < 10):
            return self._chance(odds)
        others = [other for other in self.appraisal.moves if other != move]
        rival = min(others, key=lambda other: self.gap(move, other).points)
        if isinstance(move, Pass | Concede) and (risk := self._long_odds(self._way_on(rival))):
            return risk
        return self._edge(move, rival)

    def for_review(self, better: Move, made: Move) -> Reason:
        """The figures for a move, beside the one that was made."""
        if self.view.phase is Phase.DARK_CHOICE:
            return self._dark_odds()
        odds, instead = self.odds(better), self.odds(made)
        if odds and instead and odds.contract == instead.contract:
            if odds.in_ten > instead.in_ten:
                return reasons.BetterChance(odds.contract, odds.in_ten, instead.in_ten)
        elif instead and (not odds or odds.contract < instead.contract):
            return self._long_odds(instead) or self._edge(better, made)
        elif odds and odds.in_ten >= EVEN_ODDS:
            return self._chance(odds)
        return self._edge(better, made)

    def odds(self, move: Move) -> Odds | None:
        """The seat's own contract after this move, and its chance. None if it has none to make."""
        view, chance = self.view, self.appraisal.chances[self.appraisal.moves.index(move)]
        match move:
            case Bid(amount) | Contract(amount):
                return Odds(amount, round(10 * chance))
            case Give() if view.rules.raise_after_talon:
                naming = Comparison.of(view.after_gift(move), [], self.seed, self.config)
                return naming.odds(naming.appraisal.best)
        plays_on = isinstance(move, Give) or view.phase is Phase.PLAY
        return Odds(view.contract, round(10 * chance)) if plays_on and view.seat == view.declarer else None

    def _way_on(self, rival: Move) -> Odds | None:
        """The odds of what a pass or a concession declines: the lowest bid, or the best gift."""
        bids = [move for move in self.appraisal.moves if isinstance(move, Bid)]
        return self.odds(min(bids, key=lambda bid: bid.amount, default=rival))

    def _dark_odds(self) -> Reason:
        return reasons.DarkOdds(
            DARK_BID, round(10 * self.appraisal.chances[self.appraisal.moves.index(Dark())])
        )

    def _chance(self, odds: Odds) -> Reason:
        return (reasons.ChanceToWin if _wins_game(self.view, odds.contract) else reasons.Chance)(*odds)

    @staticmethod
    def _long_odds(odds: Odds | None) -> Reason | None:
        return reasons.LongOdds(*odds) if odds and odds.in_ten <= EVEN_ODDS else None

    def _edge(self, move: Move, other: Move) -> Reason:
        gap = self.gap(move, other)
        percent = self.percent(gap)
        if not gap.is_clear or percent == 0:
            return reasons.CloseCall()
        return reasons.Edge(round(gap.points)) if percent is None else reasons.WinningEdge(percent)


def _wins_game(view: View, contract: int) -> bool:
    """Whether making this contract wins, even with a bolt for doing it on marriages alone."""
    counts = [contract * (seat == view.seat) for seat in SEATS]
    trickless = [seat == view.seat and not view.tricks_won(seat) for seat in SEATS]
    doubling = view.doubling if view.seat == view.declarer else None
    result = score_play(view.rules, view.standings, view.seat, contract, counts, trickless, doubling)
    return view.seat in result.winners
