"""The normal level: a sensible player, who plans a little and remembers nearly everything."""

import math
from random import Random

from thousand.bots import bomb
from thousand.bots.config import Config
from thousand.bots.heuristics import contracts, gifts, tricks
from thousand.bots.heuristics.certainty import sure_line
from thousand.bots.heuristics.memory import Memory
from thousand.engine.board import OPENING_BID, Phase
from thousand.engine.moves import Move
from thousand.engine.view import View

RETENTION = 0.97
OPTIMISM = (-3, 3)
# In the auction, by the number of opponents: a pass still scores, and may leave the opener with a bad hand.
CAUTION = {1: 30, 2: 14}
# With a cheap way out of a bad talon, a first raise is worth making on this much less.
TALON_LURE = {"bomb": 36, "write_off": 22}
RESERVE = 22  # in naming the contract: a raise wins a few points more, and puts all of them at risk


def choose(view: View, rng: Random, config: Config) -> Move:
    match view.phase:
        case Phase.DARK_CHOICE:
            return contracts.dark_or_look(view)
        case Phase.AUCTION:
            optimism = rng.uniform(*OPTIMISM) + contracts.BOLDNESS[config.style]
            return contracts.call(view, optimism - _caution(view), jumps=True, desperation=math.inf)
        case Phase.TAKING:
            return rng.choice(view.legal_moves())
        case Phase.GIVING:
            gift = gifts.give(view)
            return contracts.way_out(view, gift) or gift
        case Phase.NAMING:
            return contracts.name(view, rng.uniform(*OPTIMISM) - RESERVE, sure=sure_line(view).points)
        case _:
            return tricks.play(view, Memory.of(view, RETENTION, rng))


def _caution(view: View) -> float:
    """There is no need for any where the contract is named later, and a low bid commits to little."""
    caution = 0 if view.rules.raise_after_talon else CAUTION[len(view.seating.opponents(view.seat))]
    is_lured = view.bid == OPENING_BID and view.may_concede(view.seat, view.bid + view.rules.bid_step)
    thrift = contracts.THRIFT * bomb.later_need(view.rules, view.standings)
    return caution - is_lured * (TALON_LURE.get(view.rules.concede, 0) - thrift)
