"""What happened in a move, told from two views of one seat, so that no secret can be in it."""

from dataclasses import dataclass

from thousand.engine.board import Call, Declaration, Doubling, Ending, NoAuction, Phase, Trick
from thousand.engine.cards import Card, Cards
from thousand.engine.view import View


@dataclass(frozen=True)
class Dealt:
    dealer: int
    hand: Cards  # empty if it lies face down, until HandSeen


@dataclass(frozen=True)
class WentDark:
    seat: int


@dataclass(frozen=True)
class HandSeen:
    """The opener turns up the hand: by choice, to take the talon in the dark, or as the dark is lifted."""

    seat: int
    hand: Cards  # empty if it is another seat's
    lifted: bool


@dataclass(frozen=True)
class Called:
    call: Call


@dataclass(frozen=True)
class TalonTaken:
    declarer: int
    bid: int
    talon: Cards  # empty if it is hidden from this seat
    no_auction: NoAuction | None
    doubling: Doubling | None


@dataclass(frozen=True)
class CardsGiven:
    declarer: int
    gifts: tuple[Card | None, ...]


@dataclass(frozen=True)
class ContractNamed:
    declarer: int
    contract: int


@dataclass(frozen=True)
class Declared:
    declaration: Declaration


@dataclass(frozen=True)
class CardPlayed:
    seat: int
    card: Card


@dataclass(frozen=True)
class TrickWon:
    trick: Trick


@dataclass(frozen=True)
class EndedEarly:
    seat: int
    ending: Ending


Event = (
    Dealt
    | WentDark
    | HandSeen
    | Called
    | TalonTaken
    | CardsGiven
    | ContractNamed
    | Declared
    | CardPlayed
    | TrickWon
    | EndedEarly
)


def deal_events(view: View) -> list[Event]:
    """The events that open a round, from a view of it before any move."""
    return [Dealt(view.dealer, _as_dealt(view)), *_talon_events(view)]


def move_events(before: View, after: View) -> list[Event]:
    """The events of the one move that lies between two views."""
    seat = before.turn
    if after.ending and after.ending is not Ending.PLAYED:
        return [EndedEarly(seat, after.ending)]
    match before.phase:
        case Phase.DARK_CHOICE:
            return [WentDark(seat)] if after.went_dark else _seeing_events(before, after)
        case Phase.AUCTION:
            return [Called(after.calls[-1]), *_seeing_events(before, after), *_talon_events(after)]
        case Phase.GIVING:
            return [CardsGiven(seat, after.gifts)]
        case Phase.NAMING:
            return [ContractNamed(seat, after.contract)]
        case _:
            return [
                CardPlayed(seat, after.played[-1]),
                *map(Declared, after.declarations[len(before.declarations) :]),
                *map(TrickWon, after.tricks[len(before.tricks) :]),
            ]


def _as_dealt(view: View) -> Cards:
    return tuple(card for card in view.hand if card not in view.talon)


def _seeing_events(before: View, after: View) -> list[Event]:
    if before.blind is None or after.blind is not None:
        return []
    hand = _as_dealt(after) if after.seat == before.blind else ()
    return [HandSeen(before.blind, hand, lifted=after.went_dark and not after.doubled)]


def _talon_events(view: View) -> list[Event]:
    if view.declarer is None:
        return []
    return [TalonTaken(view.declarer, view.bid, view.talon, view.no_auction, view.doubling)]
