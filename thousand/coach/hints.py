"""A hint: the strongest bot's move, a reason for it, and how the other choices compare."""

import math
import time
from dataclasses import replace
from random import Random

from thousand.bots.config import Config
from thousand.bots.threads import use_one_thread
from thousand.coach import reasons
from thousand.coach.advice import Figures, Hint
from thousand.coach.count import count_at
from thousand.coach.drawbacks import drawback
from thousand.coach.facts import fact_against, fact_alike, plain_reason
from thousand.engine.board import Phase
from thousand.engine.moves import Marry, Move, Play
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
        return Hint(legal[0], plain_reason(view, legal[0]) or reasons.OnlyMove())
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
    from thousand.coach.departures import departure
    from thousand.coach.estimates import contrast, for_hint
    from thousand.coach.figures import Comparison, alternatives

    # Compare in fresh deals: those that chose the move are biased in its favour.
    comparison = Comparison.of(view, alternatives(view, config), seed, config, ranked[:2])
    move = ranked[0] if ranked else comparison.best
    count = count_at(view)
    if comparison.best in ranked and comparison.gap(comparison.best, move).is_clear:
        move = comparison.best  # this can happen when the race was cut short
    reason = plain_reason(view, move) or for_hint(comparison, move)
    remark = departure(comparison, count, move, reason) if count else contrast(comparison, move)
    figures = comparison.figures(move)
    is_a_figure = isinstance(reason, reasons.Margin | reasons.Contrast)
    if is_a_figure and (fact := _beside_the_others(view, move, figures)):
        reason, remark = fact, reason
    return Hint(move, reason, None if remark == reason else remark, count, _without_equals(figures, move))


def _without_equals(figures: Figures, move: Move) -> Figures:
    """Drop the figures of moves that are about as good as the advised one, so that only it is marked best.

    Where such a move declares a marriage, leading the same card undeclared is dropped too.
    """
    equals = [worth.move for worth in figures.worths if not worth.loss and worth.move != move]
    equals += [Play(each.card) for each in equals if isinstance(each, Marry) and Play(each.card) != move]
    return replace(figures, worths=tuple(worth for worth in figures.worths if worth.move not in equals))


def _beside_the_others(view: View, move: Move, figures: Figures) -> reasons.Reason | None:
    """What sets this move apart from the most tempting of the worse ones, or else likens it to another."""
    others = sorted((worth for worth in figures.worths if worth.move != move), key=lambda worth: worth.loss)
    found = [drawback(view, worth.move, move) for worth in others if worth.loss]
    for worth in reversed(others):
        if isinstance(move, Play) and isinstance(worth.move, Play):
            compare = fact_against if worth.loss else fact_alike
            found.append(compare(view, move.card, worth.move.card))
    return next(filter(None, found), None)
