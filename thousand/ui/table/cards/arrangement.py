"""Which hand, pile or trick each of the 24 cards is in. places.py turns this into places on the screen."""

from dataclasses import dataclass, replace

from thousand.engine.board import Phase, Trick
from thousand.engine.cards import Card, Cards
from thousand.engine.round import Round
from thousand.engine.seats import Seat
from thousand.engine.view import View
from thousand.players import PERSON

Faces = tuple[Card | None, ...]  # None is a card face down


@dataclass(frozen=True)
class Arrangement:
    hands: tuple[Faces, ...]
    piles: tuple[int, ...]  # how many cards each seat has won
    gone: tuple[Cards, ...]  # the cards known to have left each hand, which still fix the order of its suits
    deck: int = 0
    talon: Faces = ()  # where there are two, the first and then the second
    taken: int = 0  # which of two talons is being shown in `talon`, counted from 0
    choosing: bool = False  # the declarer is to take one of the two
    spare: Faces = ()  # at a table of two, the cards that the last trick wins
    spare_shown: bool = False  # those cards are being shown in the middle of the table
    offered: Faces = (None, None)  # the person's picks to part with, where None is no pick yet
    trick: Trick | None = None
    received: frozenset[Card | None] = frozenset()  # the cards that are marked as new
    dealing: bool = False
    face_up: bool = False  # the opponents' cards show, as in a review

    @property
    def trick_is_full(self) -> bool:
        return self.trick is not None and self.trick.complete

    @property
    def winning_card(self) -> Card | None:
        """The card that takes the trick so far, once there are two to compare."""
        return self.trick.best if self.trick and len(self.trick.cards) > 1 else None

    def with_hand(self, seat: Seat, hand: Faces) -> "Arrangement":
        return replace(
            self, hands=tuple(hand if other == seat else held for other, held in enumerate(self.hands))
        )


def at_rest(view: View) -> Arrangement:
    """The table as this seat sees it when nothing is moving."""
    table = before_the_spare(view)
    if not view.spare:
        return table
    piles = list(table.piles)
    piles[view.tricks[-1].winner] += len(view.spare)
    return replace(table, piles=tuple(piles), spare=())


def before_the_spare(view: View) -> Arrangement:
    """Like `at_rest`, but the winner of the last trick has not yet gathered the spare cards."""
    seating = view.seating
    parted = (*view.discards, *filter(None, view.gifts)) if view.seat == view.declarer else ()
    spare = 0
    if seating.talons > 1 and view.taken is not None:
        # The talon that was left, and then as many cards again that the declarer has laid away.
        spare = 2 * seating.talon_size if view.given else seating.talon_size
    return Arrangement(
        hands=tuple(_hand_as_seen(view, seat) for seat in seating.seats),
        piles=tuple(view.tricks_won(seat) * len(seating.playing) for seat in seating.seats),
        gone=_gone(view, parted),
        talon=(None,) * (seating.talons * seating.talon_size) if view.taken is None else (),
        choosing=view.phase is Phase.TAKING,
        spare=(None,) * spare,
        trick=view.trick,
        received=_fresh_cards(view),
    )


def before_the_sweep(view: View) -> Arrangement:
    """Like `at_rest`, but with the latest trick still lying in the middle."""
    table = before_the_spare(view)
    trick = view.tricks[-1]
    piles = list(table.piles)
    piles[trick.winner] -= len(trick.cards)
    return replace(table, trick=trick, piles=tuple(piles))


def turned_up(table: Arrangement, position: Round) -> Arrangement:
    """The same table with every card face up, except the person's hand while they bid in the dark."""
    talon, size = position.deal.talon, position.seating.talon_size
    left = talon[:size] if position.taken == position.seating.talons else talon[size:]
    shown = replace(
        table,
        hands=position.hands,
        gone=_gone(position.view(PERSON), (*position.discards, *filter(None, position.gifts))),
        talon=talon if table.talon else (),
        spare=(*left, *position.discards) if table.spare else (),
        face_up=True,
    )
    return shown.with_hand(PERSON, table.hands[PERSON])


def _hand_as_seen(view: View, seat: Seat) -> Faces:
    if seat == view.seat and seat != view.blind:
        return view.hand
    return (None,) * view.hand_size(seat)


def _gone(view: View, parted: Cards) -> tuple[Cards, ...]:
    """The cards that each seat has played, and for the declarer also those given or laid away."""
    plays = [play for trick in (*view.tricks, view.trick) for play in trick.plays]
    return tuple(
        (*(card for player, card in plays if player == seat), *(parted if seat == view.declarer else ()))
        for seat in view.seating.seats
    )


def _fresh_cards(view: View) -> frozenset[Card | None]:
    """The cards that have just come from the talon, or as a gift."""
    if view.phase is Phase.GIVING:
        return frozenset(view.talon)
    return frozenset() if view.tricks else frozenset({view.gifts[view.seat]} - {None})
