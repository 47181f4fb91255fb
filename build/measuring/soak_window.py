"""Kill the real window in the middle of play, and check that Continue always finds the game as it was saved.

xvfb-run python build/measuring/soak_window.py [--kills 30] [--seed 1]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import psutil

from thousand.storage.match import Match
from thousand.storage.settings import Settings
from thousand.storage.store import Store
from thousand.ui.app import App
from thousand.ui.robot import Robot
from thousand.ui.worker import Worker


def moves(match: Match) -> list[str]:
    return [str(move) for played in match.game.rounds for move in played.moves]


def play(folder: Path) -> None:
    """Play for ever. Before each click, report the game that is on the disk."""
    store = Store(folder)
    robot, rng = Robot(App(store, Worker(folder))), Random()
    while True:
        robot.wait_for_turn()
        robot.app.window.flip()
        if match := robot.app.match:
            store.finish_saving()
            print(json.dumps([match.id, moves(match)]), flush=True)
        robot.click(robot.cautious_choice(rng))


def survives_a_kill(folder: Path, delay: float) -> bool:
    with subprocess.Popen([sys.executable, __file__, "--play", folder], stdout=subprocess.PIPE) as window:
        assert window.stdout
        first = window.stdout.readline()
        time.sleep(delay)
        children = psutil.Process(window.pid).children()
        window.kill()
        *whole_lines, _ = (first + window.stdout.read()).split(b"\n")
    _gone, orphans = psutil.wait_procs(children, timeout=10)
    name, reported = json.loads(whole_lines[-1])
    store = Store(folder)
    kept = [store.load_unfinished(), *map(store.open, store.summaries())]
    found = [moves(match)[: len(reported)] for match in kept if match and match.id == name]
    notices = store.take_notices()
    store.close()
    return (
        found == [reported] and not notices and all(one.status() == psutil.STATUS_ZOMBIE for one in orphans)
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--play", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_AUDIODRIVER="dummy")
    if arguments.play:
        play(arguments.play)
    rng = Random(arguments.seed)
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        store.save_settings(Settings(speed="instant", tutorial_offered=True, window=(800, 600)))
        store.close()
        failures = sum(not survives_a_kill(Path(folder), rng.uniform(0, 1)) for _ in range(arguments.kills))
    print(f"{arguments.kills} kills of the window: {failures} failures")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
