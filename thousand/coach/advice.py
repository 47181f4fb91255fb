"""The coach's answers. They are sent from the worker process, so this module must not import numpy."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from thousand.coach.count import Count
from thousand.coach.reasons import Reason
from thousand.engine.cards import Card
from thousand.engine.moves import Marry, Move, Play
from thousand.engine.talon import cards_of

COSTLY = 15  # a move that clearly loses this many points is a mistake

# These are in 10.
GOOD_ODDS = 7
EVEN_ODDS = 5
FAIR_ODDS = 4

# "worse" is what a review would call a small slip. A verdict marks the player's own move as "chosen".
Grade = Literal["best", "fine", "worse", "costly", "chosen"]


class Odds(NamedTuple):
    contract: int
    in_ten: int


class Mark(NamedTuple):
    """How a card or a gift compares with the best."""

    move: Move
    grade: Grade
    why: Reason | None = None  # what the best does that this does not, if it is clearly behind


@dataclass(frozen=True)
class Figures:
    """What to show on the cards, bids or contracts that the player may choose."""

    marks: tuple[Mark, ...] = ()
    amounts: tuple[Odds, ...] = ()  # the odds of each bid or contract

    @property
    def best(self) -> Move | None:
        return next((mark.move for mark in self.marks if mark.grade == "best"), None)

    def by_card(self, *, declaring: bool = True) -> dict[Card, Mark]:
        """Each card's mark: that of the best gift that it is in, or of leading it, `declaring` or not."""
        married = [mark.move.card for mark in self.marks if isinstance(mark.move, Marry)]
        left_out = [Play(card) if declaring else Marry(card) for card in married]
        found: dict[Card, Mark] = {}
        for mark in sorted(self.marks, key=lambda mark: get_args(Grade).index(mark.grade)):
            if mark.move not in left_out:
                found = dict.fromkeys(cards_of(mark.move), mark) | found
        return found


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: Reason
    odds: Odds | None = None  # of the contract that the advice is about, whoever's it is
    arithmetic: Reason | None = None  # what is behind "Why?"
    count: Count | None = None  # the same, for a bid or a contract
    figures: Figures = Figures()
    instead_of: Move | None = None  # the worse move that the reason speaks of


@dataclass(frozen=True)
class Mistake:
    better: Move
    points: int  # about how much better; this puts mistakes in order, and is not shown
    reasons: tuple[Reason, ...]  # any plain fact that sets the moves apart, and then what comes of it
    is_slip: bool = False  # it risks nothing of the player's own, and decides nothing
    in_most_deals: bool = True  # the better move gains in most deals, and not only on average


@dataclass(frozen=True)
class Assessment:
    """One decision, as the review shows it."""

    mistake: Mistake | None
    figures: Figures = Figures()
    waste: Mistake | None = None  # a plain waste that loses too little on average to be a mistake
    at_the_gifts: Odds | None = None  # the bid's chance with the best gift, if this decision was one


def to_nearest_five(points: float) -> int:
    """An estimate is said no more exactly than this."""
    return 5 * round(points / 5)
