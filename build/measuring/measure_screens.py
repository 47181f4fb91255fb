"""How long the screens that read the history take to open. docs/develop/performance.md has the figures.

    python build/measuring/measure_screens.py

With 1,000 stored games a screen should open within 0.2 s, and 10,000 should never freeze one.

Each screen is opened in a newly started game. "Drawn" is the time from the click to the next frame, and
"filled in" the time until the history has been read. Times are by the clock. In brackets is the processor
time of all threads, which other work on the machine does not inflate.
"""

import json
import os
import sys
import tempfile
import time
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from thousand import bots
from thousand.engine.rules import PRESETS
from thousand.players import SOMEONE, USUAL_OPPONENTS, seated
from thousand.storage.match import Match, fresh_id
from thousand.storage.settings import Settings
from thousand.storage.store import Store
from thousand.ui.app import App
from thousand.ui.launch import FRAME, THREAD_SWITCH_INTERVAL
from thousand.ui.robot import DELIBERATE, Robot
from thousand.ui.worker import AtOnce

GAME_COUNTS = (1_000, 10_000)
GAMES_TO_REPLAY = 200
SETTINGS = Settings(language="en", tutorial_offered=True, speed="instant", cautious_games=0)
CLICKS = {
    "statistics": ["statistics"],
    "past games": ["statistics", "past-games"],
    "new game": ["new-game"],
    "the table": ["new-game", "start"],
}


class Times(NamedTuple):
    clock: float
    processor: float

    @staticmethod
    def now() -> "Times":
        return Times(time.perf_counter(), time.process_time())

    def elapsed(self) -> "Times":
        return Times(time.perf_counter() - self.clock, time.process_time() - self.processor)

    def __str__(self) -> str:
        return f"{self.clock:.2f} s ({self.processor:.2f})"


class TimedRobot(Robot):
    """Notes how long each frame takes, and sleeps for the rest of the frame as the game's loop does."""

    def __init__(self, app: App) -> None:
        self.frames: list[Times] = []
        super().__init__(app)

    def tick(self, seconds: float = 0.1) -> None:
        began = Times.now()
        super().tick(seconds)
        self.frames.append(began.elapsed())
        time.sleep(max(0, FRAME - self.frames[-1].clock))

    def wait_for_disk(self) -> None:
        while vars(self.app.jobs)["_awaited"] or not self.controls:
            self.tick()


def finished_match() -> Match:
    match = Match.new(PRESETS["russian"], 1, seated(SOMEONE, USUAL_OPPONENTS), False, datetime.now())
    bot = bots.create("normal", seed=0)
    while not match.game.winners:
        game = match.game
        if game.to_move is None:
            match = match.dealt()
        else:
            match = replace(match, game=game.play(bot.choose(game.view(game.to_move))))
    return match


def stored_record(match: Match) -> str:
    """The match as the game writes it to the history, with its summary."""
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        store.save(match)
        store.close()
        return Path(folder, "history", f"{match.id}.json").read_text(encoding="utf-8")


def fill_history(folder: Path, record: str, id: str, count: int) -> None:
    """Write copies of the record that differ only in their ids."""
    (folder / "history").mkdir()
    for _ in range(count):
        new_id = fresh_id()
        (folder / "history" / f"{new_id}.json").write_text(record.replace(id, new_id), encoding="utf-8")


def measure(folder: Path, screen: str, label: str) -> None:
    store = Store(folder)
    store.save_settings(SETTINGS)
    robot = TimedRobot(App(store, AtOnce(), seed=1))
    robot.wait_for_disk()
    for control in CLICKS[screen]:
        while control not in robot.controls:
            robot.tick()
        robot.frames.clear()
        began = Times.now()
        robot.press_and_release(control)
        robot.tick(DELIBERATE)
    drawn = began.elapsed()
    robot.wait_for_disk()
    filled = began.elapsed()
    print(f"{label:<24} {screen:<11} drawn {drawn}, filled in {filled}, longest frame {max(robot.frames)}")
    store.close()
    robot.app.window.close()
    for save in folder.glob("saves/*"):
        save.unlink()


def measure_history(record: str, id: str, count: int, label: str) -> None:
    """Each screen is opened twice: with no index of the history, and with the index which that left."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        fill_history(folder, record, id, count)
        for screen in CLICKS:
            (folder / "history-index.jsonl").unlink(missing_ok=True)
            measure(folder, screen, f"{label}, no index")
            measure(folder, screen, label)


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    sys.setswitchinterval(THREAD_SWITCH_INTERVAL)
    match = finished_match()
    print(f"each game has {match.game.rounds_scored} rounds")
    for count in GAME_COUNTS:
        measure_history(stored_record(match), match.id, count, f"{count:,} games")
    without_summary = json.dumps(match.to_record())
    measure_history(without_summary, match.id, GAMES_TO_REPLAY, f"{GAMES_TO_REPLAY} to replay")


if __name__ == "__main__":
    main()
