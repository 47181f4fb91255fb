"""The coach's answers. They are sent from the worker process, so this module must not import numpy."""

from dataclasses import dataclass
from typing import NamedTuple

from thousand.coach.count import Count
from thousand.coach.reasons import Reason
from thousand.engine.moves import Move


class Odds(NamedTuple):
    contract: int
    in_ten: int


class Worth(NamedTuple):
    """How a card or a gift compares with the best."""

    move: Move
    loss: int  # in points; 0 for the best, and for any within the noise of it
    percent: int | None = None  # with the game at stake, the loss in chance of winning it
    odds: Odds | None = None  # the declarer's odds after this move


@dataclass(frozen=True)
class Figures:
    """The numbers to show on the cards, bids or contracts that the player may choose."""

    worths: tuple[Worth, ...] = ()
    amounts: tuple[Odds, ...] = ()  # the odds of each bid or contract


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: Reason
    remark: Reason | None = None  # what another card would do, or why the advice departs from the count
    count: Count | None = None  # for a bid or a contract
    figures: Figures = Figures()


@dataclass(frozen=True)
class Mistake:
    better: Move
    points: int  # about how much better
    reasons: tuple[Reason, ...]  # any fact for the better move, any against the one made, and then a figure
    percent: int | None = None  # with the game at stake, what it adds to the chance of winning


@dataclass(frozen=True)
class Assessment:
    """One decision, as the review shows it."""

    mistake: Mistake | None
    figures: Figures = Figures()
    hopeless: Odds | None = None  # at the gifts, if even the best leaves the bid next to no chance
