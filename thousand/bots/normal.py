"""The normal level: a sensible player, who plans a little and remembers nearly everything."""

from random import Random

from thousand.bots.config import Config
from thousand.bots.heuristics import contracts, gifts, tricks
from thousand.bots.heuristics.memory import Memory
from thousand.engine.board import Phase
from thousand.engine.moves import Move
from thousand.engine.view import View

RETENTION = 0.97
OPTIMISM = (-3, 3)
CAUTION = 14  # in the auction: a pass still scores, and often leaves the opener with a bad hand
RESERVE = 22  # in naming the contract: a raise wins a few points more, and puts all of them at risk


def choose(view: View, rng: Random, config: Config) -> Move:
    match view.phase:
        case Phase.AUCTION:
            return contracts.call(view, rng.uniform(*OPTIMISM) - CAUTION, jumps=True)
        case Phase.GIVING:
            gift = gifts.give(view)
            return contracts.way_out(view, gift) or gift
        case Phase.NAMING:
            return contracts.name(view, rng.uniform(*OPTIMISM) - RESERVE)
        case _:
            return tricks.play(view, Memory.of(view, RETENTION, rng))
