"""A hint: the strongest bot's move, and a reason for it."""

from thousand import bots
from thousand.coach.advice import Hint
from thousand.coach.facts import plain_reason
from thousand.engine.board import Phase
from thousand.engine.moves import Bid, Concede, Give, Move
from thousand.engine.view import View

__all__ = ["Hint", "hint"]


def hint(view: View, seed: int, effort: float = 1.0) -> Hint:
    """For the seat whose turn it is. The same view and seed give the same hint; `effort` scales the work."""
    move = bots.create("expert", seed, effort=effort).choose(view)
    from thousand.coach.figures import Comparison  # numpy stays out of the window's process

    # The expert plays on in contracts that it would pay to give up, and the person need not.
    may_concede = isinstance(move, Give) and Concede() in view.legal_moves()
    if not may_concede and (reason := plain_reason(view, move)):
        return Hint(move, reason)
    # Fresh deals: in the ones that chose the move, it has had more than its share of luck.
    comparison = Comparison.of(view, [move, *_alternatives(view)], abs(seed), effort)
    if may_concede and comparison.gap(Concede(), move).is_clear:
        move = Concede()
    return Hint(move, plain_reason(view, move) or comparison.for_hint(move))


def _alternatives(view: View) -> list[Move]:
    """The moves that a player would ask about, whether or not the expert thinks them worth a look."""
    legal = view.legal_moves()
    if view.phase is Phase.AUCTION:
        return [move for move in legal if not isinstance(move, Bid) or move in legal[:2]]
    return legal if view.phase is Phase.PLAY else []
