"""Judging the contracts that the declarer may name."""

import numpy as np

from thousand.bots.search.decision import Decision, Verdict, Verdicts
from thousand.bots.search.plans import planned_contract
from thousand.bots.search.race import Lap
from thousand.bots.search.stakes import Stakes
from thousand.bots.search.worlds import imagine
from thousand.engine.counts import count_needed
from thousand.engine.moves import Contract, Move


class Contracts:
    laps = (Lap(300), Lap(900))
    trial = 400

    def __init__(self, decision: Decision) -> None:
        self.decision = decision

    def candidates(self) -> list[Move]:
        planned = planned_contract(self.decision)
        contracts = [move for move in self.decision.view.legal_moves() if isinstance(move, Contract)]
        return [*sorted(contracts, key=lambda move: abs(move.amount - planned))]

    def verdicts(self, moves: list[Move], worlds: int) -> Verdicts:
        """Each world is played once, for the first contract, and its count is held against them all."""
        seat, stakes = self.decision.view.seat, Stakes.of(self.decision.view)
        contracts = [move for move in moves if isinstance(move, Contract)]
        batch = imagine(self.decision, self.decision.worlds(worlds))
        batch.contract[:] = contracts[0].amount
        self.decision.play_on(batch)
        counts, defence = batch.counts[:, 0], stakes.defended(seat, batch.counts, batch.tricks)
        judged: Verdicts = {}
        for move in contracts:
            made = counts >= count_needed(move.amount, stakes.rules)
            values = stakes.declared(seat, np.full(len(batch), move.amount), made) + defence
            judged[move] = Verdict(values, float(made.mean()))
        return judged
