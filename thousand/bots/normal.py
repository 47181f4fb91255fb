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

RETENTION = 0.97  # the chance that a played card is remembered for one more trick
OPTIMISM = (-3, 3)  # the range of what is added at random to a hand's worth
# What is taken off a hand's worth in the auction, by the number of opponents.
# A pass still scores, and may leave the opener with a bad hand.
CAUTION = {1: 30, 2: 14}
# What is added for a first raise, where a bad talon can be conceded cheaply.
CONCESSION_BONUS = {"bomb": 36, "write_off": 22}
RESERVE = 22  # held back in naming the contract: a raise gains a few points and risks them all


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
    """What to take off the hand's worth in the auction. A bid risks little where it can be raised later."""
    caution = 0 if view.rules.raise_after_talon else CAUTION[len(view.seating.opponents(view.seat))]
    if view.bid == OPENING_BID and view.may_concede(view.seat, view.bid + view.rules.bid_step):
        bomb_margin = contracts.ONLY_BOMB_MARGIN * bomb.later_need(view.rules, view.standings)
        return caution - (CONCESSION_BONUS.get(view.rules.concede, 0) - bomb_margin)
    return caution
