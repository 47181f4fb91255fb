"""From the engine's cards and rules to the fast model's numbers."""

from collections.abc import Iterable

import numpy as np

from thousand.bots.model.masks import Array
from thousand.bots.model.tables import SWITCHES
from thousand.engine.cards import Card, Rank, Suit
from thousand.engine.rules import Rules


def place_of(card: Card) -> int:
    return 8 * card.suit + card.rank


def card_at(place: int) -> Card:
    return Card(Suit(place >> 3), Rank(place & 7))


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << place_of(card) for card in cards)


def switches_of(rules: Rules) -> Array:
    return np.array([getattr(rules, switch) for switch in SWITCHES])
