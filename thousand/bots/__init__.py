"""The computer opponents: a view goes in and a move comes out. docs/develop/opponents.md explains them."""

import math

from thousand.bots.bot import Bot
from thousand.bots.config import Config
from thousand.bots.levels import LEVELS, configured

__all__ = ["LEVELS", "create"]


def create(level: str, seed: int | None = None, *, effort: float | None = None) -> Bot:
    """An opponent of one of the LEVELS. The same seed gives the same moves.

    `effort` is for tests: it scales the search (1 is the usual) and lifts the expert's time limit.
    """
    return configured(level, Config() if effort is None else Config(effort=effort, time_limit=math.inf), seed)
