"""How long the window waits for the disk. docs/develop/performance.md has the figures.

    python build/measuring/measure_screens.py [screens | replays | flush | thinking]...

Each is taken in a newly started game, which remembers nothing of the files. "Drawn" is from the click to the
next frame, and "whole" until nothing is left to fill in. Times are by the clock, and in brackets those of the
processor for all threads, which other work on the machine does not inflate.
"""

import json
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import product
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from thousand import bots
from thousand.engine import Game
from thousand.engine.rules import PRESETS
from thousand.players import SOMEONE, USUAL_OPPONENTS, seated
from thousand.storage.day_deals import DEALERS, Deals, dealt
from thousand.storage.days import Day, day_file
from thousand.storage.match import Match, fresh_id
from thousand.storage.settings import Settings
from thousand.storage.store import Store
from thousand.ui.app import App
from thousand.ui.daily.expert import expert_turn
from thousand.ui.launch import FRAME
from thousand.ui.robot import DELIBERATE, Robot
from thousand.ui.shell import to
from thousand.ui.worker import AtOnce

NOW = datetime(2027, 12, 31, 12)  # the end of a month, so that the calendar is full
RULES = PRESETS["russian"]
KEPT = (10000, 5000)
UNSUMMARISED = 200
SLOW_FLUSH = 1.0  # seconds
SCREENS: dict[str, list[str]] = {
    "title": [],
    "new game, with the rivals": ["new-game"],
    "the table, after that": ["new-game", "start"],
    "statistics": ["statistics"],
    "past games": ["statistics", "past-games"],
    "today's deals": ["daily"],
    "another month": ["daily", "month:less"],
    "a past day": ["daily", "day:2027-12-01"],
    "the expert's round": ["daily", "expert:0"],
    "the story of a game": ["game-over"],
}


def finished(game: Game, seed: int = 0) -> Game:
    bot = bots.create("normal", seed=seed)
    while game.to_move is not None:
        game = game.play(bot.choose(game.view(game.to_move)))
    return game


def whole_game() -> Match:
    match = Match.new(RULES, 1, seated(SOMEONE, USUAL_OPPONENTS), False, NOW)
    while not (match := replace(match, game=finished(match.game))).game.winners:
        match = match.dealt()
    return match


def whole_day(deals: Deals) -> Day:
    day = Day(deals, RULES)
    for index in range(len(DEALERS)):
        game = finished(dealt(deals.cards, index, RULES))
        day = day.with_own(index, game).with_expert(index, game)
    return day


def fill(store: Store, match: Match, count: int) -> None:
    """The games differ only in their ids. The days before the last two months are never opened."""
    store.save(match)
    store.finish_saving()
    record = (store.folder / "history" / f"{match.id}.json").read_bytes()
    for id in (fresh_id() for _ in range(count - 1)):
        (store.folder / "history" / f"{id}.json").write_bytes(record.replace(match.id.encode(), id.encode()))
    (store.folder / "days").mkdir()
    for back in range(count):
        deals = Deals(NOW.date() - timedelta(back))
        document = day_file(deals, RULES)
        if back < 62:
            text = document.text(whole_day(deals))
        (store.folder / document.name).write_text(text, encoding="utf-8")


class Times(NamedTuple):
    clock: float = 0
    processor: float = 0

    @staticmethod
    def now() -> "Times":
        return Times(time.perf_counter(), time.process_time())

    def since(self) -> "Times":
        return Times(time.perf_counter() - self.clock, time.process_time() - self.processor)

    def __str__(self) -> str:
        return f"{self.clock:.2f} s ({self.processor:.2f})"


def worst(frames: list[Times]) -> Times:
    return Times(*map(max, zip(*frames, strict=True)))


