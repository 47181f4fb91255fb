"""What every level shares: a bot always answers, and always with a legal move."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from thousand.bots.config import Config
from thousand.engine.errors import IllegalMove
from thousand.engine.moves import Move
from thousand.engine.view import View

Strategy = Callable[[View, Random], Move]

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Bot:
    strategy: Strategy
    rng: Random

    def choose(self, view: View) -> Move:
        """A legal move for the seat whose turn it is. A fault is logged, and `normal` moves instead."""
        legal = view.legal_moves()
        if not legal:
            raise ValueError(f"it is not seat {view.seat}'s turn")
        if len(legal) == 1:
            return legal[0]
        try:
            return _checked(self.strategy(view, self.rng), legal)
        except Exception:
            from thousand.bots import normal

            _log.exception("A bot failed, and plays as normal does instead, in %r", view)
            return _checked(normal.choose(view, self.rng, Config()), legal)


def _checked(move: Move, legal: list[Move]) -> Move:
    if move not in legal:
        raise IllegalMove(f"a bot chose the illegal '{move}'")
    return move
