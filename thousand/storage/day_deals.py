"""The cards of a day, which are the same on every machine."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from hashlib import sha256
from itertools import count

from thousand.engine import Game
from thousand.engine.cards import PACK, card_points, nines
from thousand.engine.deal import Deal
from thousand.engine.rules import Rules
from thousand.storage.picked import picked, sets_in

DEALERS = (2, 1, 0)  # the person opens the bidding, then calls second, then deals
OPPONENTS = ("ola", "boris")
FIRST_DAY = date(2026, 12, 1)  # gets the first picked set; the list repeats before and after it


@dataclass(frozen=True)
class Deals:
    """Names a set of three deals: a day's own, or one of the extra sets of that day."""

    day: date
    extra: int = 0  # counts the sets of "Three more" that follow the day's own

    @classmethod
    def named(cls, name: str) -> "Deals | None":
        """The set of this name, if it is the name of one."""
        day, _, extra = name.partition("+")
        with suppress(ValueError):
            return cls(date.fromisoformat(day), int(extra or 0))
        return None

    @property
    def name(self) -> str:
        return f"{self.day.isoformat()}+{self.extra}" if self.extra else self.day.isoformat()

    @property
    def following(self) -> "Deals":
        return Deals(self.day, self.extra + 1)

    @property
    def cards(self) -> tuple[Deal, ...]:
        """The cards of a set not yet stored. "Three more" uses them only when no spare set is left."""
        if self.extra:
            return self.shuffles
        return picked("days", (self.day - FIRST_DAY).days % sets_in("days"))

    @property
    def shuffles(self) -> tuple[Deal, ...]:
        """A day's file of format 1 holds no cards and means these, so they may never change."""
        return tuple(self._shuffle(index) for index in range(len(DEALERS)))

    def seed(self, index: int) -> int:
        """The bots' seed for one of the deals."""
        return int.from_bytes(_hashed(f"thousand {self.name} {index} bots")[:4])

    def _shuffle(self, index: int) -> Deal:
        """The first of this deal's shuffles that no rules would redeal."""
        shuffles = (_shuffled(f"thousand {self.name} {index} {tries}") for tries in count())
        return next(deal for deal in shuffles if stands(deal))


def dealt(cards: tuple[Deal, ...], index: int, rules: Rules) -> Game:
    """A game of one deal from a set. Golden rounds are off, or this first round would have no auction."""
    return Game(replace(rules, golden_rounds=False), DEALERS[index]).deal(cards[index])


def stands(deal: Deal) -> bool:
    """Whether no house rule could have this deal redealt, so that everyone plays the same cards."""
    hands = [hand for hand in deal.hands if hand]
    return nines(deal.talon) < 2 and all(nines(hand) < 3 and card_points(hand) >= 14 for hand in hands)


def _shuffled(words: str) -> Deal:
    """Sorted by a hash, since Python does not promise to keep its own shuffle."""
    return Deal.of(tuple(sorted(PACK, key=lambda card: _hashed(f"{words} {card}"))))


def _hashed(words: str) -> bytes:
    return sha256(words.encode()).digest()
