"""The computer opponents: a view goes in and a move comes out. docs/opponents.md explains them."""

from functools import partial
from random import Random

from thousand.bots.bot import Bot, Strategy
from thousand.bots.threads import use_one_thread
from thousand.bots.thumb import beginner, family

__all__ = ["LEVELS", "create"]

LEVELS = ("easy", "normal", "hard", "expert")


def create(level: str, seed: int | None = None, *, effort: float | None = None) -> Bot:
    """An opponent of one of the LEVELS. The same seed gives the same moves.

    `effort` is for tests: it scales the search (1 is the usual) and lifts the expert's time cap.
    """
    use_one_thread()
    return Bot(_strategy(level, effort), Random(seed))


def _strategy(level: str, effort: float | None) -> Strategy:
    match level:
        case "easy":
            return beginner.choose
        case "normal":
            return family.choose
        case "hard":
            # Imported here because it brings numpy, which the window's own process does without.
            from thousand.bots import counter

            return partial(counter.choose, effort=1.0 if effort is None else effort)
        case "expert":
            from thousand.bots.expert import Expert

            return Expert(effort).choose
    raise ValueError(f"{level!r} is not a level: choose from {', '.join(LEVELS)}")
