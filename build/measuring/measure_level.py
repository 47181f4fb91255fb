"""Measure "Your level" on the bots: what does each level lose in a round, and do 40 rounds tell them apart?

Usage: python build/measuring/measure_level.py POOL.jsonl DEALS --seed 1
It plays and judges the deals that the pool still lacks, and reports on it. The SCALE of storage/level.py
was set from these means, and the trials do not use it. docs/develop/measurements.md has the figures.
"""

import argparse
import json
import time
from collections import defaultdict
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean

from thousand.bots.arena import estimate
from thousand.bots.levels import LEVELS, move_for
from thousand.bots.threads import use_one_thread
from thousand.coach.losses import EFFORT, points_lost
from thousand.coach.review import unhurried
from thousand.engine.deal import Deal
from thousand.engine.round import Round
from thousand.engine.rules import PRESETS
from thousand.engine.seats import USUAL_SEATING
from thousand.engine.standing import BARREL, Standing
from thousand.storage.level import FEWEST_ROUNDS, PARTS, Losses, by_part, level_of

TRIALS = 10_000


def judged_deal(seed: int, number: int) -> dict[str, Losses]:
    """Three of the four levels sit down, in the cast's styles. Each sits out under each preset in turn."""
    rng = Random(f"{seed} {number}")
    seated = rng.sample(
        [level for level in LEVELS if level != LEVELS[number % len(LEVELS)]], USUAL_SEATING.size
    )
    styles = [rng.choice(("careful", "bold")) for _ in USUAL_SEATING.seats]
    rules = list(PRESETS.values())[number // len(LEVELS) % len(PRESETS)]
    top = rng.randrange(0, BARREL + 100, 10)
    standings = tuple(
        Standing(min(rng.randrange(top // 20 * 10, top + 1, 10), BARREL)) for _ in USUAL_SEATING.seats
    )
    played = None
    while not (played and played.scored):
        played = Round.start(rules, standings, rng.choice(USUAL_SEATING.seats), Deal.shuffled(rng))
        while (seat := played.to_move) is not None:
            played = played.play(move_for(seated[seat], styles[seat], played.view(seat), rng.getrandbits(32)))
    return {
        level: by_part(
            (position, points_lost(position.view(seat), move, rng.getrandbits(32), unhurried(EFFORT)))
            for position, move in played.choices(seat)
        )
        for seat, level in enumerate(seated)
    }


def fill(pool: Path, deals: int, seed: int) -> dict[str, list[Losses]]:
    pool.touch()
    for number in range(len(pool.read_text().splitlines()), deals):
        with pool.open("a") as file:
            print(json.dumps(judged_deal(seed, number)), file=file)
    rounds = defaultdict(list)
    for line in pool.read_text().splitlines()[:deals]:
        for level, losses in json.loads(line).items():
            rounds[level].append(losses)
    return rounds


def lost_in(rounds: list[Losses]) -> float:
    level = level_of(rounds)
    assert level
    return level.lost


def report(rounds: dict[str, list[Losses]]) -> None:
    for level in LEVELS:
        mean, margin = estimate([sum(losses) / 10 for losses in rounds[level]])
        columns = zip(PARTS, zip(*rounds[level], strict=True), strict=True)
        parts = ", ".join(f"{part} {fmean(column) / 10:.1f}" for part, column in columns)
        print(f"{level}: {mean:.1f} ± {margin:.1f} points a round in {len(rounds[level])} ({parts})")
    rng = Random(1)
    for pair in pairwise(LEVELS):
        # With replacement: sets cut from one small pool would differ less than fresh ones do.
        drawn = [[rng.choices(rounds[level], k=FEWEST_ROUNDS) for level in pair] for _ in range(TRIALS)]
        share = fmean(lost_in(weaker) > lost_in(stronger) for weaker, stronger in drawn)
        starts = range(0, min(len(rounds[level]) for level in pair) - FEWEST_ROUNDS + 1, FEWEST_ROUNDS)
        apart = [[lost_in(rounds[level][start:][:FEWEST_ROUNDS]) for level in pair] for start in starts]
        right = sum(weaker > stronger for weaker, stronger in apart)
        print(f"{' below '.join(pair)}: {share:.1%} of drawn sets, {right} of {len(apart)} separate ones")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pool", type=Path)
    parser.add_argument("deals", type=int)
    parser.add_argument("--seed", type=int, required=True)
    use_one_thread()
    report(fill(**vars(parser.parse_args())))
    print(f"{time.process_time():.0f} s of processor time")
