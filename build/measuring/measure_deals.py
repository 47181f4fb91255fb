"""In how many of the day's deals skill shows: `hard` in the person's seat scores 20 more than `easy`.

Usage: python build/measuring/measure_deals.py DAYS [--seed 1] [--preset NAME] [--shuffled]
The days are drawn at random. The bots do their usual work, on seeds that picking never used.
"""

import argparse
import math
from collections import Counter
from dataclasses import replace
from random import Random

from thousand.bots.config import Config
from thousand.bots.levels import configured
from thousand.engine.board import Ending
from thousand.engine.deal import Deal
from thousand.engine.game import Game
from thousand.engine.rules import PRESETS
from thousand.players import CAST, PERSON, Player
from thousand.storage.day_deals import DEALERS, OPPONENTS
from thousand.storage.picked import picked, sets_in

MARGIN = 20
MEASURED = ("classic", "polish_home", "russian_full")


def played(game: Game, level: str, seed: int) -> Game:
    table = (Player("", level=level), *(CAST[face] for face in OPPONENTS))
    config = Config(time_limit=math.inf)
    seats = [configured(str(each.level), replace(config, style=each.style), seed) for each in table]
    while (seat := game.to_move) is not None:
        game = game.play(seats[seat].choose(game.view(seat)))
    return game


def facts(dealt: Game, seed: int) -> dict[str, bool]:
    good, poor = (played(dealt, level, seed) for level in ("hard", "easy"))
    declares, conceded = good.rounds[-1].declarer == PERSON, good.rounds[-1].ending is Ending.CONCEDED
    return {
        "skill shows": good.totals[PERSON] - poor.totals[PERSON] >= MARGIN,
        "hard declares": declares,
        "hard concedes": declares and conceded,
        "a rival concedes": conceded and not declares,
    }


def measure(days: int, seed: int, preset: list[str] | None, shuffled: bool) -> None:
    rng, counts = Random(seed), {name: Counter[str]() for name in preset or MEASURED}
    for done, number in enumerate(rng.sample(range(sets_in("days")), days), 1):
        for dealer, deal in zip(DEALERS, picked("days", number), strict=True):
            cards = Deal.shuffled(rng) if shuffled else deal
            for name, count in counts.items():
                # Picking uses seeds of 32 bits.
                count.update(facts(Game(PRESETS[name], dealer).deal(cards), 2**32 + rng.getrandbits(32)))
        if done % 10 == 0 or done == days:
            report(counts, done * len(DEALERS))


def report(counts: dict[str, Counter[str]], deals: int) -> None:
    for name, count in counts.items():
        share = count["skill shows"] / deals
        margin = 1.96 * math.sqrt(share * (1 - share) / deals)
        each = ", ".join(f"{fact} in {times:d}" for fact, times in count.items())
        print(f"{name}: {share:.1%} ± {margin:.1%}; of {deals} deals {each}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("days", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--preset", choices=PRESETS, action="append", help="only under this one")
    parser.add_argument("--shuffled", action="store_true", help="plain shuffles instead, for comparison")
    measure(**vars(parser.parse_args()))
