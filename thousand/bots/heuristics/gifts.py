"""Which two cards the declarer parts with."""

from itertools import combinations

from thousand.bots.heuristics.forecast import expected_count
from thousand.bots.heuristics.hands import in_suit
from thousand.engine.cards import Cards, Rank, card_points
from thousand.engine.marriages import marriages_in
from thousand.engine.moves import Discard, Give
from thousand.engine.talon import kept, parted_with, parting
from thousand.engine.view import View


def give(view: View) -> Give | Discard:
    """The gift that leaves the best hand and, if it can, every ten guarded. A tie goes to the cheapest."""

    def merit(gift: Give | Discard) -> tuple[bool, float, int]:
        count = expected_count(view.after_gift(gift))
        return not _bares_a_ten(view.hand, gift), count, -card_points(parted_with(gift))

    return max((parting(*pair, view.seating) for pair in combinations(givable_cards(view), 2)), key=merit)


def givable_cards(view: View) -> Cards:
    """The hand without its aces and its two best marriages."""
    marriages = [marriage for marriage in marriages_in(view.hand, view.rules) if marriage.suit is not None]
    married = {card for marriage in marriages[-2:] for card in marriage.cards}
    return tuple(card for card in view.hand if card.rank is not Rank.ACE and card not in married)


def _bares_a_ten(hand: Cards, gift: Give | Discard) -> bool:
    left = (in_suit(kept(hand, gift), card.suit) for card in parted_with(gift))
    return any(len(suit) == 1 and suit[0].rank is Rank.TEN for suit in left)
