"""Finding a seat's costly decisions in a round, judged on what it could know at the time."""

from random import Random

from thousand.coach.advice import Mistake
from thousand.coach.facts import facts
from thousand.engine.moves import Move
from thousand.engine.round import Round
from thousand.engine.view import View

__all__ = ["Mistake", "decisions", "judge"]

SUSPECT = 8  # points lost at first sight that earn a move a closer look
COSTLY = 15  # points lost on that closer look that make it a mistake
CLOSER = 4  # times the work


def decisions(round: Round, seat: int) -> list[int]:
    """The indices into `round.moves` at which this seat had a choice."""
    position, found = round.rewound(0), []
    for index, move in enumerate(round.moves):
        if len(position.view(seat).legal_moves()) > 1:
            found.append(index)
        position = position.play(move)
    return found


def judge(view: View, move: Move, seed: int, effort: float = 1.0) -> Mistake | None:
    """What was wrong with making this move in this view, if it was clearly costly."""
    from thousand.coach.figures import Comparison  # numpy stays out of the window's process

    rng = Random(seed)
    first = Comparison.of(view, [move], rng.getrandbits(64), effort)
    better = first.appraisal.best
    if first.gap(better, move).points < SUSPECT:
        return None
    # The best of many moves is flattered by luck, so it has to prove itself again in fresh deals.
    second = Comparison.of(view, [better, move], rng.getrandbits(64), CLOSER * effort)
    gap = second.gap(better, move)
    if gap.points < COSTLY or not gap.is_clear:
        return None
    shared = {type(fact) for fact in facts(view, move)}
    telling = next((fact for fact in facts(view, better) if type(fact) not in shared), None)
    return Mistake(better, round(gap.points), telling or second.for_review(better, move))
