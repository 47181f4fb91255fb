"""The count that a declarer expects from the cards kept after the talon, added up suit by suit.

It is finer than `hands.worth`, since it allows for which cards the others may hold.
"""

from typing import NamedTuple

from thousand.bots.heuristics.hands import CAUGHT, in_suit
from thousand.engine.cards import Cards, Rank, Suit, card_points
from thousand.engine.marriages import Marriage, marriages_in
from thousand.engine.tricks import may_declare
from thousand.engine.view import View


class Values(NamedTuple):
    """What each feature of a hand adds to its count. Most were fitted to the search's verdicts on gifts."""

    base: float
    # Shares of the points in the tricks that these cards take.
    winner: float
    later_winner: float
    later_winner_in_danger: float  # times the danger: the chance that an opponent has a marriage to declare
    # Points for each.
    guarded_ten: float  # or whichever card is second best in its suit
    nearly_cleared_suit: float  # the winners draw all but one of the others' cards
    extra_trump: float  # a card of a married suit, besides the king and queen
    long_card: float  # a card beyond the second, in a side suit
    unheaded_card: float  # a card of a side suit that has no winner
    loser_in_danger: float  # in a side suit, and times the danger
    no_marriage: float
    no_entry: float  # see `lacks_entry`
    # Shares of a marriage's points.
    safe_marriage: float  # it is declared without losing the lead
    first_marriage: float  # the best of the others
    second_marriage_with_winner: float  # one of the two suits has a winner, to regain the lead
    second_marriage_per_trump: float  # extra trumps also regain it


VALUES = {  # by the number of opponents
    1: Values(
        base=-24,
        winner=1.23,
        later_winner=1.35,
        later_winner_in_danger=-2.9,
        guarded_ten=12,
        nearly_cleared_suit=2,
        extra_trump=15,
        long_card=8.5,
        unheaded_card=-4.3,
        loser_in_danger=-2.2,
        no_marriage=-10,
        no_entry=-30,
        safe_marriage=0.73,
        first_marriage=0.97,
        second_marriage_with_winner=0.37,
        second_marriage_per_trump=0.14,
    ),
    2: Values(
        base=4,
        winner=0.91,
        later_winner=1.15,
        later_winner_in_danger=-2.05,
        guarded_ten=12,
        nearly_cleared_suit=9,
        extra_trump=13,
        long_card=8,
        unheaded_card=-4.4,
        loser_in_danger=-5.6,
        no_marriage=-4,
        no_entry=-100,
        safe_marriage=0.83,
        first_marriage=0.98,
        second_marriage_with_winner=0.64,
        second_marriage_per_trump=0.12,
    ),
}
MARRIED_CHANCE = 0.5  # roughly, that one opponent holds both an unseen king and its queen


class Holding(NamedTuple):
    """One suit of the hand, set against the others' cards of that suit."""

    cards: Cards  # highest first
    theirs: Cards
    winners: Cards  # they win at once
    later_winners: Cards  # they win once the higher cards have been driven out

    @property
    def losers(self) -> int:
        return len(self.cards) - len(self.winners) - len(self.later_winners)


def expected_count(view: View) -> float:
    """The count that good play reaches a little over half the time. The view is from after the gift."""
    opponents = len(view.seating.opponents(view.seat))
    values = VALUES[opponents]
    unseen = view.unseen
    holdings = {suit: _holding(in_suit(view.hand, suit), in_suit(unseen, suit)) for suit in Suit}
    danger = 1 - (1 - MARRIED_CHANCE) ** len(marriages_in(unseen, view.rules))
    married_suits = {marriage.suit for marriage in marriages_in(view.hand, view.rules)}
    count = values.base + _marriage_points(view, holdings, values)
    for suit, holding in holdings.items():
        count += _trick_points(holding, opponents, danger, values)
        if suit in married_suits:
            count += values.extra_trump * _beyond_two(holding)
        else:
            count += _side_suit_points(holding, danger, values)
    return count


def lacks_entry(view: View) -> bool:
    """Whether the declarer may not declare in the first trick, and has no ace to win that trick with."""
    return not may_declare(view.rules, 0) and all(card.rank is not Rank.ACE for card in view.hand)


def _holding(cards: Cards, theirs: Cards) -> Holding:
    """Lead the cards from the top, against one opponent who holds all the rest of the suit."""
    left = list(theirs)
    winners, later_winners = [], []
    has_lost = False
    for card in cards:
        if higher := [other for other in left if other > card]:
            left.remove(min(higher))
            has_lost = True
            continue
        left = left[:-1]
        if has_lost:
            later_winners.append(card)
        else:
            winners.append(card)
    return Holding(cards, theirs, tuple(winners), tuple(later_winners))


def _trick_points(holding: Holding, opponents: int, danger: float, values: Values) -> float:
    def taken_by(cards: Cards) -> int:
        return card_points(cards) + CAUGHT * opponents * len(cards)

    later_share = values.later_winner + values.later_winner_in_danger * danger
    points = values.winner * taken_by(holding.winners) + later_share * taken_by(holding.later_winners)
    if holding.winners:
        if holding.losers and len(holding.theirs) == len(holding.winners) + 1:
            points += values.nearly_cleared_suit
    elif len(holding.cards) > 1 and sum(other > holding.cards[0] for other in holding.theirs) == 1:
        points += values.guarded_ten
    return points


def _side_suit_points(holding: Holding, danger: float, values: Values) -> float:
    points = values.long_card * _beyond_two(holding) + values.loser_in_danger * holding.losers * danger
    if not holding.winners:
        points += values.unheaded_card * len(holding.cards)
    return points


def _marriage_points(view: View, holdings: dict[Suit, Holding], values: Values) -> float:
    marriages = marriages_in(view.hand, view.rules)
    if not marriages:
        return values.no_marriage
    points = 0.0
    risky: list[tuple[Marriage, Holding]] = []  # best first; declaring one of these loses the lead
    for marriage in reversed(marriages):
        if marriage.suit is None or max(marriage.cards) in holdings[marriage.suit].winners:
            points += values.safe_marriage * marriage.points
        else:
            risky.append((marriage, holdings[marriage.suit]))
    if not risky:
        return points
    (first, first_suit), *later = risky
    points += values.first_marriage * first.points
    if lacks_entry(view):
        points += values.no_entry
    if later:
        second, second_suit = later[0]
        share = values.second_marriage_per_trump * (_beyond_two(first_suit) + _beyond_two(second_suit))
        if first_suit.winners or second_suit.winners:
            share += values.second_marriage_with_winner
        points += min(share, 1) * second.points
    return points


def _beyond_two(holding: Holding) -> int:
    return max(len(holding.cards) - 2, 0)
