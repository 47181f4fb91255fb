"""What a declarer does after the gifts, where the rules allow raising the contract or conceding it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from thousand.bots.model import policy
from thousand.bots.model.batch import Batch
from thousand.bots.model.masks import Array
from thousand.bots.search import clues
from thousand.bots.search.decision import Decision
from thousand.bots.search.stakes import Stakes

BELOW_LIMIT = np.array([400, 150, 110, 80, 60, 50, 40, 30, 20, 10, 0])
USUAL_DEFENCE = 45  # what a defender scores, which a declarer who concedes does not have to watch
# Conceding must gain this much, because a game full of concessions is no fun. A bomb nearly always gains.
RELUCTANCE = {"off": 0, "bomb": 95, "write_off": 40}


@dataclass(frozen=True)
class Plans:
    """The network's chances for a ladder of contracts, in each row."""

    stakes: Stakes  # the declarer's
    ladder: Array
    chances: Array

    @classmethod
    def of(cls, decision: Decision, batch: Batch, declarer: int, lowest: Array) -> Self:
        """For deals before the first lead. The ladder starts at the `lowest` contract."""
        view = decision.view
        limits = clues.limits(view, batch.hands[:, 0])
        ladder = np.maximum(limits[:, None] - BELOW_LIMIT, lowest[:, None])
        is_new = np.diff(ladder, prepend=0) > 0
        asked = batch.take(np.nonzero(is_new)[0])
        asked.contract = ladder[is_new]
        chances = decision.network.chance(asked)[np.cumsum(is_new).reshape(ladder.shape) - 1]
        return cls(Stakes(view.rules, view.standings, declarer), ladder, chances)

    def contracts(self, bids: Array) -> Array:
        """The contract that each declarer plays after winning the auction at this bid."""
        if not self.stakes.rules.raise_after_talon:
            return bids
        prospects = np.where(self.ladder >= bids[:, None], self._ladder_prospects, -np.inf)
        best = self.ladder[np.arange(len(bids)), prospects.argmax(axis=1)]
        return np.where(best > bids, best, bids)

    def concedes(self, contracts: Array) -> Array:
        """Whether each declarer would rather give this contract up."""
        stakes, rules = self.stakes, self.stakes.rules
        if rules.concede == "off" or stakes.standings[stakes.seat].on_barrel(rules):
            return np.zeros(len(contracts), bool)
        rung = np.minimum((self.ladder < contracts[:, None]).sum(axis=1), len(BELOW_LIMIT) - 1)
        prospects = self._prospects(contracts, self.chances[np.arange(len(rung)), rung])
        defence = stakes.defended(stakes.seat, np.full((1, 3), USUAL_DEFENCE), np.ones((1, 3)))
        concedes: Array = stakes.conceded(stakes.seat) - RELUCTANCE[rules.concede] > prospects + defence
        return concedes

    @cached_property
    def _ladder_prospects(self) -> Array:
        return self._prospects(self.ladder, self.chances)

    def _prospects(self, contracts: Array, chances: Array) -> Array:
        made, missed = (self.stakes.declared(self.stakes.seat, contracts, made) for made in (True, False))
        prospects: Array = chances * made + (1 - chances) * missed
        return prospects


def name_contracts(decision: Decision, batch: Batch, declarer: int) -> None:
    """Raise each row's contract as its declarer would, if the rules allow it."""
    if decision.view.rules.raise_after_talon:
        batch.contract = Plans.of(decision, batch, declarer, batch.contract).contracts(batch.contract)


def planned_contract(decision: Decision) -> int:
    """The contract that the network would play for, with the declarer's cards in view."""
    position = policy.position(decision.view)
    name_contracts(decision, position, decision.view.seat)
    return int(position.contract[0])
