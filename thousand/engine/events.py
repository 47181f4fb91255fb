"""The events of a move. They come from one seat's views before and after it, so they hold no secret."""

from dataclasses import dataclass

from thousand.engine.board import Call, Declaration, Doubling, Ending, NoAuction, Phase, Trick
from thousand.engine.cards import Card, Cards
from thousand.engine.seats import Seat
from thousand.engine.view import View


@dataclass(frozen=True)
class Dealt:
    dealer: Seat
    hand: Cards  # empty if it lies face down, until HandSeen


@dataclass(frozen=True)
class WentDark:
    seat: Seat


@dataclass(frozen=True)
class HandSeen:
    """The opener turns up the hand: by choice, to take the talon in the dark, or when outbid (`lifted`)."""

    seat: Seat
    hand: Cards  # empty if it is another seat's
    lifted: bool


@dataclass(frozen=True)
class Called:
    call: Call


@dataclass(frozen=True)
class TalonsOffered:
    """At a table of two, the declarer is known and must now choose a talon."""

    declarer: Seat
    bid: int
    no_auction: NoAuction | None
    doubling: Doubling | None


@dataclass(frozen=True)
class TalonTaken:
    declarer: Seat
    bid: int
    talon: Cards  # empty if it is hidden from this seat
    no_auction: NoAuction | None
    doubling: Doubling | None


@dataclass(frozen=True)
class CardsGiven:
    declarer: Seat
    gifts: tuple[Card | None, ...]


@dataclass(frozen=True)
class CardsLaidAway:
    declarer: Seat
    cards: Cards  # empty if they are another seat's


@dataclass(frozen=True)
class ContractNamed:
    declarer: Seat
    contract: int


@dataclass(frozen=True)
class Declared:
    declaration: Declaration


@dataclass(frozen=True)
class CardPlayed:
    seat: Seat
    card: Card


@dataclass(frozen=True)
class TrickWon:
    trick: Trick


@dataclass(frozen=True)
class SpareWon:
    """The other talon and the cards laid away are turned up, and go to the last trick."""

    seat: Seat
    cards: Cards


@dataclass(frozen=True)
class EndedEarly:
    seat: Seat
    ending: Ending


Event = (
    Dealt
    | WentDark
    | HandSeen
    | Called
    | TalonsOffered
    | TalonTaken
    | CardsGiven
    | CardsLaidAway
    | ContractNamed
    | Declared
    | CardPlayed
    | TrickWon
    | SpareWon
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
        case Phase.TAKING:
            return [*_seeing_events(before, after), *_talon_events(after)]
        case Phase.GIVING if after.seating.talons > 1:
            return [CardsLaidAway(seat, after.discards)]
        case Phase.GIVING:
            return [CardsGiven(seat, after.gifts)]
        case Phase.NAMING:
            return [ContractNamed(seat, after.contract)]
        case _:
            return _play_events(before, after)


def _play_events(before: View, after: View) -> list[Event]:
    events: list[Event] = [CardPlayed(before.turn, after.played[-1])]
    events += map(Declared, after.declarations[len(before.declarations) :])
    events += map(TrickWon, after.tricks[len(before.tricks) :])
    if after.spare:
        events.append(SpareWon(after.tricks[-1].winner, after.spare))
    return events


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
    if view.taken is None:
        return [TalonsOffered(view.declarer, view.bid, view.no_auction, view.doubling)]
    return [TalonTaken(view.declarer, view.bid, view.talon, view.no_auction, view.doubling)]
