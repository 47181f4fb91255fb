"""A player by rules of thumb, with a temperament."""

from dataclasses import dataclass
from random import Random

from thousand.bots.thumb import contracts, gifts, tricks
from thousand.bots.thumb.memory import Memory
from thousand.engine.board import Phase
from thousand.engine.moves import Move
from thousand.engine.view import View


@dataclass(frozen=True)
class Player:
    caution: int  # the points taken off every estimate of a hand
    doubt: int  # how far either way an estimate may stray
    retention: float  # the chance that a played card is still remembered one trick later
    jumps: bool  # whether a strong hand bids its worth at once

    def choose(self, view: View, rng: Random) -> Move:
        if view.phase is Phase.PLAY:
            return tricks.play(view, Memory.of(view, self.retention, rng))
        optimism = rng.uniform(-self.doubt, self.doubt) - self.caution
        if view.phase is Phase.AUCTION:
            return contracts.call(view, optimism, self.jumps)
        if view.phase is Phase.NAMING:
            return contracts.name(view, optimism)
        gift = gifts.give(view)
        return contracts.way_out(view, gift) or gift


BEGINNER = Player(caution=20, doubt=12, retention=0.5, jumps=False)
FAMILY_PLAYER = Player(caution=0, doubt=3, retention=0.97, jumps=True)
