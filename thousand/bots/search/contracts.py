"""Judging the contracts that the declarer may name."""

import numpy as np

from thousand.bots import endgame
from thousand.bots.heuristics.certainty import sure_line
from thousand.bots.search.decision import Decision, Verdict, Verdicts
from thousand.bots.search.plans import planned_contract
from thousand.bots.search.race import Lap
from thousand.bots.search.stakes import PlayedOut, Stakes
from thousand.bots.search.worlds import imagine
from thousand.engine.counts import count_needed, makes_contract
from thousand.engine.moves import Contract, Move


class Contracts:
    laps = (Lap(300), Lap(900))
    appraisal_worlds = 400

    def __init__(self, decision: Decision) -> None:
        self.decision = decision

    def candidates(self) -> list[Move]:
        """Leaves out contracts below one that is certain, and those that would add no more to the total."""
        view = self.decision.view
        planned = planned_contract(self.decision)
        legal = [move.amount for move in view.legal_moves() if isinstance(move, Contract)]
        amounts = endgame.worthwhile(view, legal)
        sure = sure_line(view).points
        least = max((amount for amount in amounts if makes_contract(sure, amount, view.rules)), default=0)
        nearest_first = sorted(amounts, key=lambda amount: abs(amount - planned))
        return [Contract(amount) for amount in nearest_first if amount >= least]

    def verdicts(self, moves: list[Move], worlds: int) -> Verdicts:
        """Each world is played once, for the first contract. Its count is used to judge every contract."""
        view = self.decision.view
        contracts = [move for move in moves if isinstance(move, Contract)]
        batch = imagine(self.decision, self.decision.worlds(worlds))
        batch.target[:] = count_needed(contracts[0].amount, view.rules)
        self.decision.play_on(batch)
        played = PlayedOut(Stakes.of(view), view.seat, batch.counts, batch.tricks)
        judged: Verdicts = {}
        for move in contracts:
            amounts = np.full(len(batch), move.amount)
            judged[move] = Verdict(played.worth(amounts), float(played.made(amounts).mean()))
        return judged
