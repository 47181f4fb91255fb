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

# In seconds of processor time from the start, which leaves enough of one second for a glance.
MOVE_TIME = 0.28
FIGURES_TIME = 0.58
FIGURES = 0.5  # the share of an appraisal's usual work
GLANCE = 0.15  # the share that is done, with no limit, if there was no time for that


def hint(view: View, seed: int, effort: float = 1.0) -> Hint:
    """For the seat whose turn it is. `effort` scales the work, and a seed repeats unless time runs out."""
    use_one_thread()
    # These bring numpy, which stays out of the window's process.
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
        return _explained(view, ranked, abs(seed), Config(effort=FIGURES * effort, time_limit=left))
    except OutOfTime:
        return _explained(view, ranked, abs(seed), Config(effort=GLANCE * effort, time_limit=math.inf))


def _explained(view: View, ranked: list[Move], seed: int, config: Config) -> Hint:
    from thousand.coach.departures import departure
    from thousand.coach.estimates import contrast, for_hint
    from thousand.coach.figures import Comparison, alternatives

    # Fresh deals: in the ones that chose the move, it has had more than its share of luck.
    comparison = Comparison.of(view, alternatives(view, config), seed, config, ranked[:2])
    move, count = next(iter(ranked), comparison.best), count_at(view)
    if comparison.best in ranked and comparison.gap(comparison.best, move).is_clear:
        move = comparison.best  # as it may be when the race was cut short
    reason = plain_reason(view, move) or for_hint(comparison, move)
    remark = departure(comparison, count, move, reason) if count else contrast(comparison, move)
    figures = comparison.figures(move)
    is_a_figure = isinstance(reason, reasons.Margin | reasons.Contrast)
    if is_a_figure and (fact := _beside_the_others(view, move, figures)):
        reason, remark = fact, reason
    return Hint(move, reason, None if remark == reason else remark, count, _marking_one(figures, move))


def _marking_one(figures: Figures, move: Move) -> Figures:
    """What does about as well as the advised move goes unmarked, and so does its card led undeclared."""
    equals = [worth.move for worth in figures.worths if not worth.loss and worth.move != move]
    equals += [Play(each.card) for each in equals if isinstance(each, Marry) and Play(each.card) != move]
    return replace(figures, worths=tuple(worth for worth in figures.worths if worth.move not in equals))


def _beside_the_others(view: View, move: Move, figures: Figures) -> reasons.Reason | None:
    """What sets this move apart from the most tempting of the worse ones, or else likens it to another."""
    others = sorted((worth for worth in figures.worths if worth.move != move), key=lambda worth: worth.loss)
    found = [drawback(view, worth.move, move) for worth in others if worth.loss]
    found += [
        (fact_against if worth.loss else fact_alike)(view, move.card, worth.move.card)
        for worth in reversed(others)
        if isinstance(move, Play) and isinstance(worth.move, Play)
    ]
    return next(filter(None, found), None)
