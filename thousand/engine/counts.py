"""What a count is worth: rounded for a defender, and set against the contract for the declarer."""

from typing import Any, TypeVar

from thousand.engine.rules import Rules

# A number, or the bots' array of numbers: these functions use nothing but arithmetic.
Points = TypeVar("Points", bound=Any)


def rounded(count: Points, rules: Rules) -> Points:
    """To the nearest step, with halves going up."""
    nearest: Points = (count + rules.rounding // 2) // rules.rounding * rules.rounding
    return nearest


def count_needed(contract: Points, rules: Rules) -> Points:
    """The lowest count that makes this contract."""
    if not rules.declarer_rounds:
        return contract
    step = rules.rounding
    lowest: Points = (contract + step - 1) // step * step - step // 2
    return lowest


def makes_contract(count: int, contract: int, rules: Rules) -> bool:
    return count >= count_needed(contract, rules)
