"""Where the 24 cards are, in words: which hand, pile or trick. The layout turns this into places."""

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
    gone: tuple[Cards, ...]  # from each hand, as far as is known; they still settle the order of its suits
    deck: int = 0
    talon: Faces = ()  # where there are two, the first and then the second
    taken: int = 0  # once only one of the two is left in `talon`: which, from 0
    choosing: bool = False  # the declarer is to take one of the two
    spare: Faces = ()  # at a table of two, what waits for the last trick
    spare_shown: bool = False  # in the middle of the table
    offered: Faces = (None, None)  # the person's picks to part with, where None is no pick yet
    trick: Trick | None = None
    received: frozenset[Card | None] = frozenset()  # marked as gifts
    dealing: bool = False
    face_up: bool = False  # the opponents' cards show, as in a review

    @property
    def trick_is_full(self) -> bool:
        return self.trick is not None and self.trick.complete

    @property
    def winning_card(self) -> Card | None:
        """The one that takes the trick so far, once there are two to compare."""
        return self.trick.best if self.trick and len(self.trick.cards) > 1 else None

    def with_hand(self, seat: Seat, hand: Faces) -> "Arrangement":
        return replace(
            self, hands=tuple(hand if other == seat else held for other, held in enumerate(self.hands))
        )


def at_rest(view: View) -> Arrangement:
    """The table as this seat sees it when nothing is moving."""
    if not view.spare:
        return before_the_spare(view)
    table, winner = before_the_spare(view), view.tricks[-1].winner
    piles = tuple(won + len(view.spare) * (seat == winner) for seat, won in enumerate(table.piles))
    return replace(table, piles=piles, spare=())


def before_the_spare(view: View) -> Arrangement:
    """The same, but the last trick has yet to win what was laid aside for it."""
    seating = view.seating
    parted = (*view.discards, *filter(None, view.gifts)) if view.seat == view.declarer else ()
    aside = seating.talons > 1 and view.taken is not None
    return Arrangement(
        hands=tuple(
            view.hand if seat == view.seat != view.blind else (None,) * view.hand_size(seat)
            for seat in seating.seats
        ),
        piles=tuple(view.tricks_won(seat) * len(seating.playing) for seat in seating.seats),
        gone=_gone(view, parted),
        talon=(None,) * (seating.talons * seating.talon_size) if view.taken is None else (),
        choosing=view.phase is Phase.TAKING,
        spare=(None,) * (seating.talon_size * (1 + view.given) * aside),
        trick=view.trick,
        received=_fresh_cards(view),
    )


def before_the_sweep(view: View) -> Arrangement:
    """The same, but with the latest trick still lying in the middle."""
    table, trick = before_the_spare(view), view.tricks[-1]
    piles = tuple(won - len(trick.cards) * (seat == trick.winner) for seat, won in enumerate(table.piles))
    return replace(table, trick=trick, piles=piles)


def turned_up(table: Arrangement, position: Round) -> Arrangement:
    """With every card showing. A hand bid in the dark stays face down, as it was to the person."""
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


def _gone(view: View, parted: Cards) -> tuple[Cards, ...]:
    plays = [play for trick in (*view.tricks, view.trick) for play in trick.plays]
    return tuple(
        (*(card for player, card in plays if player == seat), *(parted if seat == view.declarer else ()))
        for seat in view.seating.seats
    )


def _fresh_cards(view: View) -> frozenset[Card | None]:
    if view.phase is Phase.GIVING:
        return frozenset(view.talon)
    return frozenset() if view.tricks else frozenset({view.gifts[view.seat]} - {None})
