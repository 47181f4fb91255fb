"""What the puzzles and the level cost: opening their screens, and judging in the background.

    python build/measuring/measure_judging.py

Times are the processor's. The two files are as full as they can get. docs/puzzles.md has the figures.
"""

import os
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from thousand.bots.levels import move_for
from thousand.coach.losses import weigh
from thousand.engine.round import Round
from thousand.players import PERSON
from thousand.storage.level import LEDGER, MOST_WAITING, ROUNDS_KEPT, Ledger
from thousand.storage.puzzles import MOST_OWN, PROGRESS, THEMES, PuzzleProgress, shipped, shipped_in
from thousand.storage.settings import Settings
from thousand.storage.store import Store
from thousand.ui.shell import to


def peak_memory() -> str:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return f"{peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB"


def judging() -> None:
    """A costly move of each theme, which is the most work."""
    puzzles = [shipped_in(theme)[0] for theme in THEMES[:-1]]
    for puzzle in puzzles:
        move_for("expert", "even", puzzle.position.view(PERSON), 1)
    print(f"peak memory after the expert's moves: {peak_memory()}")
    for puzzle in puzzles:
        weigh(puzzle.position.view(PERSON), puzzle.trap, 1, lambda: None)
    print(f"and after judging: {peak_memory()}")


def finished(position: Round) -> Round:
    while position.to_move is not None:
        position = position.play(move_for("easy", "even", position.view(position.turn), 1))
    return position


def screens() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    # Imported late, or pygame would count in the memory above.
    from thousand.ui.app import App
    from thousand.ui.robot import Robot
    from thousand.ui.worker import AtOnce

    own = tuple(replace(puzzle, theme="own", difficulty=1) for puzzle in shipped()[-MOST_OWN:])
    waiting = tuple((puzzle.id, finished(puzzle.position)) for puzzle in own[:MOST_WAITING])
    with tempfile.TemporaryDirectory() as name:
        store = Store(Path(name))
        store.save_settings(Settings(language="en", tutorial_offered=True))
        store.start_changing(PROGRESS, lambda _: PuzzleProgress(own=own))
        store.start_changing(LEDGER, lambda _: Ledger(((50, 20, 40, 30),) * ROUNDS_KEPT, waiting))
        store.finish_saving()
        shipped.cache_clear()
        robot = Robot(app := App(store, AtOnce()))
        steps: dict[str, Callable[[], None]] = {
            "your level": partial(app.go, "level"),
            "the puzzles": lambda: app.go(to.Puzzles("lead")),
            "a puzzle": lambda: robot.click("solve"),
        }
        for screen, step in steps.items():
            began = time.process_time()
            step()
            robot.tick()
            print(f"{screen}: {time.process_time() - began:.2f} s")
        store.close()


if __name__ == "__main__":
    judging()
    screens()
