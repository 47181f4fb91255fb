"""How long each screen takes to open when many games and days are kept. docs/daily.md has the figures.

    python build/measuring/measure_screens.py [FEW MANY]

Times are the processor's, for all threads, from the click to the drawn screen: the median of five.
"""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path

from thousand import bots
from thousand.engine import Game
from thousand.engine.rules import PRESETS
from thousand.storage.day_deals import DEALERS, Deals
from thousand.storage.days import Day, day_file
from thousand.storage.match import Match
from thousand.storage.settings import Settings
from thousand.storage.store import Store
from thousand.ui.app import App
from thousand.ui.robot import Robot
from thousand.ui.worker import AtOnce

NOW = datetime(2027, 12, 31, 12)  # the end of a month, so that the calendar is full
RULES = PRESETS["russian"]
REPEATS = 5


def finished(game: Game, seed: int = 0) -> Game:
    bot = bots.create("normal", seed=seed)
    while game.to_move is not None:
        game = game.play(bot.choose(game.view(game.to_move)))
    return game


def whole_game() -> Match:
    match = Match.new(RULES, 1, "", ("normal", "normal"), False, NOW)
    while not (match := replace(match, game=finished(match.game))).game.winners:
        match = match.dealt()
    return match


def whole_day(deals: Deals) -> Day:
    day = Day(deals, RULES)
    for index in range(len(DEALERS)):
        game = finished(deals.game(index, RULES))
        day = day.with_own(index, game).with_expert(index, game)
    return day


def fill(store: Store, match: Match, count: int) -> None:
    """The games are copies of one. So are the days before the last two months, which are never opened."""
    store.save(match)
    record = (store.folder / "history" / f"{match.id}.json").read_bytes()
    for number in range(count - 1):
        (store.folder / "history" / f"{number:016x}.json").write_bytes(record)
    (store.folder / "days").mkdir()
    for back in range(count):
        deals = Deals(NOW.date() - timedelta(back))
        document = day_file(deals, RULES)
        if back < 62:
            text = document.text(whole_day(deals))
        (store.folder / document.name).write_text(text, encoding="utf-8")


def openings(robot: Robot, match: Match) -> Iterator[tuple[str, float]]:
    go = robot.app.go

    def timed(step: Callable[[], None]) -> float:
        began = time.process_time()
        step()
        robot.tick()
        return time.process_time() - began

    def clicked(name: str) -> float:
        return timed(lambda: robot.click(name))

    for screen, path in {
        "new game, with the rivals": ["new-game"],
        "statistics": ["statistics"],
        "past games": ["statistics", "past-games"],
        "today's deals": ["daily"],
        "another month": ["daily", "month:less"],
        "a past day": ["daily", "day:2027-12-01"],
        "the expert's round": ["daily", "expert:0"],
    }.items():
        yield "title", timed(go.title)
        yield screen, [clicked(name) for name in path][-1]
    yield "the story of a game", timed(lambda: go.game_over(match))


def measure(match: Match, count: int) -> dict[str, float]:
    times: dict[str, list[float]] = {}
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        store.save_settings(Settings(language="en", tutorial_offered=True))
        fill(store, match, count)
        app = App(store, AtOnce())
        app.go.now = lambda: NOW
        robot = Robot(app)
        for _ in range(REPEATS):
            for screen, seconds in openings(robot, match):
                times.setdefault(screen, []).append(seconds)
        store.close()
        app.window.close()
    for screen, taken in times.items():
        print(f"{count:>6} {screen:<26} {statistics.median(taken):.3f} s, at worst {max(taken):.3f} s")
    return {screen: statistics.median(taken) for screen, taken in times.items()}


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    match = whole_game()
    print(f"each game has {match.game.rounds_scored} rounds")
    fewest, most = (measure(match, int(count)) for count in sys.argv[1:] or (1000, 10000))
    for screen in fewest:
        print(f"{screen:<33} {most[screen] / fewest[screen]:.1f} times")


if __name__ == "__main__":
    main()
