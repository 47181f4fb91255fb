"""Marriages, and the bidding limit that they raise."""

from collections.abc import Collection
from dataclasses import dataclass

from thousand.engine.cards import Card, Cards, Rank, Suit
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


def highest_limit(rules: Rules) -> int:
    """The limit of the best eight cards there are."""
    hearts_and_diamonds = [card for marriage in SUIT_MARRIAGES[2:] for card in marriage.cards]
    four_marriages = [card for marriage in SUIT_MARRIAGES for card in marriage.cards]
    return max(limit(four_marriages, rules), limit([*ACE_MARRIAGE.cards, *hearts_and_diamonds], rules))
