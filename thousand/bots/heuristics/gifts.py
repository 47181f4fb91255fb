"""Which two cards the declarer parts with."""

from itertools import combinations

from thousand.bots.heuristics.hands import in_suit, partner, worth
from thousand.engine.cards import Card, Rank, Suit
from thousand.engine.marriages import marriage_of
from thousand.engine.moves import Discard, Give
from thousand.engine.talon import kept, parted_with, parting
from thousand.engine.view import View


def give(view: View) -> Give | Discard:
    def merit(gift: Give | Discard) -> float:
        hand = kept(view.hand, gift)
        suits = [in_suit(hand, suit) for suit in Suit]
        shortness = sum(6 if not suit else 4 * (len(suit) == 1 and suit[0].rank < Rank.ACE) for suit in suits)
        first, second = (_harm(card, view) for card in parted_with(gift))
        return worth(hand, view.rules) + shortness - first - second

    return max((parting(*pair, view.seating) for pair in combinations(view.hand, 2)), key=merit)


def _harm(gift: Card, view: View) -> float:
    """A gift hands over its points, and a lone king or queen may find its partner, unless laid away."""
    if gift.rank is Rank.TEN:
        return -2  # its tricks are in the worth; otherwise it is better away than lost under an ace
    if gift.rank not in (Rank.KING, Rank.QUEEN) or view.seating.talons > 1:
        return gift.points / 3
    return gift.points / 3 + marriage_of(gift).points * (0.5 if partner(gift) in view.hand else 0.02)
