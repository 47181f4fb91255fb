"""The part of a round that all three players know."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from thousand.engine.cards import Card, Cards, Suit, card_points
from thousand.engine.counts import makes_contract
from thousand.engine.marriages import Marriage
from thousand.engine.rules import Rules
from thousand.engine.seats import clockwise_from, left_of
from thousand.engine.standing import Standing

OPENING_BID = 100
DARK_BID = 120
GOLDEN_BID = 120
GOLDEN_ROUNDS = 3
TRICKS = 8


class Phase(Enum):
    DARK_CHOICE = auto()  # the opener looks at the hand, or bids dark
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
    TALON_NINES = auto()
    GIVEN_NINE = auto()

    @property
    def is_redeal(self) -> bool:
        return self not in (Ending.PLAYED, Ending.CONCEDED)


class Doubling(Enum):
    DARK = auto()  # doubles the contract
    GOLDEN = auto()  # doubles the defenders' counts too


class NoAuction(Enum):
    BARREL = auto()
    GOLDEN = auto()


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
    went_dark: bool = False  # the first call was made unseen, whether or not it still stands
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
    def opener(self) -> int:
        return left_of(self.dealer)

    @property
    def anyone_on_barrel(self) -> bool:
        return any(standing.on_barrel(self.rules) for standing in self.standings)

    @property
    def no_auction(self) -> NoAuction | None:
        """Why this round has no auction, if it has none."""
        if self.anyone_on_barrel:
            return NoAuction.BARREL if self.rules.barrel == "declares" else None
        return NoAuction.GOLDEN if self.rules.golden_rounds and self.number <= GOLDEN_ROUNDS else None

    @property
    def doubling(self) -> Doubling | None:
        """Why the opener's contract counts twice. A dark bid does so until a higher one lifts it."""
        if self.went_dark:
            return Doubling.DARK if self.bid == DARK_BID else None
        return Doubling.GOLDEN if self.no_auction is NoAuction.GOLDEN else None

    @property
    def doubled(self) -> bool:
        return self.doubling is not None

    @property
    def blind(self) -> int | None:
        """The seat that has not seen its cards, if there is one."""
        in_the_dark = self.declarer is None and self.doubling is Doubling.DARK
        return self.opener if in_the_dark or self.phase is Phase.DARK_CHOICE else None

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

    def may_concede(self, seat: int) -> bool:
        """Whether this seat could give the round up, were it the declarer."""
        if self.rules.concede == "off" or self.standings[seat].on_barrel(self.rules):
            return False
        return not (self.doubled and seat == self.opener)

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
