"""Whole deals played out from the end of an imagined auction."""

from dataclasses import dataclass, replace

import numpy as np

from thousand.bots.model.batch import GIFTS, Batch
from thousand.bots.model.masks import Array
from thousand.bots.model.places import highest_bids, switches_of
from thousand.bots.search.decision import Decision
from thousand.bots.search.plans import Plans, named_contracts
from thousand.bots.search.stakes import PlayedOut, Stakes
from thousand.engine.counts import count_needed
from thousand.engine.view import View


class Playouts:
    """Each deal is played once, and its counts then stand for whichever bid wins the auction."""

    def __init__(
        self, decision: Decision, hands: Array, talons: Array, declarers: Array, bids: Array
    ) -> None:
        view, rules = decision.view, decision.view.rules
        playing = view.seating.playing
        seats = np.array([view.seating.clockwise_from(seat) for seat in playing])
        seats = seats[np.searchsorted(playing, declarers)]
        hands = np.take_along_axis(hands, seats, 1)
        all_bids = highest_bids(view)[seats]
        hands[:, 0] |= talons
        all_bids[:, 0] = bids
        batch = Batch.dealt(hands, talons, bids.copy(), all_bids, switches_of(rules))
        rows_of = {seat: np.flatnonzero(declarers == seat) for seat in np.unique(declarers).tolist()}
        for seat, rows in rows_of.items():  # a declarer gives with the final contract in mind
            planned = named_contracts(decision, batch.take(rows), seat, bids[rows])
            batch.target[rows] = count_needed(planned, rules)
        decision.play_on(batch, until=GIFTS)

        plans: dict[int, Plans] = {}
        if rules.raise_after_talon or rules.concede != "off":
            for seat, rows in rows_of.items():
                plans[seat] = Plans.of(decision, batch.take(rows), seat, bids[rows])
                batch.target[rows] = count_needed(plans[seat].contracts(bids[rows]), rules)

        decision.play_on(batch)
        self._decision = decision
        self._counts = batch.counts[:, 0]
        self.own_count = float(batch.counts[np.nonzero(seats == view.seat)].mean())
        self._declarers = [
            _Declarer(
                rows,
                PlayedOut(Stakes.of(view), seat, batch.counts[rows], batch.tricks[rows]),
                plans.get(seat),
            )
            for seat, rows in rows_of.items()
        ]

    def made(self, bids: Array | int) -> Array:
        made: Array = self._counts >= count_needed(bids, self._decision.view.rules)
        return made

    def conceded(self, bid: int) -> float:
        """The share of the deals in which the declarer would give this bid up."""
        given_up = 0
        for declarer in self._declarers:
            if plans := declarer.plans:
                bids = np.full(len(declarer.rows), bid)
                given_up += int(plans.concedes(bids, plans.contracts(bids)).sum())
        return given_up / len(self._counts)

    def worth(self, bids: Array) -> Array:
        """What each deal is worth to the seat in view, if the auction is won at this bid."""
        view = self._decision.view
        values = np.empty(len(bids))
        for declarer in self._declarers:
            self._decision.check_time()  # late in a game, scoring takes as long as several tricks do
            own = bids[declarer.rows]
            worth = declarer.worth(own)
            if view.doubled and (lifted := own > view.bid).any():
                worth = np.where(lifted, declarer.seen_from(replace(view, went_dark=False)).worth(own), worth)
            values[declarer.rows] = worth
        return values


@dataclass(frozen=True)
class _Declarer:
    """The deals that one seat declares."""

    rows: Array
    played: PlayedOut
    plans: Plans | None

    def worth(self, bids: Array) -> Array:
        if not self.plans:
            return self.played.worth(bids)
        contracts = self.plans.contracts(bids)
        conceded = self.played.stakes.conceded(self.played.declarer, bids)
        return np.where(self.plans.concedes(bids, contracts), conceded, self.played.worth(contracts))

    def seen_from(self, view: View) -> "_Declarer":
        """The same deals, with the stakes of another view."""
        seat = self.played.declarer
        played = PlayedOut(Stakes.of(view), seat, self.played.counts, self.played.tricks)
        return _Declarer(self.rows, played, self.plans and replace(self.plans, view=replace(view, seat=seat)))
