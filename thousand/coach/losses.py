"""What a decision lost against the expert's choice, on what the seat could know. A level is made of these."""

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
TRIFLE = 1  # points lost at first sight that are not worth measuring
MOST = 100  # points; or one slip with the game at stake would outweigh a whole evening


class Loss(NamedTuple):
    points: float
    answers: tuple[Move, ...] = ()  # if the move was costly enough for a puzzle, those that solve it


class Slip(NamedTuple):
    """A decision in a game, and what it lost."""

    points: float
    round_index: int
    position: Round
    move: Move


def points_lost(view: View, move: Move, seed: int, config: Config) -> float:
    """Negative when the move proves the better one: rounding that up would count noise as loss."""
    from thousand.coach.figures import Comparison  # numpy stays out of the window's process

    rng = Random(seed)
    # The cards are few enough to try them all at once. Of other moves the search picks its own.
    moves, ranked = (view.legal_moves(), [move]) if view.phase is Phase.PLAY else ([move], [])
    first = Comparison.of(view, moves, rng.getrandbits(64), config, ranked)
    better = first.best
    if first.gap(better, move).points < TRIFLE:
        return 0
    # The best of many moves is flattered by luck, so the gap is measured in fresh deals.
    gap = Comparison.of(view, [better, move], rng.getrandbits(64), config, [better]).gap(better, move)
    return max(-MOST, min(gap.points, MOST))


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
