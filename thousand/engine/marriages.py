"""Marriages, and the bidding limit that they raise."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from thousand.engine.cards import PACK, Card, Cards, Rank, Suit
from thousand.engine.rules import Rules

PACK_POINTS = 120


@dataclass(frozen=True)
class Marriage:
    suit: Suit | None  # None for the four aces, which leave trump as it is
    points: int
    cards: Cards


SUIT_MARRIAGES = tuple(
    Marriage(suit, points, (Card(suit, Rank.KING), Card(suit, Rank.QUEEN)))
    for suit, points in zip(Suit, (40, 60, 80, 100), strict=True)
)
ACE_MARRIAGE = Marriage(None, 200, tuple(Card(suit, Rank.ACE) for suit in Suit))


def marriages_in(hand: Collection[Card], rules: Rules) -> tuple[Marriage, ...]:
    held = set(hand)
    known = (*SUIT_MARRIAGES, ACE_MARRIAGE) if rules.ace_marriage else SUIT_MARRIAGES
    return tuple(marriage for marriage in known if held.issuperset(marriage.cards))


def married_cards(hand: Collection[Card], rules: Rules) -> set[Card]:
    return {card for marriage in marriages_in(hand, rules) for card in marriage.cards}


def marriage_of(card: Card) -> Marriage:
    """The marriage that is declared by leading this king, queen or ace."""
    return ACE_MARRIAGE if card.rank is Rank.ACE else SUIT_MARRIAGES[card.suit]


def limit(hand: Collection[Card], rules: Rules) -> int:
    """The most that this hand may bid, or name as its contract."""
    return PACK_POINTS + sum(marriage.points for marriage in marriages_in(hand, rules))


@lru_cache(maxsize=8)
def highest_limit(rules: Rules) -> int:
    """The limit of the best hand there is."""
    every = marriages_in(PACK, rules)
    size = rules.seating(0).tricks
    sets = (some for count in range(len(every) + 1) for some in combinations(every, count))
    hands = ([card for marriage in some for card in marriage.cards] for some in sets)
    return max(limit(hand, rules) for hand in hands if len(hand) <= size)
