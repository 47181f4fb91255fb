"""What a declarer does after the gifts, where the rules allow raising the contract or conceding it."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Self

import numpy as np

from thousand.bots.model import policy
from thousand.bots.model.batch import Batch
from thousand.bots.model.masks import Array
from thousand.bots.model.places import players_of
from thousand.bots.search import clues
from thousand.bots.search.decision import Decision
from thousand.bots.search.stakes import Stakes
from thousand.engine.board import OPENING_BID
from thousand.engine.counts import count_needed
from thousand.engine.outlook import winning_contract
from thousand.engine.view import View

# The contracts that are considered, as points below the hand's limit. They make a rising *ladder*.
BELOW_LIMIT = np.array([400, 150, 110, 80, 60, 50, 40, 30, 20, 10, 0])
# What a defender usually scores, which conceding prevents; by the number who hold cards.
USUAL_DEFENCE = {2: 100, 3: 45}

_winning_contract = lru_cache(maxsize=8)(winning_contract)


@dataclass(frozen=True)
class Plans:
    """The network's chances for a ladder of contracts, in each row."""

    view: View  # with the declarer as its seat, for the stakes alone
    ladder: Array
    chances: Array

    @classmethod
    def of(cls, decision: Decision, batch: Batch, declarer: int, lowest: Array) -> Self:
        """Plan for deals before the first lead. The ladder runs from `lowest` up to a winning contract."""
        view = replace(decision.view, seat=declarer)
        rungs = clues.limits(view, batch.hands[:, 0])[:, None] - BELOW_LIMIT
        if view.rules.raise_after_talon and (enough := _winning_contract(view)):
            rungs = np.minimum(rungs, enough)
        ladder = np.maximum(rungs, lowest[:, None])
        is_new = np.diff(ladder, prepend=0) > 0
        asked = batch.take(np.nonzero(is_new)[0])
        asked.target = count_needed(ladder[is_new], view.rules)
        chances = decision.network.chance(asked)[np.cumsum(is_new).reshape(ladder.shape) - 1]
        return cls(view, ladder, chances)

    def contracts(self, bids: Array) -> Array:
        """The contract that each declarer plays after winning the auction at this bid."""
        if not self.view.rules.raise_after_talon:
            return bids
        prospects = np.where(self.ladder >= bids[:, None], self._ladder_prospects, -np.inf)
        best = self.ladder[np.arange(len(bids)), prospects.argmax(axis=1)]
        return np.where(best > bids, best, bids)

    def concedes(self, bids: Array, contracts: Array) -> Array:
        """Whether each declarer would rather give the bid up than play this contract."""
        open_to = [bid for bid in np.unique(bids).tolist() if self.view.may_concede(self.view.seat, bid)]
        if not open_to:
            return np.zeros(len(contracts), bool)
        rung = np.minimum((self.ladder < contracts[:, None]).sum(axis=1), len(BELOW_LIMIT) - 1)
        prospects = self._prospects(contracts, self.chances[np.arange(len(rung)), rung])
        seat = self.view.seat
        counts = np.full((1, 3), USUAL_DEFENCE[players_of(self.view)])
        defence = self._stakes.defended(seat, OPENING_BID, False, counts, tricks=np.ones((1, 3)))
        concedes: Array = np.isin(bids, open_to) & (self._stakes.conceded(seat, bids) > prospects + defence)
        return concedes

    @cached_property
    def _stakes(self) -> Stakes:
        return Stakes.of(self.view)

    @cached_property
    def _ladder_prospects(self) -> Array:
        return self._prospects(self.ladder, self.chances)

    def _prospects(self, contracts: Array, chances: Array) -> Array:
        made, missed = (self._stakes.declared(self.view.seat, contracts, made) for made in (True, False))
        prospects: Array = chances * made + (1 - chances) * missed
        return prospects


def named_contracts(decision: Decision, batch: Batch, declarer: int, bids: Array) -> Array:
    """Each row's bid, raised as its declarer would raise it if the rules allow."""
    if not decision.view.rules.raise_after_talon:
        return bids
    return Plans.of(decision, batch, declarer, bids).contracts(bids)


def planned_contract(decision: Decision) -> int:
    """The contract that the network would play for, with the declarer's cards in view."""
    view = decision.view
    return int(named_contracts(decision, policy.position(view), view.seat, np.array([view.contract]))[0])
