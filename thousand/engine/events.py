"""What happened in a move, told from two views of one seat, so that no secret can be in it."""

from dataclasses import dataclass

from thousand.engine.board import Call, Declaration, Ending, Phase, Trick
from thousand.engine.cards import Card, Cards
from thousand.engine.view import View


@dataclass(frozen=True)
class Dealt:
    dealer: int
    hand: Cards


@dataclass(frozen=True)
class Called:
    call: Call


@dataclass(frozen=True)
class TalonTaken:
    declarer: int
    bid: int
    talon: Cards  # empty if it is hidden from this seat
    from_barrel: bool  # there was no auction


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
    Dealt | Called | TalonTaken | CardsGiven | ContractNamed | Declared | CardPlayed | TrickWon | EndedEarly
)


def deal_events(view: View) -> list[Event]:
    """The events that open a round, from a view of it before any move."""
    hand = tuple(card for card in view.hand if card not in view.talon)
    return [Dealt(view.dealer, hand), *_talon_events(view)]


def move_events(before: View, after: View) -> list[Event]:
    """The events of the one move that lies between two views."""
    seat = before.turn
    if after.ending and after.ending is not Ending.PLAYED:
        return [EndedEarly(seat, after.ending)]
    match before.phase:
        case Phase.AUCTION:
            return [Called(after.calls[-1]), *_talon_events(after)]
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


def _talon_events(view: View) -> list[Event]:
    if view.declarer is None:
        return []
    return [TalonTaken(view.declarer, view.bid, view.talon, from_barrel=not view.calls)]
