"""When the rest of a round may be played out for the person, who is then not judged on those cards."""

from thousand.bots.levels import move_for
from thousand.coach.dead_play import may_head_a_trick, nothing_matters
from thousand.engine.board import Phase
from thousand.engine.moves import Move, Redeal
from thousand.engine.outlook import contract_outcome, result_between
from thousand.engine.round import Round
from thousand.engine.seats import Seat
from thousand.engine.view import View

LEVEL, SEED = "normal", 0  # who plays the cards; the same view always gets the same card


def is_settled(view: View) -> bool:
    """Whether this seat's own score is certain, and no contract and no win hangs on its cards."""
    if view.phase is not Phase.PLAY or view.to_move != view.seat or Redeal() in view.legal_moves():
        return False
    if nothing_matters(view):
        return True
    if contract_outcome(view) is None or (may_head_a_trick(view) and _a_trick_would_count(view)):
        return False
    best, worst = result_between(view)
    # An opponent who climbs on to the barrel may push this seat off it.
    return best.winners == worst.winners and best.standings[view.seat] == worst.standings[view.seat]


def _a_trick_would_count(view: View) -> bool:
    standing = view.standings[view.seat]
    if standing.on_barrel(view.rules):
        return False
    fears_a_bolt = view.rules.bolts and not view.tricks_won(view.seat)
    return fears_a_bolt or not (view.declarer == view.seat or standing.locked(view.rules))


def own_choices(played: Round, seat: Seat) -> list[tuple[Round, Move]]:
    """The seat's choices, less those at the end that were played out for it.

    A record does not say who chose a card. So these are known by being just what `LEVEL` plays from a settled
    position on, and a person who plays the same cards by hand is not judged on them either.
    """
    choices = list(played.choices(seat))
    kept = len(choices)
    for index in reversed(range(len(choices))):
        position, move = choices[index]
        view = position.view(seat)
        if view.phase is not Phase.PLAY or move != move_for(LEVEL, "even", view, SEED):
            break
        if is_settled(view):
            kept = index
    return choices[:kept]
