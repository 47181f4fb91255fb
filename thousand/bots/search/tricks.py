"""Judging the cards that may be played."""

import numpy as np

from thousand.bots.heuristics.last_chance import breaks_last_chance
from thousand.bots.model import policy
from thousand.bots.model.places import place_of, players_of
from thousand.bots.search.decision import Decision, Verdicts
from thousand.bots.search.outcomes import judge, ranked, redealt
from thousand.bots.search.race import Lap
from thousand.bots.search.worlds import imagine
from thousand.engine.moves import Marry, Move, Play, Redeal

# By the number who hold cards. With two there are far fewer ways for the cards to lie.
LAPS = {
    2: (Lap(66), Lap(132, 4), Lap(264, 2)),
    3: (Lap(90), Lap(240, 4), Lap(500, 3), Lap(900, 2)),
}


class Tricks:
    appraisal_worlds = 350

    def __init__(self, decision: Decision) -> None:
        self.decision = decision
        self.merits = policy.card_merits(decision.view, decision.network)
        self.laps = LAPS[players_of(decision.view)]

    def candidates(self) -> list[Move]:
        redeals = [move for move in self.decision.view.legal_moves() if isinstance(move, Redeal)]
        return [*self._without_hopeless_breaks([*ranked(self.merits)]), *redeals]

    def verdicts(self, moves: list[Move], worlds: int) -> Verdicts:
        plays = [move for move in moves if isinstance(move, Play | Marry)]
        size = self.decision.worlds(worlds)
        batch = imagine(self.decision, size).repeated(len(plays))
        batch.play(
            np.repeat([place_of(move.card) for move in plays], size),
            declare=np.repeat([isinstance(move, Marry) for move in plays], size),
        )
        contracts = np.full(len(batch), self.decision.view.contract)
        judged = judge(self.decision, plays, batch, contracts, self.merits)
        return judged | {Redeal(): redealt(size)}

    def _without_hopeless_breaks(self, moves: list[Move]) -> list[Move]:
        """Drop the moves that break a marriage and never make the contract, unless every move breaks one."""
        doubtful = [move for move in moves if breaks_last_chance(self.decision.view, move)]
        if len(doubtful) in (0, len(moves)):
            return moves
        verdicts = self.verdicts(doubtful, self.laps[0].worlds)
        return [move for move in moves if move not in doubtful or verdicts[move].chance]
