"""Finds put into sets of three, so that each lesson comes round at an even pace."""

from collections import Counter
from typing import NamedTuple

from thousand.storage.day_deals import DEALERS


class FoundDeal(NamedTuple):
    ask: str  # the name of its requirement
    dealer: int
    lesson: str
    cards: str  # the hands by seat, and then the talon
    seconds: float  # of processor time that it took


def arranged(to_declare: list[FoundDeal], to_defend: list[FoundDeal]) -> list[list[FoundDeal]]:
    """Each set has a deal from each dealer: one to defend, and two to declare with different lessons."""
    to_declare, to_defend = list(to_declare), list(to_defend)
    stock = Counter(find.lesson for find in to_declare + to_defend)
    used = Counter[str]()
    sets: list[list[FoundDeal]] = []

    def take(finds: list[FoundDeal], dealers: list[int], beside: list[FoundDeal]) -> FoundDeal | None:
        """Take a deal whose lesson is furthest behind its share, from the dealer with most of it left."""
        left = Counter((find.lesson, find.dealer) for find in finds)
        find = min(
            (find for find in finds if find.dealer in dealers),
            key=lambda find: (
                find.lesson in {other.lesson for other in beside},
                (used[find.lesson] + 0.5) / stock[find.lesson],
                -left[find.lesson, find.dealer] / first_left[find.lesson, find.dealer],
            ),
            default=None,
        )
        if find:
            finds.remove(find)
            used[find.lesson] += 1
        return find

    first_left = Counter((find.lesson, find.dealer) for find in to_declare + to_defend)
    while True:
        day: list[FoundDeal] = []
        for finds in (to_defend, to_declare, to_declare):
            free = [dealer for dealer in DEALERS if all(find.dealer != dealer for find in day)]
            if not (find := take(finds, free, day)):
                return sets
            day.append(find)
        sets.append(sorted(day, key=lambda find: DEALERS.index(find.dealer)))
