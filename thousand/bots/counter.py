"""The hard level. It gives and plays by the network, which counts every card and reads the voids and bids."""

import math
from random import Random

from thousand.bots.appraisal import best_move
from thousand.bots.model import instinct
from thousand.bots.model.network import trained
from thousand.bots.thumb import contracts
from thousand.bots.thumb.gifts import give
from thousand.bots.thumb.hands import kept_after, worth
from thousand.engine.board import Phase
from thousand.engine.moves import Move
from thousand.engine.view import View

BIDDING_EFFORT = 0.25  # it weighs a bid or a contract as the expert does, in this share of the imagined deals


def choose(view: View, rng: Random, effort: float = 1.0) -> Move:
    if view.phase is Phase.PLAY:
        cards = instinct.card_merits(view, trained())
        return max(cards, key=cards.__getitem__)
    if view.phase is Phase.GIVING:
        gifts = instinct.gift_merits(view, trained(), _aim(view))
        gift = max(gifts, key=gifts.__getitem__)
        return contracts.way_out(view, gift) or gift
    return best_move(view, rng.getrandbits(64), BIDDING_EFFORT * effort, math.inf)


def _aim(view: View) -> int:
    """The contract to give for: the bid, or what the hand looks worth where it can still be raised."""
    if not view.rules.raise_after_talon:
        return view.contract
    return max(view.contract, round(worth(kept_after(give(view), view.hand), view.rules)))