class TimedRobot(Robot):
    """It notes how long each frame takes, and leaves the rest of the frame to the other threads."""

    def __init__(self, app: App) -> None:
        self.frames: list[Times] = []
        super().__init__(app)

    def tick(self, seconds: float = 0.1) -> None:
        began = Times.now()
        with self.app.store.giving_way():  # as the game's own loop does
            super().tick(seconds)
        self.frames.append(began.since())
        time.sleep(max(0, FRAME - self.frames[-1].clock))

    def settle(self) -> None:
        while vars(self.app.jobs)["_awaited"] or not self.controls:
            self.tick()


@contextmanager
def started(folder: Path) -> Iterator[TimedRobot]:
    store = Store(folder)
    store.save_settings(Settings(language="en", tutorial_offered=True, speed="instant", cautious_games=0))
    app = App(store, AtOnce(), seed=1)
    app.services.now = lambda: NOW
    robot = TimedRobot(app)
    robot.settle()
    yield robot
    store.close()
    app.window.close()
    for save in folder.glob("saves/*"):
        save.unlink()


def open_screen(folder: Path, match: Match, screen: str, label: str) -> None:
    with started(folder) as robot:
        places: dict[str, to.Destination] = {"title": "title", "game-over": to.GameOver(match)}
        for name in ("title", *SCREENS[screen]):
            while name not in (*places, *robot.controls):
                robot.tick()
            robot.frames, began = [], Times.now()
            if name in places:
                robot.app.go(places[name])
            else:
                robot.press_and_release(name)
            robot.tick(DELIBERATE)
        drawn = began.since()
        robot.settle()
        whole, longest = began.since(), worst(robot.frames[1:])
    print(f"{label} {screen:<26} drawn {drawn}, whole {whole}, worst frame {longest}")


def screens(match: Match) -> None:
    for count in KEPT:
        with tempfile.TemporaryDirectory() as name:
            fill(Store(Path(name)), match, count)
            for screen in SCREENS:
                open_screen(Path(name), match, screen, f"{count:>6}")


def replays(match: Match) -> None:
    """Of records that came with no summary."""
    for screen in ("new game, with the rivals", "the table, after that", "statistics"):
        with tempfile.TemporaryDirectory() as name:
            (history := Path(name) / "history").mkdir()
            for copy in (replace(match, id=fresh_id()) for _ in range(UNSUMMARISED)):
                (history / f"{copy.id}.json").write_text(json.dumps(copy.to_record()), encoding="utf-8")
            open_screen(Path(name), match, screen, f"{UNSUMMARISED} with no summary:")


def flush(match: Match) -> None:
    """Forty turns of play, on a disk that flushes at once and on a slow one."""
    for seconds in (0, SLOW_FLUSH):
        with tempfile.TemporaryDirectory() as name, started(Path(name)) as robot:
            robot.app.go(to.PlayMatch(Match.new(RULES, 1, match.players, False, NOW)))
            robot.wait_for_turn()
            robot.frames, rng = [], Random(0)
            with patch("os.fsync", lambda _file, seconds=seconds: time.sleep(seconds)):
                for _ in range(40):
                    robot.take_turn(rng)
        print(f"a flush of {seconds} s: longest of {len(robot.frames)} frames {worst(robot.frames)}")


def thinking(_match: Match) -> None:
    """The expert's work in the worker, over two days."""
    rounds, moves = [], []
    for deals, index in product((Deals(NOW.date()), Deals(NOW.date(), 1)), range(len(DEALERS))):
        game, taken = dealt(deals.cards, index, RULES), []
        while not game.results:
            began = time.process_time()
            game = expert_turn(game, deals.seed(index))
            taken.append(time.process_time() - began)
        rounds.append(sum(taken))
        moves += taken
    print(f"the expert's round: {min(rounds):.1f} to {max(rounds):.1f} s, longest move {max(moves):.1f} s")


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    match = whole_game()
    print(f"each game has {match.game.rounds_scored} rounds")
    measures = {each.__name__: each for each in (screens, replays, flush, thinking)}
    for name in sys.argv[1:] or measures:
        measures[name](match)


if __name__ == "__main__":
    main()
