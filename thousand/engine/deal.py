"""The cards as dealt."""

from dataclasses import dataclass
from random import Random
from typing import Self

from thousand.engine.cards import PACK, Cards


@dataclass(frozen=True)
class Deal:
    hands: tuple[Cards, ...]
    talon: Cards

    @classmethod
    def of(cls, pack: Cards) -> Self:
        return cls((pack[:7], pack[7:14], pack[14:21]), pack[21:])

    @classmethod
    def shuffled(cls, rng: Random) -> Self:
        return cls.of(tuple(rng.sample(PACK, len(PACK))))
