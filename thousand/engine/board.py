"""The part of a round that everyone at the table knows."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from thousand.engine.cards import Card, Cards, Suit, card_points
from thousand.engine.counts import makes_contract
from thousand.engine.marriages import Marriage
from thousand.engine.rules import Rules
from thousand.engine.seats import Seat, Seating
from thousand.engine.standing import Standing

OPENING_BID = 100
DARK_BID = 120
GOLDEN_BID = 120


class Phase(Enum):
    DARK_CHOICE = auto()  # the opener looks at the hand, or bids dark
    AUCTION = auto()
    TAKING = auto()  # the declarer chooses one of two talons
    GIVING = auto()  # or, at a table of two, laying away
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
    seat: Seat
    amount: int | None  # None is a pass


class Declaration(NamedTuple):
    seat: Seat
    marriage: Marriage


@dataclass(frozen=True)
class Trick:
    seats: tuple[Seat, ...]  # those who play to it, from the leader
    cards: Cards = ()
    trump: Suit | None = None

    @property
    def leader(self) -> Seat:
        return self.seats[0]

    @property
    def complete(self) -> bool:
        return len(self.cards) == len(self.seats)

    @property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        """Each card with the seat that played it."""
        return tuple(zip(self.seats, self.cards, strict=False))

    @property
    def best(self) -> Card:
        """The card that wins the trick so far."""
        return max(self.cards, key=self._strength)

    @cached_property
    def winner(self) -> Seat:
        return self.seats[self.cards.index(self.best)]

    @property
    def points(self) -> int:
        return card_points(self.cards)

    def first(self, cards: int) -> "Trick":
        """The trick as it stood when only this many cards had been played."""
        return Trick(self.seats, self.cards[:cards], self.trump)

    def beaten_by(self, card: Card) -> bool:
        return self._strength(card) > self._strength(self.best)

    def _strength(self, card: Card) -> tuple[bool, bool, int]:
        return card.suit is self.trump, card.suit is self.cards[0].suit, card.rank


@dataclass(frozen=True, kw_only=True)
class Board:
    """The public state of a round. Every seat's view gets each field, so a secret belongs in Round."""

    rules: Rules
    number: int = 1  # in the game; the deal after a redeal keeps the number
    standings: tuple[Standing, ...]  # as the round began
    dealer: Seat
    phase: Phase
    turn: Seat  # once the round is over, the seat that moved last
    calls: tuple[Call, ...] = ()
    went_dark: bool = False  # the first call was made unseen, whether or not it still stands
    declarer: Seat | None = None
    bid: int = 0  # the highest so far
    contract: int = 0  # 0 until there is a declarer
    taken: int | None = None  # which talon the declarer took, from 1
    tricks: tuple[Trick, ...] = ()  # the finished ones
    trick: Trick  # the one being played
    declarations: tuple[Declaration, ...] = ()
    ending: Ending | None = None
    spare: Cards = ()  # the other talon and then the cards laid away, once the last trick has won them

    @property
    def to_move(self) -> Seat | None:
        return None if self.phase is Phase.OVER else self.turn

    @property
    def seating(self) -> Seating:
        return self.rules.seating(self.dealer)

    @property
    def opener(self) -> Seat:
        return self.seating.opener

    @property
    def anyone_on_barrel(self) -> bool:
        """Whether anyone who plays this round is on the barrel."""
        return any(self.standings[seat].on_barrel(self.rules) for seat in self.seating.playing)

    @property
    def no_auction(self) -> NoAuction | None:
        """Why this round has no auction, if it has none."""
        if self.anyone_on_barrel:
            return NoAuction.BARREL if self.rules.barrel == "declares" else None
        return NoAuction.GOLDEN if self.rules.golden_rounds and self.number <= self.seating.size else None

    @property
    def doubling(self) -> Doubling | None:
        """Why the opener's contract counts twice, if it does. A dark bid doubles only until it is outbid."""
        if self.went_dark:
            return Doubling.DARK if self.bid == DARK_BID else None
        return Doubling.GOLDEN if self.no_auction is NoAuction.GOLDEN else None

    @property
    def doubled(self) -> bool:
        return self.doubling is not None

    @property
    def blind(self) -> Seat | None:
        """The seat that has not seen its cards, if there is one."""
        in_the_dark = self.taken is None and self.doubling is Doubling.DARK
        return self.opener if in_the_dark or self.phase is Phase.DARK_CHOICE else None

    @property
    def trump(self) -> Suit | None:
        return self.trick.trump

    @property
    def talon_shown(self) -> bool:
        hidden = self.rules.hide_talon_at_100 and self.bid == OPENING_BID
        return self.taken is not None and not hidden

    @property
    def given(self) -> bool:
        """Whether the declarer has parted with two cards."""
        return self.phase in (Phase.NAMING, Phase.PLAY) or bool(self.played)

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

    def may_concede(self, seat: Seat, bid: int | None = None) -> bool:
        """Whether this seat could give the round up, were it the declarer at this or the standing bid."""
        rules, standing = self.rules, self.standings[seat]
        if rules.concede == "off" or standing.on_barrel(rules):
            return False
        if 0 < rules.concede_limit <= standing.concessions:
            return False
        if rules.concede_only_at_100 and (bid or self.bid) > OPENING_BID:
            return False
        return not (self.doubled and seat == self.opener)

    def hand_size(self, seat: Seat) -> int:
        seating = self.seating
        if seat == seating.sits_out:
            return 0
        if self.given:
            tricks_left = seating.tricks - len(self.tricks)
            return tricks_left - 1 if seat in dict(self.trick.plays) else tricks_left
        if seat == self.declarer and self.taken is not None:
            return seating.hand_size + seating.talon_size
        return seating.hand_size

    def has_passed(self, seat: Seat) -> bool:
        return Call(seat, None) in self.calls

    def tricks_won(self, seat: Seat) -> int:
        return sum(trick.winner == seat for trick in self.tricks)

    def points_won(self, seat: Seat) -> int:
        spare = card_points(self.spare) if self.spare and self.tricks[-1].winner == seat else 0
        return spare + sum(trick.points for trick in self.tricks if trick.winner == seat)

    def marriages(self, seat: Seat) -> tuple[Marriage, ...]:
        return tuple(declared.marriage for declared in self.declarations if declared.seat == seat)

    def count(self, seat: Seat) -> int:
        """The points of the cards won plus the marriages declared, unrounded."""
        return self.points_won(seat) + sum(marriage.points for marriage in self.marriages(seat))
