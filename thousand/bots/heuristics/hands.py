"""Sizing a hand up: its sure tricks, its long suits and its marriages."""

from thousand.engine.cards import Card, Cards, Rank, Suit, card_points
from thousand.engine.marriages import marriages_in
from thousand.engine.rules import Rules

SUIT_LENGTH = len(Rank)
CAUGHT = 3  # what each opponent usually puts into a trick that they lose
GUARDED_TEN = 8  # the worth of a ten that lacks its ace but has a smaller card beside it
TALON_HOPE = 24  # what an unknown talon usually adds
SAFETY = {1: 0.88, 2: 0.92}  # by the number of opponents; about two hands in three then reach their estimate


def in_suit(hand: Cards, suit: Suit) -> Cards:
    """The hand's cards of one suit, highest first."""
    return tuple(sorted((card for card in hand if card.suit is suit), reverse=True))


def is_married(card: Card, hand: Cards) -> bool:
    return card.rank in (Rank.KING, Rank.QUEEN) and partner(card) in hand


def partner(card: Card) -> Card:
    return Card(card.suit, Rank.QUEEN if card.rank is Rank.KING else Rank.KING)


def worth_before_talon(hand: Cards, rules: Rules) -> float:
    """The count that a declarer may fairly expect from the cards dealt and an unknown talon."""
    halves = sum(card.rank in (Rank.KING, Rank.QUEEN) and not is_married(card, hand) for card in hand)
    return worth(hand, rules) + TALON_HOPE + 3 * halves


def worth(hand: Cards, rules: Rules) -> float:
    """The count that a declarer may fairly expect from these cards."""
    aces = sum(card.rank is Rank.ACE for card in hand)
    opponents = len(rules.seating(0).playing) - 1
    points = sum(_trick_points(in_suit(hand, suit), opponents) for suit in Suit)
    # Declaring needs the lead, so each marriage needs an ace to win it, unless it opens the first trick.
    entries = aces + 1 if rules.first_trick_marriage else aces
    for number, marriage in enumerate(sorted(marriages_in(hand, rules), key=lambda each: -each.points)):
        trumps = 0 if marriage.suit is None else len(in_suit(hand, marriage.suit))
        if number == 0:
            points += marriage.points * (1 if entries else 0.5) + 9 * max(trumps - 2, 0)
        else:
            points += marriage.points * (0.6 if entries > number else 0.2)
    return SAFETY[opponents] * points


def _trick_points(suit: Cards, opponents: int) -> float:
    top = sum(card.rank == Rank.ACE - place for place, card in enumerate(suit))
    # Once the top cards have drawn the rest of the suit, the small ones win too.
    winners = suit if top and top + len(suit) >= SUIT_LENGTH - 1 and len(suit) > 2 else suit[:top]
    points = card_points(winners) + CAUGHT * opponents * len(winners)
    if not top and len(suit) > 1 and suit[0].rank is Rank.TEN:
        points += GUARDED_TEN
    return points
