"""Does this checkout's expert win more games from late standings than another checkout's?

Usage: python build/measuring/measure_endgames.py OTHER_CHECKOUT GAMES [--seed 1] [--effort 1]
Both play the same deals against two of this checkout's `hard`, from totals of 600 to 880, under the three
oldest presets in turn. Every move has its own seed, so the two games are one until the experts disagree.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random
from statistics import fmean

from thousand import bots
from thousand.bots.arena import estimate
from thousand.engine import Game, parse_move
from thousand.engine.deal import Deal
from thousand.engine.moves import Move
from thousand.engine.rules import PRESETS
from thousand.engine.seats import USUAL_SEATING
from thousand.engine.standing import BARREL, Standing
from thousand.engine.view import View

TABLES = ("classic", "polish", "russian")
# Run in the other checkout, so it uses only the public names.
OTHER_EXPERT = """
import json, sys
from thousand import bots, engine
for line in sys.stdin:
    record, seed, effort = json.loads(line)
    game = engine.Game.from_record(record)
    print(bots.create("expert", seed, effort=effort).choose(game.view(game.to_move)), flush=True)
"""

Expert = Callable[[Game, int], Move]


def share_won(number: int, expert: Expert, hard: Callable[[View, int], Move]) -> float:
    """By the expert, in seat 0."""
    rng = Random(number)
    standings = tuple(Standing(rng.randrange(600, BARREL + 1, 10)) for _ in USUAL_SEATING.seats)
    game = Game(PRESETS[TABLES[number % len(TABLES)]], rng.choice(USUAL_SEATING.seats), standings)
    while not game.winners:
        game, first_seed = game.deal(Deal.shuffled(rng)), rng.getrandbits(32)
        while (seat := game.to_move) is not None:
            view, seed = game.view(seat), first_seed + len(game.rounds[-1].moves)
            if view.has_choice:
                game = game.play(hard(view, seed) if seat else expert(game, seed))
            else:
                game = game.play(*view.legal_moves())
    return (0 in game.winners) / len(game.winners)


def measure(checkout: Path, games: int, seed: int, effort: float) -> None:
    def ours(game: Game, seed: int) -> Move:
        return bots.create("expert", seed, effort=effort).choose(game.view(0))

    def theirs(game: Game, seed: int) -> Move:
        assert other.stdin and other.stdout
        print(json.dumps([game.to_record(), seed, effort]), file=other.stdin, flush=True)
        return parse_move(other.stdout.readline())

    @cache
    def hard(view: View, seed: int) -> Move:
        return bots.create("hard", seed, effort=effort).choose(view)

    command, env = (
        [sys.executable, "-B", "-c", OTHER_EXPERT],
        os.environ | {"PYTHONPATH": str(checkout.resolve())},
    )
    shares: list[tuple[float, float]] = []
    with subprocess.Popen(
        command, cwd=checkout, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as other:
        for number in range(seed * 10**6, seed * 10**6 + games):
            hard.cache_clear()
            shares.append((share_won(number, ours, hard), share_won(number, theirs, hard)))
            if len(shares) % 30 == 0 or len(shares) == games:
                report(shares)


def report(shares: list[tuple[float, float]]) -> None:
    ours, theirs = map(fmean, zip(*shares, strict=True))
    ahead, margin = estimate([100 * (first - second) for first, second in shares])
    print(
        f"{len(shares)} games: won {ours:.1%} against {theirs:.1%}, {ahead:+.1f} ± {margin:.1f} (95%)",
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("games", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1, help="scales the work of all three seats")
    measure(**vars(parser.parse_args()))
