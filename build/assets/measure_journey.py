"""How often each bot earns the stars of each stop in the person's seat, on seeds that picking never draws.

Usage: python build/assets/measure_journey.py [STOP...] [--level LEVEL...] [--tries 4] [--seed 1]
The hosts play as in the game, with no time limit. `--tries` is for each set of deals.
"""

import argparse
import math
from itertools import product

from picking.journey import PUPIL, bot, finished, hosts, serves
from thousand.bots import LEVELS
from thousand.bots.config import Config
from thousand.journey.attempt import shipped_sets
from thousand.journey.stop import Stop
from thousand.journey.stops import STOPS

AS_IN_THE_GAME = Config(time_limit=math.inf)
FRESH = 2**32  # picking draws its seeds below this


def measure(stop: Stop, levels: list[str], tries: int, seed: int) -> str:
    sets = shipped_sets()[stop.id]
    unearned = set(product(range(len(sets)), range(len(stop.stars))))
    cells = []
    for level in levels:
        won, served = [], 0
        for number, again in product(range(len(sets)), range(tries)):
            fresh = FRESH * seed + again * len(sets) + number
            seats = [bot(level, fresh, AS_IN_THE_GAME), *hosts(stop, fresh, AS_IN_THE_GAME)]
            attempt = finished(stop, sets[number], seats)
            won.append(attempt.stars)
            served += serves(attempt)
            unearned -= set(product([number], won[-1]))
        counts = (sum(star in each for each in won) for star in range(len(stop.stars)))
        cells.append(f"{level} {'/'.join(map(str, counts))} of {len(won)}, served in {served}")
    missing = ", ".join(f"set {number + 1} star {star + 1}" for number, star in sorted(unearned))
    return f"{stop.id}: {'; '.join(cells)}; never earned: {missing or 'none'}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stops", nargs="*", default=[stop.id for stop in STOPS])
    parser.add_argument("--level", nargs="+", choices=(PUPIL, *LEVELS), default=["easy", "normal", "hard"])
    parser.add_argument("--tries", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    for each in STOPS:
        if each.id in given.stops:
            print(measure(each, given.level, given.tries, given.seed), flush=True)
