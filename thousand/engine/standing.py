"""What a player carries from round to round: the total, and the tries, bolts, concessions and falls."""

from dataclasses import dataclass

from thousand.engine.rules import Rules

GOAL = 1000
BARREL = 880
BARREL_CONTRACT = GOAL - BARREL
DEBT = -120
STRIKES = 3  # the third try, bolt, write-off or fall brings a penalty


@dataclass(frozen=True)
class Standing:
    total: int = 0
    tries: int = 0  # used in this stay on the barrel
    bolts: int = 0
    concessions: int = 0
    falls: int = 0

    @property
    def tries_left(self) -> int:
        return STRIKES - self.tries

    def on_barrel(self, rules: Rules) -> bool:
        return rules.barrel != "lock" and BARREL <= self.total < GOAL

    def locked(self, rules: Rules) -> bool:
        return rules.barrel == "lock" and self.total >= rules.lock_at

    def barred(self, rules: Rules) -> bool:
        """Whether debt keeps this player from bidding."""
        return rules.debt_bars_bidding and self.total < DEBT
