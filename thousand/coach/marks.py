"""The marks on the cards: best, fine or costly."""

from collections.abc import Sequence

from thousand.coach.advice import COSTLY, Figures, Mark, Mistake
from thousand.coach.consequences import consequence, is_slip
from thousand.coach.equals import are_equal
from thousand.coach.figures import Comparison
from thousand.engine.board import Phase
from thousand.engine.moves import Discard, Give, Marry, Move, Play
from thousand.engine.talon import cards_of

CARD_MOVES = Give, Discard, Play, Marry


def marks_of(comparison: Comparison, best: Move) -> tuple[Mark, ...]:
    """The mark of each card or gift, with the best first."""
    others = [move for move in comparison.appraisal.moves if isinstance(move, CARD_MOVES) and move != best]
    view = comparison.view
    untried = [move for move in view.legal_moves() if move not in comparison.appraisal.moves]
    twins = [Mark(move, "fine") for move in untried if are_equal(view, best, move)]
    return Mark(best, "best"), *twins, *(_mark(comparison, best, move) for move in others)


def figures(comparison: Comparison, best: Move) -> Figures:
    """The mark of each card or gift, if any is costly, and the odds of each amount."""
    if not isinstance(best, CARD_MOVES):  # beside a concession or a redeal, no card is worth marking
        return Figures(amounts=comparison.amounts())
    return if_any_is_costly(marks_of(comparison, best))


def if_any_is_costly(marks: Sequence[Mark]) -> Figures:
    return Figures(tuple(marks) if any(mark.grade == "costly" for mark in marks) else ())


def verdict_figures(comparison: Comparison, mistake: Mistake, made: Move) -> Figures:
    """Only the two moves that it speaks of. If one were marked costly, every other card would look safe."""
    if not isinstance(mistake.better, CARD_MOVES):
        return Figures(amounts=comparison.amounts())
    if cards_of(mistake.better) == cards_of(made):  # the same card, with and without declaring
        return Figures()
    best: list[Move] = [mistake.better]
    if comparison.view.phase is Phase.PLAY:
        others = (move for move in comparison.appraisal.moves if move not in (mistake.better, made))
        best += [move for move in others if comparison.are_alike(mistake.better, move)]
    return Figures((*(Mark(move, "best") for move in best), Mark(made, "chosen")))


def _mark(comparison: Comparison, best: Move, move: Move) -> Mark:
    gap = comparison.gap(best, move)
    if gap.points == 0 and comparison.are_alike(best, move) and not isinstance(move, Give | Discard):
        return Mark(move, "best")
    why = consequence(comparison, best, move) if gap.is_clear else None
    if not why or gap.points < COSTLY:
        return Mark(move, "fine", why)
    return Mark(move, "worse" if is_slip(comparison, best, move) else "costly", why)
