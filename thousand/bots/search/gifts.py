"""Judging the gifts, and the ways out that the rules allow in their place."""

import numpy as np

from thousand.bots.model import instinct
from thousand.bots.model.places import place_of
from thousand.bots.search.outcomes import judge, ranked
from thousand.bots.search.plans import RELUCTANCE, name_contracts, planned_contract
from thousand.bots.search.race import Lap
from thousand.bots.search.stakes import Stakes
from thousand.bots.search.study import Study, Verdict, Verdicts
from thousand.bots.search.worlds import imagine
from thousand.engine.moves import Concede, Give, Move, Redeal

ENTRANTS = 24  # ways to give, by the network's opinion


class Gifts:
    laps = (Lap(50), Lap(150, 9), Lap(350, 4), Lap(700, 2))
    trial = 300

    def __init__(self, study: Study) -> None:
        self.study = study
        self.merits = instinct.gift_merits(study.view, study.network, planned_contract(study))

    def candidates(self) -> list[Move]:
        ways_out = [move for move in self.study.view.legal_moves() if not isinstance(move, Give)]
        return [*ranked(self.merits)[:ENTRANTS], *ways_out]

    def verdicts(self, moves: list[Move], worlds: int) -> Verdicts:
        view, size = self.study.view, self.study.worlds(worlds)
        gifts = [move for move in moves if isinstance(move, Give)]
        judged = self._played_out(gifts, size) if gifts else {}
        conceded = Stakes.of(view).conceded(view.seat) - RELUCTANCE[view.rules.concede]
        for move, value in ((Concede(), conceded), (Redeal(), 0.0)):
            if move in moves:
                judged[move] = Verdict(np.full(size, value), 0.0)
        return judged

    def _played_out(self, gifts: list[Give], size: int) -> Verdicts:
        tables = imagine(self.study, size).repeated(len(gifts))
        tables.play(np.repeat([place_of(gift.left) for gift in gifts], size))
        tables.play(np.repeat([place_of(gift.right) for gift in gifts], size))
        # The declarer sees the same in every world, so one table for each gift can name its contract.
        named = tables.take(size * np.arange(len(gifts)))
        name_contracts(self.study, named, self.study.view.seat)
        tables.contract = np.repeat(named.contract, size)
        return judge(self.study, gifts, tables, self.merits)
