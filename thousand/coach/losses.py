"""What a decision lost against the expert's choice, judged on what the seat could know.

The player's level is worked out from these losses.
"""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from thousand.bots.config import Config
from thousand.coach.answers import WRONG, costs
from thousand.coach.review import unhurried
from thousand.engine.board import Phase
from thousand.engine.moves import Move
from thousand.engine.round import Round
from thousand.engine.view import View

EFFORT = 0.25  # the noise of one verdict is small beside the spread between rounds
SMALL_LOSS = 1  # a move that loses fewer points at first sight is not measured again
LARGEST_LOSS = 100  # a cap, or one slip with the game at stake would outweigh many rounds


class Loss(NamedTuple):
    points: float
    answers: tuple[Move, ...] = ()  # the right moves, if the one made was costly enough for a puzzle


class Slip(NamedTuple):
    """A decision in a game, and what it lost."""

    points: float
    round_index: int
    position: Round
    move: Move


def points_lost(view: View, move: Move, seed: int, config: Config) -> float:
    """The points that the move lost.

    It is negative if the move proves better: clipping it at 0 would count noise as loss.
    """
    from thousand.coach.figures import Comparison  # numpy stays out of the window's process

    rng = Random(seed)
    # Cards are few enough to try them all. In other phases the search picks its own candidates.
    is_card = view.phase is Phase.PLAY
    moves = view.legal_moves() if is_card else [move]
    ranked = [move] if is_card else []
    first = Comparison.of(view, moves, rng.getrandbits(64), config, ranked)
    better = first.best
    if first.gap(better, move).points < SMALL_LOSS:
        return 0
    # The best of many moves was partly lucky, so the gap is measured again in fresh deals.
    gap = Comparison.of(view, [better, move], rng.getrandbits(64), config, [better]).gap(better, move)
    return max(-LARGEST_LOSS, min(gap.points, LARGEST_LOSS))


def lost_by(view: View, move: Move, seed: int, give_way: Callable[[], None]) -> float:
    """As `points_lost`, for a job in the background."""
    return points_lost(view, move, seed, replace(unhurried(EFFORT), give_way=give_way))


def weigh(view: View, move: Move, seed: int, give_way: Callable[[], None]) -> Loss:
    points = lost_by(view, move, seed, give_way)
    if points < WRONG:
        return Loss(points)
    found = costs(view, seed + 1, replace(unhurried(1), give_way=give_way))
    answers = tuple(other for other, cost in found.items() if cost < WRONG)
    return Loss(points, () if move in answers else answers)
