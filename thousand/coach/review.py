"""Whether a decision was costly, judged on what the seat could know at the time.

Each function imports the comparison for itself, since numpy stays out of the window's process.
"""

import math
from collections.abc import Iterable, Sequence
from random import Random

from thousand.bots.config import Config
from thousand.coach.advice import Assessment, Figures, Mistake, Odds
from thousand.coach.drawbacks import plain_case
from thousand.engine.moves import Discard, Give, Move
from thousand.engine.outlook import was_forced
from thousand.engine.view import View

__all__ = ["Mistake", "assess", "bad_luck", "judge", "why"]

SUSPECT = 8  # points lost at first sight that earn a move a closer look
COSTLY = 15  # points lost on that closer look that make it a mistake
CLOSER = 4  # the closer look does this many times the work
HOPELESS = 2  # a contract is hopeless with at most this many chances in 10


def judge(view: View, move: Move, seed: int, effort: float = 1.0) -> Mistake | None:
    """What was wrong with making this move in this view, if it was clearly costly."""
    return _assessed(view, move, [], seed, effort).mistake


def assess(view: View, move: Move, seed: int, effort: float = 1.0) -> Assessment:
    """As `judge`, with the figures for every other choice."""
    from thousand.coach.figures import alternatives

    return _assessed(view, move, alternatives(view, unhurried(effort)), seed, effort)


def why(view: View, better: Move, made: Move, seed: int, effort: float = 1.0) -> Mistake:
    """What speaks for one move against another, however small the gap."""
    return _closer_look(view, better, made, [], seed, effort)[0]


def bad_luck(ended: View, assessments: Iterable[Assessment]) -> Odds | None:
    """The odds of the seat's contract, if it failed, was forced, and was hopeless once the talon was seen."""
    if not ended.scored or ended.contract_made or not was_forced(ended):
        return None
    return next((each.hopeless for each in assessments if each.hopeless), None)


def unhurried(effort: float) -> Config:
    """A config with no time limit, so that a verdict does not depend on the machine's speed."""
    return Config(effort=effort, time_limit=math.inf)


def _assessed(view: View, move: Move, others: Sequence[Move], seed: int, effort: float) -> Assessment:
    from thousand.coach.figures import Comparison

    rng = Random(seed)
    first = Comparison.of(view, [move, *others], rng.getrandbits(64), unhurried(effort))
    chances = [
        round(10 * first.chance(gift)) for gift in first.appraisal.moves if isinstance(gift, Give | Discard)
    ]
    hopeless = Odds(view.contract, max(chances)) if chances and max(chances) <= HOPELESS else None
    if first.gap(first.best, move).points < SUSPECT:
        return Assessment(None, first.figures(first.best), hopeless)
    # The best of many moves was partly lucky, so the gap is measured again in fresh deals.
    mistake, figures, is_clear = _closer_look(view, first.best, move, others, rng.getrandbits(64), effort)
    return Assessment(mistake if is_clear and mistake.points >= COSTLY else None, figures, hopeless)


def _closer_look(
    view: View, better: Move, made: Move, others: Sequence[Move], seed: int, effort: float
) -> tuple[Mistake, Figures, bool]:
    """The case against a move, the figures for all of them, and whether the gap is beyond the noise."""
    from thousand.coach.estimates import for_review
    from thousand.coach.figures import Comparison

    comparison = Comparison.of(view, [better, made, *others], seed, unhurried(CLOSER * effort))
    gap = comparison.gap(better, made)
    estimate = for_review(comparison, better, made)
    mistake = Mistake(
        better, round(gap.points), (*plain_case(view, better, made), estimate), comparison.percent(gap)
    )
    return mistake, comparison.figures(better), comparison.worth(made, better).loss > 0
