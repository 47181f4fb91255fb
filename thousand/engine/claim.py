"""Whether the seat on lead is sure of every remaining trick, however the unseen cards lie."""

from functools import cache

from thousand.engine.board import Phase, Trick
from thousand.engine.cards import Card, Suit
from thousand.engine.marriages import marriage_of, married_cards
from thousand.engine.moves import Marry, Play
from thousand.engine.tricks import may_declare
from thousand.engine.view import View

Leads = tuple[Play | Marry, ...]


def sure_leads(view: View) -> Leads | None:
    """Leads that win all the rest and declare every marriage in hand, or None if there are none.

    It assumes the worst: that one opponent holds all the unseen cards of a suit and follows with the lowest,
    and that any outstanding trump can ruff. So a claim is never wrong, and never gives up a marriage.
    """
    if view.phase is not Phase.PLAY or view.turn != view.seat or view.trick.cards:
        return None

    @cache
    def search(hand: frozenset[Card], unseen: frozenset[Card], trump: Suit | None) -> Leads | None:
        if not hand:
            return ()
        married = married_cards(hand, view.rules)
        tricks_played = len(view.tricks) + len(view.hand) - len(hand)
        for card in sorted(hand, reverse=True):
            lead: Play | Marry = Play(card)
            now_trump = trump
            if card in married:
                if not may_declare(view.rules, tricks_played):
                    continue
                lead = Marry(card)
                now_trump = trump if marriage_of(card).suit is None else card.suit
            if any(map(Trick(view.trick.seats, (card,), now_trump).beaten_by, unseen)):
                continue
            drawn = sorted(other for other in unseen if other.suit is card.suit)[:1]
            rest = search(hand - {card}, unseen.difference(drawn), now_trump)
            if rest is not None:
                return (lead, *rest)
        return None

    return search(frozenset(view.hand), frozenset(view.unseen), view.trump)
