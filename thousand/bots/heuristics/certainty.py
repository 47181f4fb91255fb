"""What the seat on lead can count on, however the unseen cards lie."""

from functools import cache
from typing import NamedTuple

from thousand.bots.heuristics.memory import held_against
from thousand.engine.board import Trick
from thousand.engine.cards import Card, Suit, card_points
from thousand.engine.marriages import marriage_of, marriages_in
from thousand.engine.moves import Marry, Play
from thousand.engine.tricks import may_declare
from thousand.engine.view import View


class SureLine(NamedTuple):
    points: int
    lead: Play | Marry | None = None


def sure_line(view: View) -> SureLine:
    """The most that cashing winners and declaring must add to the seat's count, and the lead that starts it.

    The others are taken to hold every card that could stop it, and to throw their cheapest.
    """
    at_first = frozenset(held_against(view))
    rivals = len(view.seating.opponents(view.seat))

    def caught(won: int, unseen: frozenset[Card]) -> int:
        """The fewest card points that the others can have put into the first `won` tricks."""
        if rivals > 1:
            followed = at_first - unseen
            return card_points(followed) + _cheapest(unseen, rivals * won - len(followed))
        if won == len(view.hand):
            return card_points((*view.unseen, *view.discards))
        return _cheapest(at_first, won)  # a card that would have had to follow may lie aside

    @cache
    def search(hand: frozenset[Card], unseen: frozenset[Card], trump: Suit | None) -> SureLine:
        won = len(view.hand) - len(hand)
        thrown = caught(won, unseen)
        best = SureLine(thrown)
        for lead in _leads(view, hand, len(view.tricks) + won):
            card = lead.card
            points = 0
            now_trump = trump
            if isinstance(lead, Marry):
                points = marriage_of(card).points
                now_trump = trump if marriage_of(card).suit is None else card.suit
            if any(map(Trick(view.trick.seats, (card,), now_trump).beaten_by, unseen)):
                points += thrown
            else:
                drawn = sorted(other for other in unseen if other.suit is card.suit)[:1]
                points += card.points
                points += search(hand - {card}, unseen.difference(drawn), now_trump).points
            if points > best.points:
                best = SureLine(points, lead)
        return best

    return search(frozenset(view.hand), at_first, view.trump)


def _cheapest(cards: frozenset[Card], count: int) -> int:
    return sum(sorted(card.points for card in cards)[:count])


def _leads(view: View, hand: frozenset[Card], tricks_played: int) -> list[Play | Marry]:
    """The highest card of each suit, and any declaration."""
    highest = {card.suit: card for card in sorted(hand)}
    leads: list[Play | Marry] = [Play(card) for card in highest.values()]
    if may_declare(view.rules, tricks_played):
        leads += (
            Marry(card) for marriage in marriages_in(hand, view.rules) for card in sorted(marriage.cards)
        )
    return leads
