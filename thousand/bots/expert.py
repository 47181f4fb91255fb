"""The expert level: the move that wins the search."""

import math
import time
from dataclasses import dataclass
from random import Random

from thousand.bots import counter
from thousand.bots.appraisal import best_move
from thousand.bots.search.study import OutOfTime
from thousand.engine.moves import Move
from thousand.engine.view import View

TIME_CAP = 0.9  # seconds


@dataclass(frozen=True)
class Expert:
    effort: float | None  # None is the usual work, under the time cap

    def choose(self, view: View, rng: Random) -> Move:
        deadline = time.thread_time() + TIME_CAP if self.effort is None else math.inf
        try:
            return best_move(view, rng.getrandbits(64), 1.0 if self.effort is None else self.effort, deadline)
        except OutOfTime:
            return counter.choose(view, rng)
