"""Judging the cards that may be played."""

import numpy as np

from thousand.bots.model import instinct
from thousand.bots.model.places import place_of
from thousand.bots.search.outcomes import judge, ranked
from thousand.bots.search.race import Lap
from thousand.bots.search.study import Study, Verdicts
from thousand.bots.search.worlds import imagine
from thousand.engine.moves import Marry, Move, Play


class Tricks:
    laps = (Lap(90), Lap(240, 4), Lap(500, 3), Lap(900, 2))
    trial = 350

    def __init__(self, study: Study) -> None:
        self.study, self.merits = study, instinct.card_merits(study.view, study.network)

    def candidates(self) -> list[Move]:
        return [*ranked(self.merits)]

    def verdicts(self, moves: list[Move], worlds: int) -> Verdicts:
        plays = [move for move in moves if isinstance(move, Play | Marry)]
        size = self.study.worlds(worlds)
        tables = imagine(self.study, size).repeated(len(plays))
        tables.play(
            np.repeat([place_of(move.card) for move in plays], size),
            declare=np.repeat([isinstance(move, Marry) for move in plays], size),
        )
        return judge(self.study, plays, tables, self.merits)
