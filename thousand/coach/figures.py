"""Comparing moves by the expert's appraisal. This brings in numpy."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from statistics import fmean
from typing import NamedTuple, Self

import numpy as np

from thousand.bots.appraisal import Appraisal, appraise
from thousand.bots.config import Config
from thousand.bots.endgame import game_at_stake
from thousand.bots.search import outcomes
from thousand.bots.search.decision import Decision, Takings, Verdict
from thousand.bots.search.gifts import Gifts
from thousand.bots.search.stakes import Stakes
from thousand.coach.advice import COSTLY, Odds
from thousand.coach.equals import are_equal
from thousand.engine.board import Phase
from thousand.engine.cards import card_points
from thousand.engine.moves import Bid, Contract, Discard, Give, Move
from thousand.engine.seats import Seat
from thousand.engine.talon import parted_with
from thousand.engine.view import View

# Imagined deals repeat, so the usual two standard errors would understate the noise.
STANDARD_ERRORS = 3
BIDS_TRIED = 6
LAST_TRICKS = 3
NOTICEABLE = 5  # points
DECISIVE_CHANCE = 0.1  # of winning the game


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

    def evened(self) -> Self:
        """The same, with equal cards given the mean of their verdicts, since only noise parts them.

        In the last tricks the search sees exactly, and one point may decide the contract.
        """
        groups: list[list[Move]] = []
        for move in self.appraisal.moves:
            near = [group for group in groups if any(self.are_alike(move, other) for other in group)]
            groups = [group for group in groups if group not in near]
            groups.append([*chain(*near), move])
        means = {move: _mean([self.verdict(each) for each in group]) for group in groups for move in group}
        return replace(self, appraisal=Appraisal({move: means[move] for move in self.appraisal.moves}))

    def are_alike(self, move: Move, other: Move) -> bool:
        is_decided_by_a_point = (
            len(self.view.hand) <= LAST_TRICKS and abs(self.gap(move, other).points) >= COSTLY
        )
        return are_equal(self.view, move, other) and not is_decided_by_a_point

    def verdict(self, move: Move) -> Verdict:
        return self.appraisal.verdicts[move]

    def gap(self, move: Move, other: Move) -> Gap:
        ahead = self.verdict(move).values - self.verdict(other).values
        return Gap(float(ahead.mean()), STANDARD_ERRORS * float(ahead.std()) / math.sqrt(len(ahead)))

    def gains_in_most_deals(self, move: Move, other: Move) -> bool:
        ahead = self.verdict(move).values - self.verdict(other).values
        return float(np.median(ahead)) >= NOTICEABLE

    def decides_the_game(self, move: Move, other: Move) -> bool:
        """Whether the game is at stake, and one move gives a much better chance of winning it."""
        if not game_at_stake(self.view):
            return False
        return Stakes.of(self.view).as_chance(self.gap(move, other).points) >= DECISIVE_CHANCE

    @property
    def best(self) -> Move:
        return self.appraisal.best

    def chance(self, move: Move) -> float:
        """The declarer's chance of making the contract after this move. See Appraisal."""
        return self.verdict(move).chance

    def in_ten(self, move: Move) -> int:
        return round(10 * self.chance(move))

    def takings(self, move: Move, seat: Seat | None = None) -> Takings:
        """What a seat ends the round with after this move. It is our own unless another is named."""
        return self.verdict(move).takings[self.view.seat if seat is None else seat]

    def odds(self, move: Move) -> Odds | None:
        """The seat's own contract after this move, and its chance. None if it has none to make."""
        view = self.view
        match move:
            case Bid(amount) | Contract(amount):
                return Odds(amount, self.in_ten(move))
            case Give() | Discard() if view.rules.raise_after_talon:
                naming = Comparison.of(view.after_gift(move), [], self.seed, self.config)
                return naming.odds(naming.appraisal.best)
        plays_on = isinstance(move, Give | Discard) or view.phase is Phase.PLAY
        return Odds(view.contract, self.in_ten(move)) if plays_on and view.seat == view.declarer else None

    @property
    def best_gift(self) -> Give | Discard | None:
        gifts = [move for move in self.appraisal.moves if isinstance(move, Give | Discard)]
        return max(gifts, key=lambda gift: self.verdict(gift).values.mean(), default=None)

    def amounts(self) -> tuple[Odds, ...]:
        return tuple(Odds(amount, round(10 * chance)) for amount, chance in self.chances_by_amount().items())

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


def _mean(verdicts: Sequence[Verdict]) -> Verdict:
    if len(verdicts) == 1:
        return verdicts[0]
    takings = {
        seat: Takings(*np.mean([verdict.takings[seat] for verdict in verdicts], axis=0).tolist())
        for seat in verdicts[0].takings
    }
    values = np.mean([verdict.values for verdict in verdicts], axis=0)
    return Verdict(values, fmean(verdict.chance for verdict in verdicts), takings, verdicts[0].contract)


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
    with_each = [next(gift for gift in gifts if card in parted_with(gift)) for card in view.hand]
    return [
        *dict.fromkeys(with_each),
        *(move for move in legal if not isinstance(move, Give | Discard)),
    ]
