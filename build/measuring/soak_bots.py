"""Whole games under random switches at every table, to show that no bot fails.

Usage: python build/measuring/soak_bots.py [--games N]
"""

import argparse
import logging
import sys
from collections import Counter
from dataclasses import replace
from logging.handlers import BufferingHandler
from random import Random
from typing import Any

from thousand import bots
from thousand.bots.arena import LONGEST_GAME
from thousand.bots.config import STYLES, Config
from thousand.bots.levels import configured
from thousand.engine.game import Game
from thousand.engine.rules import SWITCHES, Rules
from thousand.engine.standing import BARREL, Standing

# The levels that search are far slower than the rest even on a small budget, so they sit down less often.
SMALL_BUDGET_SEATS = {"easy": 14, "normal": 22, "hard": 3, "expert": 1}
SMALL_EFFORT = 0.04


def play(rules: Rules, levels: list[str], config: Config, late: bool, rng: Random) -> Game:
    players = [
        configured(level, replace(config, style=rng.choice(STYLES)), rng.getrandbits(32)) for level in levels
    ]
    standings = tuple(Standing(rng.randrange(-130, BARREL + 1, 5) * late) for _ in rules.seats)
    game = Game(rules, rng.choice(rules.seats), standings)
    while not game.winners and len(game.rounds) < LONGEST_GAME:
        game = game.deal_shuffled(rng)
        while (seat := game.to_move) is not None:
            game = game.play(players[seat].choose(game.view(seat)))
    return game


def soak(games: int, full: bool, late: bool, seed: int) -> int:
    faults = BufferingHandler(sys.maxsize)
    logging.basicConfig(handlers=[faults, logging.StreamHandler()])
    tally: Counter[str] = Counter()
    for number in range(seed, seed + games):
        rng = Random(number)
        switches: dict[str, Any] = {name: rng.choice(values) for name, values in SWITCHES.items()}
        rules = Rules(**switches)
        if full:
            levels = ["expert", *rng.choices(bots.LEVELS, k=rules.players - 1)]
        else:
            levels = rng.choices(list(SMALL_BUDGET_SEATS), list(SMALL_BUDGET_SEATS.values()), k=rules.players)
        game = play(rules, levels, Config() if full else Config(effort=SMALL_EFFORT), late, rng)
        tally.update(f"games with {level}" for level in set(levels))
        tally.update([f"games for {rules.players}"])
        tally.update(games=1, unfinished=int(not game.winners), rounds=len(game.rounds))
        tally.update({"doubled rounds": sum(played.doubled for played in game.rounds)})
        tally.update(moves=sum(len(played.moves) for played in game.rounds))
    for name, count in sorted(tally.items()):
        print(f"{count:9,} {name}")
    print(f"{len(faults.buffer):9,} faults or illegal moves")
    return int(bool(faults.buffer))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--full", action="store_true", help="an expert at every table, on its usual budget")
    parser.add_argument("--late", action="store_true", help="from random totals, so that games are shorter")
    parser.add_argument("--seed", type=int, default=0, help="of the first game; the others count on from it")
    sys.exit(soak(**vars(parser.parse_args())))
