"""Whether a seat's remaining cards can still change anything on the score sheet."""

from thousand.engine.board import Phase
from thousand.engine.marriages import marriages_in
from thousand.engine.moves import Redeal
from thousand.engine.outlook import contract_outcome
from thousand.engine.seats import Seat
from thousand.engine.view import View


def nothing_matters(view: View) -> bool:
    """True only if every way of playing them gives every player the same score, however the cards lie."""
    if view.phase is not Phase.PLAY or Redeal() in view.legal_moves():
        return False
    if len(view.hand) <= 1:
        return True
    if view.to_move != view.seat:
        return False
    if len(view.hand) == 2 and not view.has_choice:
        return True
    playing, opponents = view.seating.playing, view.seating.opponents(view.seat)
    if may_head_a_trick(view):
        bolt_at_stake = view.rules.bolts and not all(map(view.tricks_won, playing))
        return not (bolt_at_stake or any(_count_matters(view, seat) for seat in playing))
    # This seat cannot affect who wins a trick. It only chooses which opponent gets which card.
    makes_no_difference = len(opponents) == 1 or len({card.points for card in view.hand}) == 1
    return makes_no_difference or not any(_count_matters(view, seat) for seat in opponents)


def may_head_a_trick(view: View) -> bool:
    """Whether a card of this hand could be winning a trick, even briefly.

    That can change what the next player must play.
    """
    if not view.trick.cards or any(map(view.trick.beaten_by, view.hand)):
        return True
    unseen = view.unseen
    trumps = {view.trump, *(marriage.suit for marriage in marriages_in(unseen, view.rules))}
    return any(
        card.rank > led.rank if card.suit is led.suit else card.suit in trumps
        for card in view.hand
        for led in unseen
    )


def _count_matters(view: View, seat: Seat) -> bool:
    if seat == view.declarer:
        return contract_outcome(view) is None
    standing = view.standings[seat]
    return not (standing.on_barrel(view.rules) or standing.locked(view.rules))
