"""A model of how other players bid. They range from timid to bold, as the game's own levels do."""

import numpy as np

from thousand.bots.model.masks import Array
from thousand.bots.model.strength import ceilings

RESERVE = 12  # how far below a hand's ceiling the middling player stops
SPREAD = 10  # how widely players differ about that
LURKING = 0.2  # the share who pass whatever they hold, to leave the contract with somebody else


def would_reach(hands: Array, players: int, amount: int) -> Array:
    """The chance that a player who means to bid goes this high with each hand, if their limit allows."""
    chance: Array = 1 / (1 + np.exp((amount + RESERVE - ceilings(hands, players)) / SPREAD))
    return chance


def tops(hands: Array, players: int, rng: np.random.Generator, reached: int = 0) -> Array:
    """How high a random player who has `reached` this bid would go with each hand, ignoring the limit."""
    bolder = (1 - rng.random(hands.shape)) * would_reach(hands, players, reached)
    highest: Array = ceilings(hands, players) - RESERVE + SPREAD * np.log(1 / bolder - 1)
    return highest
