"""An only bomb is worth keeping for as long as a worse hand may come, and nothing once the game is over."""

from collections.abc import Sequence

from thousand.engine.rules import Rules
from thousand.engine.standing import GOAL, Standing

PACE = 40  # what the leader gains in a round
STUCK = 0.12  # the share of rounds that leave a player with a hopeless contract


def is_only_one(rules: Rules) -> bool:
    return rules.concede == "bomb" and rules.concede_limit == 1


def later_need(rules: Rules, standings: Sequence[Standing]) -> float:
    """The chance that a player will miss the only bomb if it goes now; 0 where there are more."""
    rounds_left = (GOAL - max(standing.total for standing in standings)) // PACE
    return is_only_one(rules) * (1 - (1 - STUCK) ** rounds_left)
