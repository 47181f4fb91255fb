"""A hint: the strongest bot's move, and a reason for it."""

import math
from random import Random

from thousand.bots.config import Config
from thousand.bots.threads import use_one_thread
from thousand.coach.advice import Hint
from thousand.coach.facts import plain_reason
from thousand.engine.board import Phase
from thousand.engine.moves import Bid, Move
from thousand.engine.view import View

__all__ = ["Hint", "hint"]


FIGURES_TIME = 0.4  # seconds of processor time for the reason, after the expert's own for the move
GLANCE = 0.1  # the share of the work that is done, with no limit, if that is not enough


def hint(view: View, seed: int, effort: float = 1.0) -> Hint:
    """For the seat whose turn it is. `effort` scales the work, and a seed repeats unless time runs out."""
    use_one_thread()
    # These bring numpy, which stays out of the window's process.
    from thousand.bots import expert
    from thousand.bots.search.decision import OutOfTime

    legal = view.legal_moves()
    if not legal:
        raise ValueError(f"it is not seat {view.seat}'s turn")
    ranked = legal if len(legal) == 1 else expert.preferences(view, Random(seed), Config(effort=effort))
    if reason := plain_reason(view, ranked[0]):
        return Hint(ranked[0], reason)
    try:
        return _with_figures(view, ranked, abs(seed), Config(effort=effort, time_limit=FIGURES_TIME))
    except OutOfTime:
        return _with_figures(view, ranked, abs(seed), Config(effort=GLANCE * effort, time_limit=math.inf))


def _with_figures(view: View, ranked: list[Move], seed: int, config: Config) -> Hint:
    from thousand.coach.figures import Comparison

    # Fresh deals: in the ones that chose the move, it has had more than its share of luck.
    comparison = Comparison.of(view, _alternatives(view), seed, config, ranked)
    return Hint(ranked[0], comparison.for_hint(ranked[0]))


def _alternatives(view: View) -> list[Move]:
    """The moves that a player would ask about, whether or not the expert thinks them worth a look."""
    legal = view.legal_moves()
    if view.phase is Phase.AUCTION:
        return [move for move in legal if not isinstance(move, Bid) or move in legal[:2]]
    return legal if view.phase in (Phase.DARK_CHOICE, Phase.PLAY) else []
