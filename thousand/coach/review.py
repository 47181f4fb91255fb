"""Whether a decision was costly, judged on what the seat could know at the time.

Each function imports the comparison for itself, since numpy stays out of the window's process.
"""

import math
from collections.abc import Sequence
from random import Random

from thousand.bots.config import Config
from thousand.coach import reasons
from thousand.coach.advice import Assessment, Figures, Mistake
from thousand.coach.drawbacks import plain_case
from thousand.engine.board import Phase
from thousand.engine.moves import Move
from thousand.engine.view import View

__all__ = ["Mistake", "assess", "judge", "why"]

SUSPECT = 8  # points lost at first sight that earn a move a closer look
CLOSER = 4  # the closer look does this many times the work


def judge(view: View, move: Move, seed: int, effort: float = 1.0) -> Mistake | None:
    """What was wrong with making this move in this view, if it was clearly costly."""
    return _assessed(view, move, [], seed, effort).mistake


def assess(view: View, move: Move, seed: int, effort: float = 1.0) -> Assessment:
    """As `judge`, with the figures for every other choice."""
    from thousand.coach.figures import alternatives

    return _assessed(view, move, alternatives(view, unhurried(effort)), seed, effort)


def why(view: View, better: Move, made: Move, seed: int, effort: float = 1.0) -> Mistake:
    """What speaks for one move against another, however small the gap."""
    from thousand.coach.figures import Comparison
    from thousand.coach.mistakes import case_against

    comparison = Comparison.of(view, [better, made], seed, unhurried(CLOSER * effort))
    points = round(comparison.gap(better, made).points)
    plain = plain_case(view, better, made)[-1:] or (reasons.BetterOnAverage(),)
    return case_against(comparison, better, made) or Mistake(better, points, plain)


def unhurried(effort: float) -> Config:
    """A config with no time limit, so that a verdict does not depend on the machine's speed."""
    return Config(effort=effort, time_limit=math.inf)


def _assessed(view: View, move: Move, others: Sequence[Move], seed: int, effort: float) -> Assessment:
    from thousand.coach.card_hints import plainest
    from thousand.coach.conceding import odds_of_the_bid
    from thousand.coach.figures import Comparison
    from thousand.coach.marks import figures, verdict_figures
    from thousand.coach.mistakes import gifts_between, mistake_in, waste_in
    from thousand.coach.taught import as_taught

    rng = Random(seed)
    comparison = Comparison.of(view, [move, *others], rng.getrandbits(64), unhurried(effort)).evened()
    at_the_gifts = odds_of_the_bid(comparison) if comparison.best_gift else None
    better = plainest(comparison, as_taught(comparison, comparison.best))
    waste = waste_in(comparison, move)
    if comparison.gap(better, move).points < SUSPECT:
        return Assessment(None, figures(comparison, move), waste, at_the_gifts)
    # The best of many moves was partly lucky, so the gap is measured again in fresh deals.
    moves = [
        better,
        move,
        *gifts_between(view, better, move),
        *(others if view.phase is not Phase.GIVING else ()),
    ]
    comparison = Comparison.of(view, moves, rng.getrandbits(64), unhurried(CLOSER * effort)).evened()
    if mistake := mistake_in(comparison, better, move):
        return Assessment(mistake, verdict_figures(comparison, mistake, move), None, at_the_gifts)
    return Assessment(None, Figures(amounts=comparison.amounts()), waste, at_the_gifts)
