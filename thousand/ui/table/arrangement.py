"""Where the 24 cards are, in words: which hand, pile or trick. The layout turns this into places."""

from dataclasses import dataclass, replace

from thousand.engine.board import Phase, Trick
from thousand.engine.cards import Card
from thousand.engine.view import View

Faces = tuple[Card | None, ...]  # None is a card face down


@dataclass(frozen=True)
class Arrangement:
    deck: int = 0
    hands: tuple[Faces, ...] = ((), (), ())
    talon: Faces = ()
    offered: Faces = (None, None)  # the person's picks for left and right, where None is no pick yet
    trick: Trick | None = None
    piles: tuple[int, ...] = (0, 0, 0)  # tricks won
    received: frozenset[Card | None] = frozenset()  # marked as gifts
    dealing: bool = False

    @property
    def face_up(self) -> bool:
        """Whether the opponents' cards show, as in a review."""
        return any(self.hands[2])

    @property
    def trick_is_full(self) -> bool:
        return self.trick is not None and self.trick.complete

    @property
    def winning_card(self) -> Card | None:
        """The one that takes the trick so far, once there are two to compare."""
        return self.trick.best if self.trick and len(self.trick.cards) > 1 else None

    def with_hand(self, seat: int, hand: Faces) -> "Arrangement":
        return replace(
            self, hands=tuple(hand if other == seat else held for other, held in enumerate(self.hands))
        )


def at_rest(view: View) -> Arrangement:
    """The table as this seat sees it when nothing is moving."""
    return Arrangement(
        hands=tuple(
            view.hand if seat == view.seat != view.blind else (None,) * view.hand_size(seat)
            for seat in view.seating.seats
        ),
        talon=(None,) * 3 if view.declarer is None else (),
        trick=view.trick,
        piles=tuple(view.tricks_won(seat) for seat in view.seating.seats),
        received=_fresh_cards(view),
    )


def before_the_sweep(view: View) -> Arrangement:
    """The same, but with the latest trick still lying in the middle."""
    trick = view.tricks[-1]
    piles = tuple(view.tricks_won(seat) - (seat == trick.winner) for seat in view.seating.seats)
    return replace(at_rest(view), trick=trick, piles=piles)


def _fresh_cards(view: View) -> frozenset[Card | None]:
    if view.phase is Phase.GIVING:
        return frozenset(view.talon)
    return frozenset() if view.tricks else frozenset({view.gifts[view.seat]} - {None})
