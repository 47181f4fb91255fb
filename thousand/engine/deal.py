"""The cards as dealt."""

from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Self

from thousand.engine.cards import PACK, Cards
from thousand.engine.seats import USUAL_SEATING, Seating


@dataclass(frozen=True)
class Deal:
    hands: tuple[Cards, ...]  # by seat; empty for a dealer who sits out
    talon: Cards  # where there are two, the first and then the second

    @classmethod
    def of(cls, pack: Cards, seating: Seating = USUAL_SEATING) -> Self:
        cards = iter(pack)
        sizes = (seating.hand_size if seat in seating.playing else 0 for seat in seating.seats)
        return cls(tuple(tuple(islice(cards, size)) for size in sizes), tuple(cards))

    @classmethod
    def shuffled(cls, rng: Random, seating: Seating = USUAL_SEATING) -> Self:
        return cls.of(tuple(rng.sample(PACK, len(PACK))), seating)
