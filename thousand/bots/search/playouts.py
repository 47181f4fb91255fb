"""Whole deals played out from the end of an imagined auction."""

import numpy as np

from thousand.bots.model.batch import GIFTS, Batch
from thousand.bots.model.masks import Array
from thousand.bots.model.places import highest_bids, switches_of
from thousand.bots.search.decision import Decision
from thousand.bots.search.plans import RELUCTANCE, Plans, name_contracts
from thousand.bots.search.stakes import Stakes
from thousand.engine.counts import count_needed


class Playouts:
    """Each deal is played once, and its counts then stand for whichever bid wins the auction."""

    def __init__(
        self, decision: Decision, hands: Array, talons: Array, declarers: Array, bids: Array
    ) -> None:
        view, rules = decision.view, decision.view.rules
        seats = (declarers[:, None] + np.arange(3)) % 3
        hands, all_bids = np.take_along_axis(hands, seats, 1), highest_bids(view)[seats]
        hands[:, 0] |= talons
        all_bids[:, 0] = bids
        batch = Batch.dealt(hands, talons, bids.copy(), all_bids, switches_of(rules))
        self._stakes = Stakes.of(view)
        self._rows = {seat: np.flatnonzero(declarers == seat) for seat in np.unique(declarers).tolist()}
        for seat, rows in self._rows.items():  # a declarer gives with the final contract in mind
            planned = batch.take(rows)
            name_contracts(decision, planned, seat)
            batch.contract[rows] = planned.contract
        decision.play_on(batch, until=GIFTS)

        self._plans: dict[int, Plans] = {}
        if rules.raise_after_talon or rules.concede != "off":
            for seat, rows in self._rows.items():
                self._plans[seat] = Plans.of(decision, batch.take(rows), seat, bids[rows])
                batch.contract[rows] = self._plans[seat].contracts(bids[rows])

        decision.play_on(batch)
        self.counts = batch.counts[:, 0]
        self._defence = {
            seat: self._stakes.defended(seat, batch.counts[rows], batch.tricks[rows])
            for seat, rows in self._rows.items()
        }

    def worth(self, bids: Array) -> tuple[Array, Array]:
        """What each deal is worth to the seat in view if won at this bid, and whether the bid is made."""
        values = np.empty(len(bids))
        for seat, rows in self._rows.items():
            plans = self._plans.get(seat)
            contracts = plans.contracts(bids[rows]) if plans else bids[rows]
            made = self.counts[rows] >= count_needed(contracts, self._stakes.rules)
            played = self._stakes.declared(seat, contracts, made) + self._defence[seat]
            # Without the reluctance it would pay to outbid a rival only to throw the round in.
            reluctance = RELUCTANCE[self._stakes.rules.concede] * (seat == self._stakes.seat)
            conceded = self._stakes.conceded(seat) - reluctance
            values[rows] = np.where(plans.concedes(contracts), conceded, played) if plans else played
        return values, self.counts >= count_needed(bids, self._stakes.rules)
