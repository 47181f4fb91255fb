"""The points that the person has lost in each round, and the level that they add up to."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from statistics import fmean, variance
from typing import Any, Literal, Self, get_args

from thousand.engine.board import Phase
from thousand.engine.errors import bad_value
from thousand.engine.fields import listed, number
from thousand.engine.round import Round
from thousand.engine.seats import USUAL_PLAYERS
from thousand.storage.documents import Document
from thousand.storage.positions import parse_position, position_to_json
from thousand.storage.salvage import Salvage

Part = Literal["bidding", "giving", "declaring", "defending"]
PARTS: tuple[Part, ...] = get_args(Part)
Losses = tuple[int, ...]  # of one round, by part, in tenths of a point
Trend = Literal["rising", "steady", "falling"]

# What each level of opponent lost in a round when build/measuring/measure_level.py first measured it.
# The figures stay fixed when a bot improves, so that nobody's shown level falls.
SCALE = {"easy": 28.7, "normal": 18.7, "hard": 5.0, "expert": -0.2}
FORMAT = 1
FEWEST_ROUNDS = 40
LATEST_ROUNDS = 100  # a level is the mean of these
ROUNDS_KEPT = 2000
MOST_WAITING = 40
_LARGEST_LOSS = 1_000_000


def part_of(position: Round) -> Part:
    """The part of the game to which the next decision in this position belongs."""
    if position.phase is Phase.PLAY:
        return "declaring" if position.turn == position.declarer else "defending"
    return "giving" if position.phase is Phase.GIVING else "bidding"


def by_part(losses: Iterable[tuple[Round, float]]) -> Losses:
    """A round's losses, from the points lost in each of its positions."""
    sums = dict.fromkeys(PARTS, 0.0)
    for position, points in losses:
        sums[part_of(position)] += points
    return tuple(round(10 * points) for points in sums.values())


@dataclass(frozen=True)
class Ledger:
    judged: tuple[Losses, ...] = ()  # oldest first
    waiting: tuple[tuple[str, Round], ...] = ()  # rounds still to be judged, each with a unique name

    def with_waiting(self, name: str, played: Round) -> Self:
        """Add a round to be judged. SCALE was measured with three players, so other rounds are ignored."""
        if name in dict(self.waiting) or played.rules.players != USUAL_PLAYERS:
            return self
        return replace(self, waiting=(*self.waiting, (name, played))[-MOST_WAITING:])

    def with_judged(self, name: str, losses: Losses) -> Self:
        """Count a round's losses. A round that is no longer waiting is ignored, so none counts twice."""
        if name not in dict(self.waiting):
            return self
        waiting = tuple(entry for entry in self.waiting if entry[0] != name)
        return replace(self, judged=(*self.judged, losses)[-ROUNDS_KEPT:], waiting=waiting)


@dataclass(frozen=True)
class Level:
    lost: float  # points a round
    rounds: int  # how many rounds `lost` is the mean of
    parts: dict[Part, float]
    trend: Trend | None  # None until there are earlier rounds to compare with
    course: tuple[float, ...]  # `lost` as it stood after each round

    @property
    def place(self) -> float:
        return place_of(self.lost)

    @property
    def weakest(self) -> Part:
        return max(self.parts, key=self.parts.__getitem__)


def level_of(judged: Sequence[Losses]) -> Level | None:
    """None while the rounds are too few."""
    if len(judged) < FEWEST_ROUNDS:
        return None
    totals = [sum(losses) / 10 for losses in judged]
    latest = judged[-LATEST_ROUNDS:]
    course = _moving_means(totals)
    parts = {part: fmean(losses[index] for losses in latest) / 10 for index, part in enumerate(PARTS)}
    return Level(course[-1], len(latest), parts, _trend(totals), course)


def place_of(lost: float) -> float:
    """Where this loss a round lies on SCALE: from 0 for easy to 3 for expert, and as low as -0.5."""
    for step, (weaker, stronger) in enumerate(pairwise(SCALE.values())):
        if lost > stronger:
            return max(-0.5, step + (weaker - lost) / (weaker - stronger))
    return len(SCALE) - 1


def _moving_means(totals: Sequence[float]) -> tuple[float, ...]:
    """The mean of the latest rounds, as it stood after each round once there were enough."""
    running_sums = [0, *accumulate(totals)]
    means = []
    for end in range(FEWEST_ROUNDS, len(totals) + 1):
        start = max(0, end - LATEST_ROUNDS)
        means.append((running_sums[end] - running_sums[start]) / (end - start))
    return tuple(means)


def _trend(totals: Sequence[float]) -> Trend | None:
    """Compare the latest rounds with as many before them. A change within two standard errors is steady."""
    size = min(LATEST_ROUNDS, len(totals) // 2)
    if size < FEWEST_ROUNDS:
        return None
    before, after = totals[-2 * size : -size], totals[-size:]
    gain = fmean(before) - fmean(after)
    standard_error = math.sqrt((variance(before) + variance(after)) / size)
    if abs(gain) <= 2 * standard_error:
        return "steady"
    return "rising" if gain > 0 else "falling"


def _parse(given: dict[str, object], salvage: Salvage) -> Ledger:
    judged = salvage.entries("judged", given.get("judged"), _parse_losses)
    waiting = salvage.keys("waiting", given.get("waiting"), _parse_finished)
    return Ledger(judged, tuple(waiting.items()))


def _parse_losses(data: object) -> Losses:
    parts = listed(data, "judged", exactly=len(PARTS))
    return tuple(number(tenths, -_LARGEST_LOSS, _LARGEST_LOSS, "judged") for tenths in parts)


def _parse_finished(data: object) -> Round:
    played = parse_position(data)
    if not played.scored:
        raise bad_value(data, "is not a finished round", "waiting")
    return played


def _to_json(ledger: Ledger) -> dict[str, Any]:
    waiting = {name: position_to_json(played) for name, played in ledger.waiting}
    return {"judged": ledger.judged, "waiting": waiting}


LEDGER = Document("level.json", FORMAT, Ledger(), _parse, _to_json)
