"""The hard level. It gives and plays by the network, which counts every card and reads the voids and bids."""

import math
from dataclasses import replace
from random import Random

from thousand.bots.appraisal import ranking
from thousand.bots.config import Config
from thousand.bots.heuristics import contracts
from thousand.bots.heuristics.gifts import give
from thousand.bots.heuristics.hands import worth
from thousand.bots.model import policy
from thousand.bots.model.network import trained
from thousand.engine.board import Phase
from thousand.engine.moves import Move
from thousand.engine.talon import kept
from thousand.engine.view import View

BIDDING_EFFORT = 0.25  # it weighs a bid or a contract as the expert does, in this share of the imagined deals


def choose(view: View, rng: Random, config: Config) -> Move:
    if view.phase is Phase.PLAY:
        cards = policy.card_merits(view, trained(config.weights))
        return max(cards, key=cards.__getitem__)
    if view.phase is Phase.GIVING:
        gifts = policy.gift_merits(view, trained(config.weights), _aim(view))
        gift = max(gifts, key=gifts.__getitem__)
        return contracts.way_out(view, gift) or gift
    brief = replace(config, effort=BIDDING_EFFORT * config.effort, time_limit=math.inf)
    return ranking(view, rng.getrandbits(64), brief)[0]


def _aim(view: View) -> int:
    """The contract to give for: the bid, or what the hand looks worth where it can still be raised."""
    if not view.rules.raise_after_talon:
        return view.contract
    return max(view.contract, round(worth(kept(view.hand, give(view)), view.rules)))
