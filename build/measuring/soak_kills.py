"""Kill a process that saves after every move, at random moments, and check that its game always continues.

Usage: python build/measuring/soak_kills.py [--kills 200] [--seed 1]
"""

import argparse
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from random import Random

from thousand.engine.moves import Bid
from thousand.engine.rules import Rules
from thousand.players import Player, seated
from thousand.storage.match import Match
from thousand.storage.store import Store

Position = tuple[int, int, int]  # the game's seed, its rounds, and the moves of the last


def position(match: Match) -> Position:
    return match.seed, len(match.game.rounds), len(match.game.rounds[-1].moves)


def new_match(seed: int) -> Match:
    return Match.new(
        Rules(), seed, seated(Player("you1", "Зоя"), ("mila", "leo")), True, datetime(2026, 1, 1)
    )


def step(match: Match) -> Match:
    """What comes next. It depends on the position alone, so the watcher can work it out too."""
    game = match.game
    if game.winners:
        return new_match(match.seed + 1)
    if game.to_move is None:
        return match.dealt()
    moves = [move for move in game.legal_moves() if not isinstance(move, Bid)] or game.legal_moves()
    return replace(match, game=game.play(Random(str(position(match))).choice(moves)))


def latest(store: Store) -> Match | None:
    if match := store.load_unfinished():
        return match
    finished = store.summaries()
    return store.open(finished[0]) if finished else None


def play(folder: Path) -> None:
    """Play for ever, and report each position once it is saved."""
    store = Store(folder)
    match = latest(store) or new_match(0)
    while True:
        store.save(match)
        store.finish_saving()
        print(*position(match), flush=True)
        match = step(match)


def killed_at(folder: Path, delay: float) -> Position:
    """Run a player, kill it, and give the last position that it reported."""
    with subprocess.Popen([sys.executable, __file__, "--play", folder], stdout=subprocess.PIPE) as player:
        assert player.stdout
        first = player.stdout.readline()
        time.sleep(delay)
        player.kill()
        *whole_lines, _ = (first + player.stdout.read()).split(b"\n")
    seed, rounds, moves = map(int, whole_lines[-1].split())
    return seed, rounds, moves


def whole_history() -> Iterator[Match]:
    match = new_match(0)
    while True:
        yield match
        match = step(match)


def soak(folder: Path, kills: int, rng: Random) -> int:
    """The number of kills after which the game did not continue as it should."""
    history = whole_history()
    expected = next(history)
    failures = 0
    for _ in range(kills):
        reported = killed_at(folder, rng.uniform(0, 0.1))
        while position(expected) < reported:
            expected = next(history)
        store = Store(folder)
        found = latest(store)
        if not found or found.game not in (expected.game, step(expected).game) or store.take_notices():
            print(f"killed after {reported}, found {found and position(found)}")
            failures += 1
        store.close()
    print(f"{kills} kills in {expected.seed + 1} games: {failures} failures")
    return failures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--play", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.play:
        play(arguments.play)
    with tempfile.TemporaryDirectory() as folder:
        return 1 if soak(Path(folder), arguments.kills, Random(arguments.seed)) else 0


if __name__ == "__main__":
    sys.exit(main())
