"""From the engine's cards and rules to the fast model's numbers."""

from collections.abc import Iterable

import numpy as np

from thousand.bots.model.batch import ASIDE, SWITCHES
from thousand.bots.model.masks import Array
from thousand.engine.cards import Card
from thousand.engine.rules import Rules
from thousand.engine.view import View


def place_of(card: Card) -> int:
    return 8 * card.suit + card.rank


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << place_of(card) for card in cards)


def seats_from_declarer(view: View) -> tuple[int, ...]:
    """The seat of each of the model's players."""
    if view.declarer is None:
        raise ValueError("there is no declarer yet")
    return view.seating.clockwise_from(view.declarer)


def with_aside(seats: tuple[int, ...]) -> tuple[int, ...]:
    """The seats, and at a table of two also ASIDE, which stands for the cards that neither holds."""
    return (*seats, ASIDE) if len(seats) == ASIDE else seats


def players_of(view: View) -> int:
    return len(view.seating.playing)


def highest_bids(view: View) -> Array:
    """Each seat's highest bid, or 0 if it has not bid."""
    return np.array(
        [max((c.amount or 0 for c in view.calls if c.seat == seat), default=0) for seat in view.seating.seats]
    )


def switches_of(rules: Rules) -> Array:
    return np.array([getattr(rules, switch) for switch in SWITCHES])
