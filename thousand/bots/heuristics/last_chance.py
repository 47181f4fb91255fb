"""Stops a declarer who seems sure to fail from breaking a marriage that could still make the contract."""

from thousand.engine.cards import card_points
from thousand.engine.counts import makes_contract
from thousand.engine.marriages import marriage_of, marriages_in, married_cards
from thousand.engine.moves import Move, Play
from thousand.engine.view import View


def breaks_last_chance(view: View, move: Move) -> bool:
    """Whether this move breaks, without declaring it, a marriage that could still make the contract.

    The move may still be right if the contract can be made without the marriage. Only a search can tell.
    """
    if view.seat != view.declarer or view.contract_made or not isinstance(move, Play):
        return False
    married = married_cards(view.hand, view.rules)
    # Besides the marriage, the hand needs one card for this trick and another to win the lead.
    if move.card not in married or len(view.hand) < len(marriage_of(move.card).cards) + 2:
        return False
    to_be_won = card_points((*view.hand, *view.unseen, *view.trick.cards))
    to_declare = sum(marriage.points for marriage in marriages_in(view.hand, view.rules))
    return makes_contract(view.count(view.seat) + to_be_won + to_declare, view.contract, view.rules)
