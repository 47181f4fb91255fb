"""The cards of a day. They are the same on every machine and in every version, so none of this may change."""

from dataclasses import dataclass, replace
from datetime import date
from hashlib import sha256
from itertools import count

from thousand.engine import Game
from thousand.engine.cards import PACK, card_points, nines
from thousand.engine.deal import Deal
from thousand.engine.rules import Rules

DEALERS = (2, 1, 0)  # the person opens the bidding, then calls second, then deals
OPPONENTS = ("ola", "boris")


@dataclass(frozen=True)
class Deals:
    """A set of three."""

    day: date
    extra: int = 0  # counts the sets of "Three more" that follow the day's own

    @property
    def name(self) -> str:
        return f"{self.day.isoformat()}+{self.extra}" if self.extra else self.day.isoformat()

    @property
    def following(self) -> "Deals":
        return Deals(self.day, self.extra + 1)

    def game(self, index: int, rules: Rules) -> Game:
        """One of them, just dealt. Each is a first round, which golden rounds would rob of its auction."""
        shuffles = (_shuffled(f"thousand {self.name} {index} {attempt}") for attempt in count())
        return Game(replace(rules, golden_rounds=False), DEALERS[index]).deal(next(filter(stands, shuffles)))

    def seed(self, index: int) -> int:
        """For the bots."""
        return int.from_bytes(_hashed(f"thousand {self.name} {index} bots")[:4])


def _shuffled(words: str) -> Deal:
    """Sorted by a hash, since Python does not promise to keep its own shuffle."""
    return Deal.of(tuple(sorted(PACK, key=lambda card: _hashed(f"{words} {card}"))))


def stands(deal: Deal) -> bool:
    """Whether no table's rules could throw it in, so that everyone plays these very cards."""
    return nines(deal.talon) < 2 and all(
        nines(hand) < 3 and card_points(hand) >= 14 for hand in deal.hands if hand
    )


def _hashed(words: str) -> bytes:
    return sha256(words.encode()).digest()
