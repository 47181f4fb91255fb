"""The choice between two talons, which nobody has seen."""

import numpy as np

from thousand.bots.search.decision import Decision, Verdict, Verdicts
from thousand.bots.search.race import Lap
from thousand.engine.moves import Move


class Talons:
    laps: tuple[Lap, ...] = ()
    appraisal_worlds = 1

    def __init__(self, decision: Decision) -> None:
        self.decision = decision

    def candidates(self) -> list[Move]:
        legal = self.decision.view.legal_moves()
        return [legal[index] for index in self.decision.rng.permutation(len(legal))]

    def verdicts(self, moves: list[Move], worlds: int) -> Verdicts:
        return dict.fromkeys(moves, Verdict(np.zeros(worlds), 0.0))
