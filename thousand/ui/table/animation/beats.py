"""The choreography: each event of the engine as a few beats, which the stage plays in order."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from thousand.engine import events
from thousand.engine.board import Ending, Phase
from thousand.engine.cards import PACK, Card, Cards
from thousand.engine.outlook import contract_outcome
from thousand.engine.scoring import Reason, Result
from thousand.engine.standing import Standing
from thousand.engine.view import View
from thousand.ui.sound import Sound
from thousand.ui.table.animation import moments
from thousand.ui.table.cards.arrangement import Arrangement, at_rest, before_the_spare, before_the_sweep

GLIDE = 0.26  # the seconds that a card takes to move from one place to another


@dataclass(frozen=True)
class Beat:
    """One step of the animation: how the table looks, for how long, and what is heard and announced."""

    view: View  # what the seats and the status show meanwhile
    arrangement: Arrangement
    motion: float = GLIDE  # seconds before the next beat, for the cards to travel
    hold: float = 0  # further seconds, for the person to read
    sound: Sound | None = None
    event: events.Event | moments.Moment | None = None  # announced while the beat lasts
    result: Result | None = None  # once the round's points are written down
    unannounced: events.Event | None = None  # an event that needs no words on the screen, only in speech
    raised: Card | None = None  # the person's only legal card, which is about to play itself

    @property
    def standings(self) -> tuple[Standing, ...]:
        return self.result.standings if self.result else self.view.standings

    @property
    def turn(self) -> int | None:
        """Nobody's turn is shown while cards are being dealt or a finished trick lies on the table."""
        return None if self.arrangement.dealing or self.arrangement.trick_is_full else self.view.to_move


def resting(view: View, result: Result | None = None) -> Beat:
    return Beat(view, at_rest(view), motion=0, result=result)


def raised(view: View, card: Card) -> Beat:
    return Beat(view, at_rest(view), motion=0.12, hold=0.35, raised=card)


def deal_beats(view: View) -> list[Beat]:
    return [
        *(beat for event in events.deal_events(view) for beat in _beats(event, view, view)),
        resting(view),
    ]


def move_beats(before: View, after: View, *, automatic: bool = False) -> list[Beat]:
    """The beats for one move, and one more if that move decides the contract.

    An `automatic` call of the person's is held for as long as it takes to read why it was no choice.
    """
    beats = [beat for event in events.move_events(before, after) for beat in _beats(event, before, after)]
    is_a_pass = before.phase is Phase.AUCTION and bool(before.calls)
    if automatic and (is_a_pass or before.has_choice):
        beats[0] = replace(beats[0], hold=1.1, event=moments.NoChoice(before), unannounced=None)
    made = contract_outcome(after)
    was_open = contract_outcome(before) is None
    if made is not None and was_open and after.declarer is not None and after.ending is not Ending.CONCEDED:
        decided = moments.Decided(after.declarer, made)
        sound: Sound = "made" if made else "missed"
        beats.append(Beat(after, at_rest(after), hold=0.5, motion=0.2, sound=sound, event=decided))
    return [*beats, resting(after)]


def closing_beats(view: View, result: Result) -> list[Beat]:
    """The end of a round: the points go to the totals, and then comes any news of the barrel or a winner."""
    table = at_rest(view)
    scored = resting(view, result)
    beats = []
    if (out := view.seating.sits_out) is not None:
        points = sum(entry.change for entry in result.entries[out] if entry.reason in moments.FROM_THE_TALON)
        if points:
            talon = moments.TalonScored(out, points)
            beats.append(Beat(view, table, motion=0.3, hold=1.0, sound="card", event=talon))
    beats.append(Beat(view, table, motion=1.0, sound="count", event=moments.Scored(result)))
    for seat in view.seating.seats:
        for reason in [entry.reason for entry in result.entries[seat] if entry.reason in moments.BARREL_NEWS]:
            if reason is Reason.CLIMBED and result.winners:  # the barrel no longer matters
                continue
            sound: Sound = "barrel" if reason is Reason.CLIMBED else "fall"
            news = moments.FortuneTurned(seat, reason)
            beats.append(replace(scored, motion=0.9, hold=0.9, sound=sound, event=news))
    if result.winners:
        won = view.seat in result.winners
        ending = moments.GameEnded(result.winners)
        if won:
            beats.append(replace(scored, motion=2.2, hold=2.2, sound="win", event=ending))
        else:
            beats.append(replace(scored, motion=0, hold=2.2, sound="loss", event=ending))
    return [*beats, scored]


