"""Judging the gifts or the cards laid away, and the ways out that the rules allow in their place."""

import numpy as np

from thousand.bots.model import policy
from thousand.bots.model.places import place_of, players_of
from thousand.bots.search.decision import Decision, Verdict, Verdicts
from thousand.bots.search.outcomes import judge, ranked, redealt
from thousand.bots.search.plans import named_contracts, planned_contract
from thousand.bots.search.race import Lap
from thousand.bots.search.stakes import Stakes
from thousand.bots.search.worlds import imagine
from thousand.engine.counts import count_needed
from thousand.engine.moves import Concede, Discard, Give, Move, Redeal
from thousand.engine.talon import parted_with

MOST_CANDIDATES = 24  # how many of the network's favourite gifts are searched
LAPS = {  # by the number who hold cards
    2: (Lap(33), Lap(132, 8), Lap(264, 3)),
    3: (Lap(50), Lap(150, 9), Lap(350, 4), Lap(700, 2)),
}


class Gifts:
    appraisal_worlds = 300

    def __init__(self, decision: Decision) -> None:
        self.decision = decision
        self.laps = LAPS[players_of(decision.view)]
        self.merits = policy.gift_merits(decision.view, decision.network, planned_contract(decision))

    def candidates(self) -> list[Move]:
        ways_out = [move for move in self.decision.view.legal_moves() if not isinstance(move, Give | Discard)]
        return [*ranked(self.merits)[:MOST_CANDIDATES], *ways_out]

    def verdicts(self, moves: list[Move], worlds: int) -> Verdicts:
        view = self.decision.view
        size = self.decision.worlds(worlds)
        gifts = [move for move in moves if isinstance(move, Give | Discard)]
        judged = self._played_out(gifts, size) if gifts else {}
        if Concede() in moves:
            judged[Concede()] = Verdict(Stakes.of(view).conceded(view.seat, np.full(size, view.bid)), 0.0)
        if Redeal() in moves:
            judged[Redeal()] = redealt(size)
        return judged

    def _played_out(self, gifts: list[Give | Discard], size: int) -> Verdicts:
        view = self.decision.view
        batch = imagine(self.decision, size).repeated(len(gifts))
        for cards in zip(*map(parted_with, gifts), strict=True):
            batch.play(np.repeat([place_of(card) for card in cards], size))
        # The declarer sees the same in every world, so one row for each gift can name its contract.
        firsts = batch.take(size * np.arange(len(gifts)))
        bids = np.full(len(gifts), view.contract)
        contracts = np.repeat(named_contracts(self.decision, firsts, view.seat, bids), size)
        batch.target = count_needed(contracts, view.rules)
        return judge(self.decision, gifts, batch, contracts, self.merits)
