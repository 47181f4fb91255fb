"""The order into which the person has put their hand."""

from collections.abc import Sequence

from thousand.engine.cards import PACK, Card, Cards

SPOKEN_ORDER = tuple(sorted(PACK, key=lambda card: (card.suit, -card.rank)))


def rearranged(sorted_hand: Sequence[Card], own_order: Cards) -> Cards:
    """A card that has come since they were arranged goes behind its neighbour in the sorted hand."""
    hand = [card for card in own_order if card in sorted_hand]
    for index, card in enumerate(sorted_hand):
        if card not in hand:
            hand.insert(hand.index(sorted_hand[index - 1]) + 1 if index else 0, card)
    return tuple(hand)


def moved(hand: Sequence[Card], card: Card, place: int) -> Cards:
    others = [other for other in hand if other != card]
    place = max(0, place)
    return *others[:place], card, *others[place:]
