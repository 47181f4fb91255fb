"""The expert level: the move that wins the search."""

from random import Random

from thousand.bots import hard
from thousand.bots.appraisal import ranking
from thousand.bots.config import Config
from thousand.bots.search.decision import OutOfTime
from thousand.engine.moves import Move
from thousand.engine.view import View


def choose(view: View, rng: Random, config: Config) -> Move:
    return preferences(view, rng, config)[0]


def preferences(view: View, rng: Random, config: Config) -> list[Move]:
    """The candidate moves, best first. If there is no time to rank them, only the hard level's move."""
    try:
        return ranking(view, rng.getrandbits(64), config)
    except OutOfTime:
        return [hard.choose(view, rng, config)]
