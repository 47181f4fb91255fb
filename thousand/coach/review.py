"""Whether a decision was costly, judged on what the seat could know at the time."""

import math
from random import Random

from thousand.bots.config import Config
from thousand.coach.advice import Mistake
from thousand.coach.facts import facts
from thousand.engine.moves import Move
from thousand.engine.view import View

__all__ = ["Mistake", "judge"]

SUSPECT = 8  # points lost at first sight that earn a move a closer look
COSTLY = 15  # points lost on that closer look that make it a mistake
CLOSER = 4  # times the work


def judge(view: View, move: Move, seed: int, effort: float = 1.0) -> Mistake | None:
    """What was wrong with making this move in this view, if it was clearly costly."""
    from thousand.coach.figures import Comparison  # numpy stays out of the window's process

    rng = Random(seed)
    first = Comparison.of(view, [move], rng.getrandbits(64), unhurried(effort))
    better = first.best
    if first.gap(better, move).points < SUSPECT:
        return None
    # The best of many moves is flattered by luck, so it has to prove itself again in fresh deals.
    second = Comparison.of(view, [better, move], rng.getrandbits(64), unhurried(CLOSER * effort))
    gap = second.gap(better, move)
    percent = second.percent(gap)
    if gap.points < COSTLY or not gap.is_clear or percent == 0:
        return None
    shared = {type(fact) for fact in facts(view, move)}
    telling = next((fact for fact in facts(view, better) if type(fact) not in shared), None)
    return Mistake(better, round(gap.points), telling or second.for_review(better, move), percent)


def unhurried(effort: float) -> Config:
    """Nobody waits on a review, and a verdict should not depend on the machine."""
    return Config(effort=effort, time_limit=math.inf)
