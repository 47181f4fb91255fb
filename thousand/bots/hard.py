"""The hard level. It gives and plays by the network, which counts every card and reads the voids and bids."""

import math
from dataclasses import replace
from random import Random

from thousand.bots.appraisal import ranking
from thousand.bots.config import Config
from thousand.bots.heuristics.gifts import give
from thousand.bots.heuristics.hands import worth
from thousand.bots.heuristics.last_chance import breaks_last_chance
from thousand.bots.model import policy
from thousand.bots.model.network import Network, trained
from thousand.bots.model.places import players_of
from thousand.bots.search.outcomes import ranked
from thousand.engine.board import Phase
from thousand.engine.moves import Concede, Move, Redeal
from thousand.engine.talon import kept
from thousand.engine.view import View

SEARCH_EFFORT = 0.25  # bids and contracts get the expert's search, with this share of the imagined deals


def choose(view: View, rng: Random, config: Config) -> Move:
    among: list[Move] = []
    if view.phase in (Phase.GIVING, Phase.PLAY):
        ways_out = [move for move in view.legal_moves() if isinstance(move, Concede | Redeal)]
        among = [_first_choice(view, trained(config.weights, players_of(view))), *ways_out]
        if breaks_last_chance(view, among[0]):
            among = []  # search every move: the network rates all cards alike in a lost round
        elif not ways_out:
            return among[0]
    brief = replace(config, effort=SEARCH_EFFORT * config.effort, time_limit=math.inf)
    seed = rng.getrandbits(64)
    move = ranking(view, seed, brief, among)[0]
    # Before giving up, it tries the other gifts too: the network's favourite is sometimes a poor one.
    return ranking(view, seed, brief, [])[0] if move == Concede() and among else move


def _first_choice(view: View, network: Network) -> Move:
    if view.phase is Phase.GIVING:
        return ranked(policy.gift_merits(view, network, _aim(view)))[0]
    return ranked(policy.card_merits(view, network))[0]


def _aim(view: View) -> int:
    """The contract to give for: the bid, or what the hand looks worth where it can still be raised."""
    if not view.rules.raise_after_talon:
        return view.contract
    return max(view.contract, round(worth(kept(view.hand, give(view)), view.rules)))
