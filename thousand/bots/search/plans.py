"""What a declarer does after the gifts, where the rules allow raising the contract or conceding it."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from thousand.bots.model import instinct
from thousand.bots.model.masks import Array
from thousand.bots.model.tables import Tables
from thousand.bots.search import clues
from thousand.bots.search.stakes import Stakes
from thousand.bots.search.study import Study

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
    def of(cls, study: Study, tables: Tables, declarer: int, lowest: Array) -> Self:
        """For tables before the first lead. The ladder starts at the `lowest` contract."""
        view = study.view
        limits = clues.limits(view, tables.hands[:, 0])
        ladder = np.maximum(limits[:, None] - BELOW_LIMIT, lowest[:, None])
        is_new = np.diff(ladder, prepend=0) > 0
        asked = tables.take(np.nonzero(is_new)[0])
        asked.contract = ladder[is_new]
        chances = study.network.chance(asked)[np.cumsum(is_new).reshape(ladder.shape) - 1]
        return cls(Stakes(view.rules, view.standings, declarer), ladder, chances)

    def contracts(self, bids: Array) -> Array:
        """The contract that each declarer plays after winning the auction at this bid."""
        if not self.stakes.rules.raise_after_talon:
            return bids
        prospects = np.where(
            self.ladder >= bids[:, None], self._prospects(self.ladder, self.chances), -np.inf
        )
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

    def _prospects(self, contracts: Array, chances: Array) -> Array:
        made, missed = (self.stakes.declared(self.stakes.seat, contracts, made) for made in (True, False))
        prospects: Array = chances * made + (1 - chances) * missed
        return prospects


def name_contracts(study: Study, tables: Tables, declarer: int) -> None:
    """Raise each table's contract as its declarer would, if the rules allow it."""
    if study.view.rules.raise_after_talon:
        tables.contract = Plans.of(study, tables, declarer, tables.contract).contracts(tables.contract)


def planned_contract(study: Study) -> int:
    """The contract that the network would play for, with the declarer's cards in view."""
    table = instinct.position(study.view)
    name_contracts(study, table, study.view.seat)
    return int(table.contract[0])
