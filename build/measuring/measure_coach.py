"""Measure the coach: are its chances right, does it find blunders, and does it leave good moves alone?

Usage: python build/measuring/measure_coach.py {chances,blunders,marks,hints} COUNT [--seed 1] [--level hard]
docs/develop/measurements.md has the figures. Set OPENBLAS_NUM_THREADS=1, as the game does.
"""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import reduce
from itertools import count, islice
from random import Random
from statistics import mean, median
from typing import Any, NamedTuple

from thousand import bots
from thousand.coach import reasons
from thousand.coach.advice import Hint
from thousand.coach.figures import Comparison
from thousand.coach.hints import hint
from thousand.coach.review import judge, unhurried
from thousand.engine import Game
from thousand.engine.board import Phase
from thousand.engine.counts import makes_contract
from thousand.engine.deal import Deal
from thousand.engine.moves import Bid, Move, Pass
from thousand.engine.round import Round
from thousand.engine.rules import PRESETS, SWITCHES
from thousand.engine.scoring import score
from thousand.engine.seats import USUAL_SEATING
from thousand.engine.standing import Standing
from thousand.engine.view import View

BANDS = (range(3), range(3, 5), range(5, 7), range(7, 9), range(9, 11))
RASH = 0.15  # the share of passes turned into bids, so that long odds are put to the test too
REDEALS = [name for name in SWITCHES if name.startswith("redeal_")]
BLUNDER = 30
TRUTH = 8  # times the usual work, to settle what a planted move costs


class Asked(NamedTuple):
    phase: Phase
    hint: Hint
    seconds: float


class Statement(NamedTuple):
    phase: Phase
    in_ten: int
    made: bool


class Blunder(NamedTuple):
    phase: Phase
    cost: float  # by the long appraisal
    real_cost: float  # in the real deal, played out after each of the two moves
    found: bool


def deals(rng: Random, totals_below: int = 700, **switches: Any) -> Iterator[Round]:
    """Rounds under each preset in turn, from totals of the middle game."""
    for number in count():
        rules = replace(list(PRESETS.values())[number % len(PRESETS)], **switches)
        standings = tuple(Standing(rng.randrange(0, totals_below, 10)) for _ in USUAL_SEATING.seats)
        yield Game(rules, rng.choice(USUAL_SEATING.seats), standings).deal(Deal.shuffled(rng)).rounds[0]


def played_out(now: Round, level: str, rng: Random, effort: float = 1.0, rash: float = 0.0) -> Round:
    bot = bots.create(level, rng.getrandbits(32), effort=effort)
    while now.to_move is not None:
        view = now.view(now.turn)
        move = bot.choose(view)
        if move == Pass() and rng.random() < rash:
            move = next((bid for bid in view.legal_moves() if isinstance(bid, Bid)), move)
        now = now.play(move)
    return now


def before(played: Round, index: int) -> Round:
    return reduce(Round.play, played.moves[:index], played.restarted())


def choices(played: Round, seat: int) -> list[tuple[View, Move]]:
    return [(position.view(seat), move) for position, move in played.choices(seat)]


def statements(rng: Random, level: str = "hard", effort: float = 1.0) -> Iterator[list[Statement]]:
    """For each contract, the chances stated at the winning bid, at the gift or naming, and at one card."""
    for dealt in deals(rng, concede="off", dark=False, **dict.fromkeys(REDEALS, False)):
        played = played_out(dealt, level, rng, rash=RASH)
        assert played.declarer is not None
        by_phase = defaultdict(list)
        for view, move in choices(played, played.declarer):
            by_phase[view.phase].append((view, move))
        asked = [
            *by_phase[Phase.AUCTION][-1:],
            *(by_phase[Phase.NAMING] or by_phase[Phase.GIVING]),
            rng.choice(by_phase[Phase.PLAY]),
        ]
        yield [
            Statement(
                view.phase, odds.in_ten, makes_contract(played.count(view.seat), odds.contract, view.rules)
            )
            for view, move in asked
            if (odds := Comparison.of(view, [move], rng.getrandbits(32), unhurried(effort)).odds(move))
        ]


def blunders(rng: Random, level: str = "hard", effort: float = 1.0) -> Iterator[Blunder]:
    """At random decisions, a random one of the moves that may be costly, kept if it proves to be."""
    for dealt in deals(rng):
        played, seat = played_out(dealt, level, rng), rng.choice(USUAL_SEATING.seats)
        indices = played.decisions(seat)
        for index in rng.sample(indices, min(len(indices), 3)):
            now = before(played, index)
            view, legal = now.view(seat), now.view(seat).legal_moves()
            tried = rng.sample(legal, min(len(legal), 8))
            glance = Comparison.of(view, tried, rng.getrandbits(32), unhurried(effort / 2))
            suspects = [move for move in tried if glance.gap(glance.best, move).points > BLUNDER / 2]
            if not suspects:
                continue
            move = suspects[0]
            truth = Comparison.of(view, [move], rng.getrandbits(32), unhurried(TRUTH * effort))
            best = truth.best
            if (cost := truth.gap(best, move).points) >= BLUNDER:
                good, bad = (lead(played_out(now.play(each), level, rng), seat) for each in (best, move))
                found = judge(view, move, rng.getrandbits(32), effort) is not None
                yield Blunder(view.phase, cost, good - bad, found)


