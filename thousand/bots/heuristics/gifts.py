"""Which two cards the declarer parts with."""

from itertools import combinations

from thousand.bots.heuristics.hands import in_suit, partner, worth
from thousand.engine.cards import Card, Cards, Rank, Suit
from thousand.engine.marriages import marriage_of
from thousand.engine.moves import Discard, Give
from thousand.engine.talon import kept, parted_with, parting
from thousand.engine.view import View


def give(view: View) -> Give | Discard:
    def merit(gift: Give | Discard) -> float:
        hand = kept(view.hand, gift)
        shortness = sum(shortness_bonus(in_suit(hand, suit)) for suit in Suit)
        first, second = (_harm(card, view) for card in parted_with(gift))
        return worth(hand, view.rules) + shortness - first - second

    return max((parting(*pair, view.seating) for pair in combinations(view.hand, 2)), key=merit)


def shortness_bonus(suit: Cards) -> int:
    """What it is worth to be left with only these cards of a suit, which can then soon be trumped."""
    if not suit:
        return 6
    if len(suit) == 1 and suit[0].rank < Rank.ACE:
        return 4
    return 0


def _harm(gift: Card, view: View) -> float:
    """What a gift costs: its points, and the risk that a king or queen completes an opponent's marriage."""
    if gift.rank is Rank.TEN:
        return -2  # `worth` counts a ten that wins tricks; any other is better given than lost to an ace
    if gift.rank not in (Rank.KING, Rank.QUEEN) or view.seating.talons > 1:
        return gift.points / 3
    return gift.points / 3 + marriage_of(gift).points * (0.5 if partner(gift) in view.hand else 0.02)
