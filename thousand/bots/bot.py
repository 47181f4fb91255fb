"""What every level shares: it always answers, and always legally."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from thousand.engine.moves import Move
from thousand.engine.view import View

Strategy = Callable[[View, Random], Move]

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Bot:
    strategy: Strategy
    rng: Random

    def choose(self, view: View) -> Move:
        """A legal move for the seat whose turn it is. A fault in the strategy is logged, not raised."""
        legal = view.legal_moves()
        if not legal:
            raise ValueError(f"it is not seat {view.seat}'s turn")
        if len(legal) == 1:
            return legal[0]
        try:
            move = self.strategy(view, self.rng)
        except Exception:
            _log.exception("A bot failed, and plays '%s' instead, in %r", legal[0], view)
            return legal[0]
        if move not in legal:
            _log.error("A bot chose the illegal '%s', and plays '%s' instead, in %r", move, legal[0], view)
            return legal[0]
        return move
