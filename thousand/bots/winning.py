"""Each seat's chance of winning the game, from the standings between two rounds. It needs no numpy.

There is a small network for each table and kind of barrel. build/training/fit_winning.py fits them.
"""

import json
import math
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from operator import mul
from typing import NamedTuple

from thousand.engine.rules import Rules
from thousand.engine.seats import Seat, Seating
from thousand.engine.standing import BARREL, GOAL, STRIKES, Standing
from thousand.resources import asset

FORMAT = 1
SHIPPED = {2: "winning-two.json", 3: "winning.json", 4: "winning-four.json"}
# The network sees a total as several features. Each rises from 0 to 1 between one mark and the next.
MARKS = (-600, 0, 300, 550, 700, 780, 840, BARREL, GOAL)

Numbers = Sequence[float]


class Fit(NamedTuple):
    """The fitted weights. Seats are listed from the opener, so the order also says who deals."""

    own: Numbers  # what each feature adds to its own seat's score
    hidden: Sequence[Sequence[Numbers]]  # for each seat and hidden unit, a weight for each feature
    scores: Sequence[Numbers]  # for each seat, a weight for each hidden unit


def chances_to_win(rules: Rules, standings: Sequence[Standing], dealer: int) -> tuple[float, ...]:
    """Each seat's chance, in a game that is not over and in which `dealer` deals next. They add up to 1."""
    seating = rules.seating(dealer)
    seats = from_opener(seating)
    own, inputs = zip(
        *(_contribution(rules, standings[seat], place) for place, seat in enumerate(seats)), strict=True
    )
    hidden = [math.tanh(sum(shares)) for shares in zip(*inputs, strict=True)]
    weights = _fits(rules.players)[rules.barrel].scores
    odds = [math.exp(own[place] + _dot(weights[place], hidden)) for place in range(len(seats))]
    return tuple(odds[seats.index(seat)] / sum(odds) for seat in seating.seats)


def from_opener(seating: Seating) -> tuple[Seat, ...]:
    """All the seats, starting from the opener. The dealer comes last, whether playing or not."""
    return *seating.seats[seating.opener :], *seating.seats[: seating.opener]


def features(rules: Rules, standing: Standing) -> list[float]:
    total = standing.total
    counted = (
        standing.tries,
        standing.bolts if rules.bolts else 0,
        standing.concessions if rules.concede == "write_off" else 0,
        standing.falls if rules.three_falls_reset else 0,
    )
    return [
        1,
        *(min(max((total - low) / (high - low), 0), 1) for low, high in pairwise(MARKS)),
        standing.on_barrel(rules) or standing.locked(rules),
        total >= BARREL,
        total >= 900,  # the opening bid wins
        *(count % STRIKES == strikes for count in counted for strikes in range(1, STRIKES)),
        rules.concede == "bomb" and not standing.concessions,
        rules.concede in ("bomb", "write_off"),
        rules.raise_after_talon,
        rules.barrel_knock_off and standing.on_barrel(rules),
    ]


@lru_cache(maxsize=1024)
def _contribution(rules: Rules, standing: Standing, place: int) -> tuple[float, Numbers]:
    """What one seat adds to its own score, and to each hidden unit."""
    fit = _fits(rules.players)[rules.barrel]
    inputs = features(rules, standing)
    return _dot(fit.own, inputs), [_dot(weights, inputs) for weights in fit.hidden[place]]


def _dot(weights: Numbers, values: Numbers) -> float:
    product: float = sum(map(mul, weights, values))
    return product


@cache
def _fits(players: int) -> dict[str, Fit]:
    path = asset("bots", SHIPPED[players])
    stored = json.loads(path.read_text(encoding="utf-8"))
    if stored["format"] != FORMAT:
        raise ValueError(f"{path} has format {stored['format']}, not {FORMAT}")
    return {barrel: Fit(**fit) for barrel, fit in stored["barrels"].items()}
