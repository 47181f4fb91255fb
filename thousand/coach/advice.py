"""What the coach answers with. These cross from the worker process, so they need nothing heavy."""

from dataclasses import dataclass

from thousand.coach.reasons import Reason
from thousand.engine.moves import Move


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: Reason


@dataclass(frozen=True)
class Mistake:
    better: Move
    points: int  # about how much better
    reason: Reason  # for the better move
    percent: int | None = None  # with the game at stake, what it adds to the chance of winning
