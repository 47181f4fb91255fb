"""The worth of keeping the bomb, where each player has only one: a worse hand may still come."""

from collections.abc import Sequence

from thousand.engine.rules import Rules
from thousand.engine.standing import GOAL, Standing

GAIN_PER_ROUND = 40  # what the leader gains in a round
HOPELESS_SHARE = 0.12  # the share of rounds that leave a player with a hopeless contract


def is_only_one(rules: Rules) -> bool:
    return rules.concede == "bomb" and rules.concede_limit == 1


def later_need(rules: Rules, standings: Sequence[Standing]) -> float:
    """The chance that a later round will call for the only bomb; 0 if the rules allow more than one."""
    if not is_only_one(rules):
        return 0
    rounds_left = (GOAL - max(standing.total for standing in standings)) // GAIN_PER_ROUND
    return 1 - (1 - HOPELESS_SHARE) ** rounds_left
