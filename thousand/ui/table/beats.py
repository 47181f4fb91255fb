"""The choreography: each event of the engine as a few beats, which the stage plays in order."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from thousand.engine import events
from thousand.engine.cards import PACK
from thousand.engine.seats import clockwise_from, left_of
from thousand.engine.view import View
from thousand.ui.sound import Sound
from thousand.ui.table.arrangement import Arrangement, at_rest, before_the_sweep

GLIDE = 0.3


@dataclass(frozen=True)
class Beat:
    view: View  # what the name plates show meanwhile
    arrangement: Arrangement
    motion: float = GLIDE  # seconds before the next beat, for the cards to travel
    hold: float = 0  # and then, for the person to read
    sound: Sound | None = None
    event: events.Event | None = None  # announced while the beat lasts

    @property
    def turn(self) -> int | None:
        """Nobody's turn is shown while cards are being dealt or a finished trick lies on the table."""
        return self.view.to_move if self.arrangement.in_order and not self.arrangement.winning_card else None


def resting(view: View) -> Beat:
    return Beat(view, at_rest(view), motion=0)


def deal_beats(view: View) -> list[Beat]:
    return [
        *(beat for event in events.deal_events(view) for beat in _beats(event, view, view)),
        resting(view),
    ]


def move_beats(before: View, after: View) -> list[Beat]:
    beats = [beat for event in events.move_events(before, after) for beat in _beats(event, before, after)]
    return [*beats, resting(after)]


def _beats(event: events.Event, before: View, after: View) -> Iterator[Beat]:
    table = at_rest(after)
    others_move = before.turn != before.seat
    match event:
        case events.Dealt():
            yield from _dealing(event, after)
        case events.Called():
            yield Beat(after, at_rest(before), 0, 0.7 if others_move else 0.35, "bid")
        case events.TalonTaken():
            yield from _showing_the_talon(event, after)
        case events.CardsGiven():
            yield Beat(after, table, hold=1.3 if others_move else 0.2, sound="deal", event=event)
        case events.ContractNamed():
            yield Beat(after, table, 0, 1.3 if others_move else 0.3, "bid", event)
        case events.CardPlayed() if after.trick.cards:
            yield Beat(after, table, hold=0.2, sound="card")
        case events.CardPlayed():
            yield Beat(before, before_the_sweep(after), sound="card")
        case events.Declared():
            yield Beat(after, table, 0, 1.7, "marriage", event)
        case events.TrickWon():
            yield Beat(before, before_the_sweep(after), 0, 0.9, event=event)
            yield Beat(after, table, hold=0.15, sound="trick")
        case events.EndedEarly():
            yield Beat(after, table, 0, 2.2, "bid", event)


def _dealing(event: events.Dealt, view: View) -> Iterator[Beat]:
    table = Arrangement(deck=len(PACK), in_order=False)
    yield Beat(view, table, motion=0.7, sound="shuffle")
    # A view's hand is sorted; any fixed disorder will do for it to arrive in.
    arriving = sorted(event.hand, key=lambda card: PACK.index(card) * 7 % len(PACK))
    for lap in range(7):
        for seat in clockwise_from(left_of(event.dealer)):
            face = arriving[lap] if seat == view.seat else None
            table = replace(table.with_hand(seat, (*table.hands[seat], face)), deck=table.deck - 1)
            yield Beat(view, table, motion=0.07, sound="deal")
        if lap in (1, 3, 5):
            table = replace(table, talon=(*table.talon, None), deck=table.deck - 1)
            yield Beat(view, table, motion=0.07, sound="deal")
    yield Beat(view, table, motion=0.45)
    yield Beat(view, replace(table, in_order=True))


def _showing_the_talon(event: events.TalonTaken, view: View) -> Iterator[Beat]:
    taken = at_rest(view)
    hand = taken.hands[event.declarer]
    seven = tuple(card for card in hand if card not in event.talon)[:7]
    shown = replace(
        taken.with_hand(event.declarer, seven), talon=event.talon or (None,) * 3, received=frozenset()
    )
    yield Beat(view, shown, hold=3 if event.no_auction else 2.2, sound="card", event=event)
    yield Beat(view, taken, hold=0.3, sound="deal")
