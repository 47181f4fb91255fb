"""A hint: the strongest bot's move, a reason for it, and how the other choices compare."""

import math
import time
from random import Random

from thousand.bots.config import Config
from thousand.bots.threads import use_one_thread
from thousand.coach import reasons
from thousand.coach.advice import Hint
from thousand.coach.facts import facts
from thousand.engine.board import Phase
from thousand.engine.moves import Move, Redeal
from thousand.engine.view import View

__all__ = ["Hint", "hint"]

# Deadlines, in seconds of processor time from the start. The rest of one second is left for a quick look.
MOVE_TIME = 0.28
FIGURES_TIME = 0.58
FIGURES_EFFORT = 0.5  # the share of an appraisal's usual work
QUICK_EFFORT = 0.15  # the share that is done instead, with no deadline, if time runs out


def hint(view: View, seed: int, effort: float = 1.0) -> Hint:
    """A hint for the seat to move.

    `effort` scales the work. The same seed gives the same hint, unless time runs out.
    """
    use_one_thread()
    # Imported late, to keep numpy out of the window's process.
    from thousand.bots.appraisal import ranking
    from thousand.bots.search.decision import OutOfTime

    legal = view.legal_moves()
    if not legal:
        raise ValueError(f"it is not seat {view.seat}'s turn")
    if len(legal) == 1 or view.phase is Phase.TAKING:
        return Hint(legal[0], next(facts(view, legal[0])))
    began = time.thread_time()
    try:
        ranked = ranking(view, Random(seed).getrandbits(64), Config(effort=effort, time_limit=MOVE_TIME))
    except OutOfTime:
        ranked = []
    left = FIGURES_TIME - (time.thread_time() - began)
    try:
        return _explained(view, ranked, abs(seed), Config(effort=FIGURES_EFFORT * effort, time_limit=left))
    except OutOfTime:
        return _explained(view, ranked, abs(seed), Config(effort=QUICK_EFFORT * effort, time_limit=math.inf))


def _explained(view: View, ranked: list[Move], seed: int, config: Config) -> Hint:
    from thousand.coach import calls
    from thousand.coach.card_hints import card_hint, plainest
    from thousand.coach.figures import Comparison, alternatives
    from thousand.coach.marks import CARD_MOVES, figures
    from thousand.coach.taught import as_taught, beside_the_count

    # Compare in fresh deals: those that chose the move are biased in its favour.
    comparison = Comparison.of(view, alternatives(view, config), seed, config, ranked[:2]).evened()
    move = ranked[0] if ranked else comparison.best
    if comparison.gap(comparison.best, move).is_clear and comparison.best in ranked:
        move = comparison.best  # this can happen when the race was cut short
    if isinstance(move, CARD_MOVES):
        return card_hint(comparison, plainest(comparison, move))
    move = as_taught(comparison, move)
    reason, odds = calls.for_hint(comparison, move)
    count, aside = (None, None) if move == Redeal() else beside_the_count(view, odds)
    return Hint(
        move,
        reason or reasons.CloseCall(),
        odds,
        None if aside == reason else aside,
        count,
        figures(comparison, move),
    )
