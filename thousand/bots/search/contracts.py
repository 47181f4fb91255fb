"""Judging the contracts that the declarer may name."""

import numpy as np

from thousand.bots.search.plans import planned_contract
from thousand.bots.search.race import Lap
from thousand.bots.search.stakes import Stakes
from thousand.bots.search.study import Study, Verdict, Verdicts
from thousand.bots.search.worlds import imagine
from thousand.engine.moves import Contract, Move


class Contracts:
    laps = (Lap(300), Lap(900))
    trial = 400

    def __init__(self, study: Study) -> None:
        self.study = study

    def candidates(self) -> list[Move]:
        planned = planned_contract(self.study)
        contracts = [move for move in self.study.view.legal_moves() if isinstance(move, Contract)]
        return [*sorted(contracts, key=lambda move: abs(move.amount - planned))]

    def verdicts(self, moves: list[Move], worlds: int) -> Verdicts:
        """Each world is played once, for the first contract, and its count is held against them all."""
        seat, stakes = self.study.view.seat, Stakes.of(self.study.view)
        contracts = [move for move in moves if isinstance(move, Contract)]
        tables = imagine(self.study, self.study.worlds(worlds))
        tables.contract[:] = contracts[0].amount
        self.study.play_on(tables)
        counts, defence = tables.counts[:, 0], stakes.defended(seat, tables.counts, tables.tricks)
        judged: Verdicts = {}
        for move in contracts:
            made = counts >= move.amount
            values = stakes.declared(seat, np.full(len(tables), move.amount), made) + defence
            judged[move] = Verdict(values, float(made.mean()))
        return judged
