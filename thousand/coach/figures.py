"""Comparing moves by the expert's appraisal. This brings in numpy."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from thousand.bots.appraisal import Appraisal, appraise
from thousand.bots.config import Config
from thousand.bots.endgame import game_at_stake
from thousand.bots.search import outcomes
from thousand.bots.search.decision import Decision
from thousand.bots.search.gifts import Gifts
from thousand.bots.search.stakes import Stakes
from thousand.coach.advice import Figures, Odds, Worth
from thousand.engine.board import Phase
from thousand.engine.cards import card_points
from thousand.engine.moves import Bid, Contract, Discard, Give, Marry, Move, Play
from thousand.engine.talon import parted_with
from thousand.engine.view import View

# Imagined deals repeat, so the usual two standard errors would understate the noise.
STANDARD_ERRORS = 3
BIDS_TRIED = 6


class Gap(NamedTuple):
    """How many points one move is ahead of another."""

    points: float
    noise: float

    @property
    def is_clear(self) -> bool:
        return self.points > max(self.noise, 1)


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

    def chance(self, move: Move) -> float:
        """The declarer's chance of making the contract after this move. See Appraisal."""
        return self.appraisal.chances[self.appraisal.moves.index(move)]

    def count(self, move: Move) -> float:
        """The seat's mean count at the end of the round, after this move."""
        return self.appraisal.counts[self.appraisal.moves.index(move)]

    def odds(self, move: Move) -> Odds | None:
        """The seat's own contract after this move, and its chance. None if it has none to make."""
        view = self.view
        chance = self.chance(move)
        match move:
            case Bid(amount) | Contract(amount):
                return Odds(amount, round(10 * chance))
            case Give() | Discard() if view.rules.raise_after_talon:
                naming = Comparison.of(view.after_gift(move), [], self.seed, self.config)
                return naming.odds(naming.appraisal.best)
        plays_on = isinstance(move, Give | Discard) or view.phase is Phase.PLAY
        return Odds(view.contract, round(10 * chance)) if plays_on and view.seat == view.declarer else None

    def worth(self, move: Move, best: Move) -> Worth:
        """How a move compares with the best.

        Its loss is 0 if within the noise, or too small to affect the win.
        """
        gap = self.gap(best, move)
        percent = self.percent(gap)
        is_fixed = self.view.phase is Phase.PLAY or not self.view.rules.raise_after_talon
        odds = Odds(self.view.contract, round(10 * self.chance(move))) if is_fixed else None
        if not gap.is_clear or percent == 0:
            return Worth(move, 0, None, odds)
        return Worth(move, round(gap.points), percent, odds)

    def figures(self, best: Move) -> Figures:
        cards = [move for move in self.appraisal.moves if isinstance(move, Give | Discard | Play | Marry)]
        amounts = [Odds(amount, round(10 * chance)) for amount, chance in self.chances_by_amount().items()]
        return Figures(tuple(self.worth(move, best) for move in cards), tuple(amounts))

    def chances_by_amount(self) -> dict[int, float]:
        """The chance of each legal bid or contract. An amount that was not tried is interpolated."""
        tried = sorted(
            (move.amount, self.chance(move))
            for move in self.appraisal.moves
            if isinstance(move, Bid | Contract)
        )
        if not tried:
            return {}
        amounts, chances = zip(*tried, strict=True)
        legal = range(amounts[0], amounts[-1] + 1, self.view.rules.bid_step)
        return dict(zip(legal, np.interp(legal, amounts, chances).tolist(), strict=True))


def alternatives(view: View, config: Config) -> list[Move]:
    """What a player may ask about: the legal moves, thinned out where they are many and each takes time."""
    legal = view.legal_moves()
    if bids := [move for move in legal if isinstance(move, Bid)]:
        spaced = [*bids[:: math.ceil(len(bids) / BIDS_TRIED)], bids[-1]]
        return [move for move in legal if move in spaced or move not in bids]
    if view.phase is not Phase.GIVING:
        return legal
    likely = outcomes.ranked(Gifts(Decision.of(view, 0, config)).merits)
    cheap = sorted(
        (move for move in legal if isinstance(move, Give | Discard)),
        key=lambda gift: card_points(parted_with(gift)),
    )
    gifts = [*likely, *cheap]  # the network does not rate them all
    with_each = (next(gift for gift in gifts if card in parted_with(gift)) for card in view.hand)
    return [*dict.fromkeys(with_each), *(move for move in legal if not isinstance(move, Give | Discard))]
