"""The part of a round that all three players know."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from thousand.engine.cards import Card, Cards, Suit, card_points
from thousand.engine.counts import makes_contract
from thousand.engine.marriages import Marriage
from thousand.engine.rules import Rules
from thousand.engine.seats import clockwise_from
from thousand.engine.standing import Standing

OPENING_BID = 100
TRICKS = 8


class Phase(Enum):
    AUCTION = auto()
    GIVING = auto()
    NAMING = auto()  # the declarer names the contract
    PLAY = auto()
    OVER = auto()


class Ending(Enum):
    PLAYED = auto()
    CONCEDED = auto()
    FOUR_NINES = auto()
    WEAK_HAND = auto()
    WEAK_TALON = auto()

    @property
    def is_redeal(self) -> bool:
        return self not in (Ending.PLAYED, Ending.CONCEDED)


class Call(NamedTuple):
    seat: int
    amount: int | None  # None is a pass


class Declaration(NamedTuple):
    seat: int
    marriage: Marriage


@dataclass(frozen=True)
class Trick:
    leader: int
    cards: Cards = ()
    trump: Suit | None = None

    @property
    def plays(self) -> tuple[tuple[int, Card], ...]:
        """Each card with the seat that played it."""
        return tuple(zip(clockwise_from(self.leader), self.cards, strict=False))

    @property
    def best(self) -> Card:
        """The card that wins the trick so far."""
        return max(self.cards, key=self._strength)

    @cached_property
    def winner(self) -> int:
        return clockwise_from(self.leader)[self.cards.index(self.best)]

    @property
    def points(self) -> int:
        return card_points(self.cards)

    def beaten_by(self, card: Card) -> bool:
        return self._strength(card) > self._strength(self.best)

    def _strength(self, card: Card) -> tuple[bool, bool, int]:
        return card.suit is self.trump, card.suit is self.cards[0].suit, card.rank


@dataclass(frozen=True, kw_only=True)
class Board:
    """Every field here reaches every seat's view, so a secret belongs in Round instead."""

    rules: Rules
    number: int = 1  # in the game; the deal after a redeal keeps the number
    standings: tuple[Standing, ...]  # as the round began
    dealer: int
    phase: Phase
    turn: int  # once the round is over, the seat that moved last
    calls: tuple[Call, ...] = ()
    declarer: int | None = None
    bid: int = 0  # the highest so far
    contract: int = 0  # 0 until there is a declarer
    tricks: tuple[Trick, ...] = ()  # the finished ones
    trick: Trick  # the one being played
    declarations: tuple[Declaration, ...] = ()
    ending: Ending | None = None

    @property
    def to_move(self) -> int | None:
        return None if self.phase is Phase.OVER else self.turn

    @property
    def trump(self) -> Suit | None:
        return self.trick.trump

    @property
    def talon_shown(self) -> bool:
        hidden = self.rules.hide_talon_at_100 and self.bid == OPENING_BID
        return self.declarer is not None and not hidden

    @property
    def played(self) -> Cards:
        return tuple(card for trick in (*self.tricks, self.trick) for card in trick.cards)

    @property
    def contract_made(self) -> bool:
        """Whether the declarer's count so far is enough."""
        if self.declarer is None:
            return False
        return makes_contract(self.count(self.declarer), self.contract, self.rules)

    @property
    def scored(self) -> bool:
        """Whether the round is over and counts, as a redeal does not."""
        return self.ending is not None and not self.ending.is_redeal

    def has_passed(self, seat: int) -> bool:
        return Call(seat, None) in self.calls

    def tricks_won(self, seat: int) -> int:
        return sum(trick.winner == seat for trick in self.tricks)

    def points_won(self, seat: int) -> int:
        return sum(trick.points for trick in self.tricks if trick.winner == seat)

    def marriages(self, seat: int) -> tuple[Marriage, ...]:
        return tuple(declared.marriage for declared in self.declarations if declared.seat == seat)

    def count(self, seat: int) -> int:
        """The points of the cards won plus the marriages declared, unrounded."""
        return self.points_won(seat) + sum(marriage.points for marriage in self.marriages(seat))
