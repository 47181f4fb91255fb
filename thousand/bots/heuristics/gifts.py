"""Which two cards the declarer parts with."""

from itertools import combinations, starmap

from thousand.bots.heuristics.hands import in_suit, partner, worth
from thousand.engine.cards import Card, Cards, Rank, Suit
from thousand.engine.marriages import marriage_of
from thousand.engine.moves import Give
from thousand.engine.talon import kept
from thousand.engine.view import View


def give(view: View) -> Give:
    def merit(gift: Give) -> float:
        hand = kept(view.hand, gift)
        suits = [in_suit(hand, suit) for suit in Suit]
        shortness = sum(6 if not suit else 4 * (len(suit) == 1 and suit[0].rank < Rank.ACE) for suit in suits)
        return (
            worth(hand, view.rules) + shortness - _harm(gift.left, view.hand) - _harm(gift.right, view.hand)
        )

    return max(starmap(Give, combinations(view.hand, 2)), key=merit)


def _harm(gift: Card, hand: Cards) -> float:
    """A gift hands over its points, and a lone king or queen may find its partner."""
    if gift.rank is Rank.TEN:
        return -2  # its tricks are in the worth; otherwise it is better away than lost under an ace
    if gift.rank not in (Rank.KING, Rank.QUEEN):
        return gift.points / 3
    return gift.points / 3 + marriage_of(gift).points * (0.5 if partner(gift) in hand else 0.02)