def _beats(event: events.Event, before: View, after: View) -> Iterator[Beat]:
    """The beats for one event. An opponent's move is held for longer, since the person must take it in."""
    table = at_rest(after)
    others_move = before.turn != before.seat
    match event:
        case events.Dealt():
            yield from _dealing(event, after)
        case events.WentDark():
            yield Beat(after, table, motion=0, hold=1.4, sound="bid", event=event)
        case events.HandSeen(seat, hand, lifted):
            seen = at_rest(before).with_hand(seat, hand) if hand else at_rest(before)
            yield Beat(after, seen, hold=1.4 if lifted else 0.3, sound="deal", event=event)
        case events.Called() if not (others_move or before.calls or before.has_choice):
            opened = moments.OpenedForYou()
            yield Beat(
                after, at_rest(before), motion=0, hold=1.0, sound="bid", event=opened, unannounced=event
            )
        case events.Called():
            hold = 0.42 if others_move else 0.25
            yield Beat(after, at_rest(before), motion=0, hold=hold, sound="bid", unannounced=event)
        case events.TalonsOffered():
            hold = 0.7 if event.declarer != after.seat or event.no_auction else 0
            yield Beat(after, table, motion=0, hold=hold, event=event)
        case events.TalonTaken():
            yield from _showing_the_talon(event, after)
        case events.CardsGiven() | events.CardsLaidAway():
            yield Beat(after, table, hold=0.5 if others_move else 0, sound="deal", event=event)
        case events.ContractNamed():
            yield Beat(after, table, motion=0, hold=0.7 if others_move else 0.25, sound="bid", event=event)
        case events.CardPlayed() if after.trick.cards:
            # The points and the trump of a marriage wait for its own beat.
            shown_as = after if after.declarations == before.declarations else before
            yield Beat(shown_as, table, sound="card", unannounced=event)
        case events.CardPlayed():
            yield Beat(before, before_the_sweep(after), motion=0.2, sound="card", unannounced=event)
        case events.Declared():
            yield Beat(after, table, motion=0.3, hold=0.7, sound="marriage", event=event)
        case events.TrickWon():
            yield Beat(before, before_the_sweep(after), motion=0, hold=0.55, event=event)
            yield Beat(replace(after, spare=()), before_the_spare(after), motion=0.14, sound="trick")
        case events.SpareWon(_seat, cards):
            shown = replace(before_the_spare(after), spare=cards, spare_shown=True)
            yield Beat(replace(after, spare=()), shown, hold=1.2, sound="card", event=event)
            yield Beat(after, table, sound="trick")
        case events.EndedEarly():
            yield Beat(after, table, motion=0, hold=2.0, sound="bid", event=event)


def _dealing(event: events.Dealt, view: View) -> Iterator[Beat]:
    """A beat for each card dealt, and a last one in which the person's hand turns face up."""
    seating = view.seating
    nothing = ((),) * seating.size
    table = Arrangement(nothing, (0,) * seating.size, nothing, deck=len(PACK), dealing=True)
    yield Beat(view, table, motion=0.3, sound="shuffle", event=event)
    for lap in range(seating.hand_size):
        for seat in seating.clockwise_from(view.opener):
            table = replace(table.with_hand(seat, (*table.hands[seat], None)), deck=table.deck - 1)
            yield Beat(view, table, motion=0.035, sound="deal")
        if lap % 2 and len(table.talon) < seating.talons * seating.talon_size:
            table = replace(table, talon=(*table.talon, None), deck=table.deck - 1)
            yield Beat(view, table, motion=0.035, sound="deal")
    yield Beat(view, table, motion=0.2)
    yield Beat(view, table.with_hand(view.seat, event.hand or table.hands[view.seat]), motion=0.2)


def _showing_the_talon(event: events.TalonTaken, view: View) -> Iterator[Beat]:
    """The talon is shown in the middle of the table, and then joins the declarer's hand."""
    taken = at_rest(view)
    seating = view.seating
    talon: Cards = event.talon
    dealt = tuple(card for card in taken.hands[event.declarer] if card not in talon)[: seating.hand_size]
    shown = replace(
        taken.with_hand(event.declarer, dealt),
        talon=talon or (None,) * seating.talon_size,
        taken=(view.taken or 1) - 1,
        received=frozenset(),
    )
    yield Beat(view, shown, hold=2.2 if event.no_auction else 1.2, sound="card", event=event)
    yield Beat(view, taken, sound="deal")
