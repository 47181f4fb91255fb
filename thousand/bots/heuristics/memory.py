"""What a player believes the others still hold."""

from dataclasses import dataclass
from random import Random
from typing import Self

from thousand.engine.cards import Card, Cards, Suit
from thousand.engine.view import View


def held_against(view: View) -> Cards:
    """The unseen cards that an opponent may hold. At a table of two, a suit not followed is left out."""
    if len(view.seating.opponents(view.seat)) > 1:
        return view.unseen
    led = (trick.cards for trick in view.tricks if trick.leader == view.seat)
    voids = {lead.suit for lead, answer in led if answer.suit is not lead.suit}
    return tuple(card for card in view.unseen if card.suit not in voids)


@dataclass(frozen=True)
class Memory:
    outstanding: Cards  # the unseen cards, and the played ones that have been forgotten

    @classmethod
    def of(cls, view: View, retention: float, rng: Random) -> Self:
        """One's own cards and the last trick are always remembered; the rest fade."""
        forgotten = (
            card
            for age, trick in enumerate(reversed(view.tricks))
            for seat, card in trick.plays
            if seat != view.seat and rng.random() > retention**age
        )
        return cls((*held_against(view), *forgotten))

    def left_in(self, suit: Suit | None) -> int:
        return sum(card.suit is suit for card in self.outstanding)

    def is_master(self, card: Card) -> bool:
        """Whether nobody else has a higher card of its suit."""
        return not any(other.suit is card.suit and other.rank > card.rank for other in self.outstanding)
