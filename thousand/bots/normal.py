"""The normal level: a sensible player, who plans a little and remembers nearly everything."""

import math
from random import Random

from thousand.bots import bomb
from thousand.bots.config import Config
from thousand.bots.heuristics import contracts, gifts, tricks
from thousand.bots.heuristics.certainty import sure_line
from thousand.bots.heuristics.forecast import expected_count, lacks_entry
from thousand.bots.heuristics.memory import Memory
from thousand.engine.board import OPENING_BID, Phase
from thousand.engine.moves import Concede, Move
from thousand.engine.scoring import score_concession
from thousand.engine.view import View

RETENTION = 0.97  # the chance that a played card is remembered for one more trick
OPTIMISM = (-3, 3)  # the range of what is added at random to a hand's worth
# What is taken off a hand's worth in the auction, by the number of opponents.
# A pass still scores, and may leave the opener with a bad hand.
CAUTION = {1: 30, 2: 14}
# What is added for a first raise, where a bad talon can be conceded cheaply.
CONCESSION_BONUS = {"bomb": 36, "write_off": 22}
# What is held back in naming the contract, by the number of opponents.
# A raise gains a few points and risks them all.
RESERVE = {1: 42, 2: 30}
# How far above the expected count a contract is still played, by the number of opponents.
# The dearer the concession, the further.
TOLERATED_SHORTFALL = {
    1: {"bomb": -5, "write_off": 10, "write_off_half": 45, "write_off_bid": 50},
    2: {"bomb": 5, "write_off": 25, "write_off_half": 115, "write_off_bid": 120},
}
# The only bomb saves more at a table of two, where one opponent takes all the defence's points.
ONLY_BOMB_MARGIN = {1: 35, 2: contracts.ONLY_BOMB_MARGIN}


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
            return _give_or_get_out(view)
        case Phase.NAMING:
            expected = expected_count(view) + rng.uniform(*OPTIMISM) - RESERVE[_opponents(view)]
            return contracts.name(view, expected, sure=sure_line(view).points)
        case _:
            return tricks.play(view, Memory.of(view, RETENTION, rng))


def _give_or_get_out(view: View) -> Move:
    gift = gifts.give(view)
    expected = expected_count(view.after_gift(gift))
    opponents = _opponents(view)
    way_out = contracts.way_out(view, expected, TOLERATED_SHORTFALL[opponents], ONLY_BOMB_MARGIN[opponents])
    if way_out:
        return way_out
    return Concede() if lacks_entry(view) and _concedes_for_free(view) else gift


def _concedes_for_free(view: View) -> bool:
    if not view.may_concede(view.seat):
        return False
    after = score_concession(view.rules, view.standings, view.seat, view.bid)
    return after.standings[view.seat].total >= view.standings[view.seat].total


def _opponents(view: View) -> int:
    return len(view.seating.opponents(view.seat))


def _caution(view: View) -> float:
    """What to take off the hand's worth in the auction. A bid risks little where it can be raised later."""
    caution = 0 if view.rules.raise_after_talon else CAUTION[_opponents(view)]
    if view.bid == OPENING_BID and view.may_concede(view.seat, view.bid + view.rules.bid_step):
        bomb_margin = contracts.ONLY_BOMB_MARGIN * bomb.later_need(view.rules, view.standings)
        return caution - (CONCESSION_BONUS.get(view.rules.concede, 0) - bomb_margin)
    return caution