def lead(played: Round, seat: int) -> float:
    result = score(played)
    return result.change(seat) - mean(result.change(other) for other in USUAL_SEATING.seats if other != seat)


def reviews(rng: Random, level: str, effort: float = 1.0) -> Iterator[tuple[list[bool], float]]:
    """For each seat of each round: whether each decision was marked, and the seconds that the review took."""
    for dealt in deals(rng):
        played = played_out(dealt, level, rng, effort)
        for seat in USUAL_SEATING.seats:
            began = time.process_time()
            marks = [
                judge(*choice, rng.getrandbits(32), effort) is not None for choice in choices(played, seat)
            ]
            yield marks, time.process_time() - began


def hints(rng: Random, level: str, effort: float = 1.0) -> Iterator[list[Asked]]:
    """For each round, the hints at two of its calls and three of its cards."""
    seeds = count()
    for dealt in deals(rng):
        played, asked = played_out(dealt, level, rng), []
        views = [view for seat in USUAL_SEATING.seats for view, _ in choices(played, seat)]
        for phase, most in ((Phase.AUCTION, 2), (Phase.PLAY, 3)):
            some = [view for view in views if view.phase is phase]
            for view in rng.sample(some, min(most, len(some))):
                began = time.process_time()
                asked.append(Asked(phase, hint(view, next(seeds), effort), time.process_time() - began))
        yield asked


def report_hints(rounds: list[list[Asked]]) -> None:
    """A hint is empty if its reason is only a margin, or that it is close."""
    for phase in (Phase.AUCTION, Phase.PLAY):
        asked = [each for one in rounds for each in one if each.phase is phase]
        empty = sum(isinstance(each.hint.reason, reasons.Margin) for each in asked)
        seconds = [each.seconds for each in asked]
        print(f"{phase.name.lower()}: {empty} of {len(asked)} empty ({empty / len(asked):.1%})")
        print(f"  median {median(seconds):.2f} s, worst {max(seconds):.2f} s of processor time")
        print(f"  {dict(Counter(type(each.hint.reason).__name__ for each in asked).most_common())}")


def report_chances(contracts: list[list[Statement]]) -> None:
    stated = [statement for contract in contracts for statement in contract]
    stages = {"bid": (Phase.AUCTION,), "talon": (Phase.GIVING, Phase.NAMING), "card": (Phase.PLAY,)}
    for stage, phases in (stages | {"all": tuple(Phase)}).items():
        for band in BANDS:
            if found := [each for each in stated if each.phase in phases and each.in_ten in band]:
                said, made = mean(each.in_ten / 10 for each in found), mean(each.made for each in found)
                print(f"{stage} {band[0]}-{band[-1]}: said {said:.0%}, made {made:.0%} of {len(found)}")


def report_blunders(planted: list[Blunder]) -> None:
    groups = {phase.name.lower(): [each for each in planted if each.phase is phase] for phase in Phase}
    groups["under 40"] = [each for each in planted if each.cost < 40]
    for name, group in (groups | {"all": planted}).items():
        if group:
            cost, real = mean(each.cost for each in group), mean(each.real_cost for each in group)
            found = sum(each.found for each in group)
            print(
                f"{name:8} found {found} of {len(group)}; mean cost {cost:.0f}, in the real deals {real:.0f}"
            )


def report_marks(reviewed: list[tuple[list[bool], float]]) -> None:
    marks = [mark for review, _ in reviewed for mark in review]
    seconds = [taken for _, taken in reviewed]
    print(f"marked {sum(marks)} of {len(marks)} decisions ({mean(marks):.1%})")
    print(f"a review: median {median(seconds):.1f} s, worst {max(seconds):.1f} s of processor time")


MEASURES: dict[str, tuple[Callable[[Random, str], Iterator[Any]], Callable[[list[Any]], None]]] = {
    "chances": (statements, report_chances),
    "blunders": (blunders, report_blunders),
    "marks": (reviews, report_marks),
    "hints": (hints, report_hints),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("count", type=int, help="contracts, blunders, reviews or rounds")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--level", choices=bots.LEVELS, default="hard", help="who plays the rounds")
    arguments = parser.parse_args()
    measure, report = MEASURES[arguments.measure]
    report(list(islice(measure(Random(arguments.seed), arguments.level), arguments.count)))


if __name__ == "__main__":
    main()
