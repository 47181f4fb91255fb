"""How long each screen takes to open when many games and days are kept. docs/daily.md has the figures.

    python build/measuring/measure_screens.py [FEW MANY]

Times are the processor's, for all threads, from the click to the drawn screen: the worst of three. Each
is taken in a newly started game, which remembers nothing of the files, and then again.
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from itertools import product
from pathlib import Path

from thousand import bots
from thousand.engine import Game
from thousand.engine.rules import PRESETS
from thousand.players import SOMEONE, USUAL_OPPONENTS, seated
from thousand.storage.day_deals import DEALERS, Deals
from thousand.storage.days import Day, day_file
from thousand.storage.match import Match
from thousand.storage.settings import Settings
from thousand.storage.store import Store
from thousand.ui.app import App
from thousand.ui.daily.expert import expert_turn
from thousand.ui.robot import Robot
from thousand.ui.shell import to
from thousand.ui.worker import AtOnce

NOW = datetime(2027, 12, 31, 12)  # the end of a month, so that the calendar is full
RULES = PRESETS["russian"]
REPEATS = 3
SCREENS: dict[str, list[str]] = {
    "title": [],
    "new game, with the rivals": ["new-game"],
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
        game = finished(deals.game(index, RULES))
        day = day.with_own(index, game).with_expert(index, game)
    return day


def fill(store: Store, match: Match, count: int) -> None:
    """The games are copies of one. So are the days before the last two months, which are never opened."""
    store.save(match)
    store.finish_saving()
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


def opening(robot: Robot, match: Match, path: list[str]) -> float:
    """Of the screen that these steps lead to from the title."""
    go = robot.app.go
    steps: dict[str, Callable[[], None]] = {
        "title": partial(go, "title"),
        "game-over": partial(go, to.GameOver(match)),
    }
    for name in ("title", *path):
        began = time.process_time()
        steps.get(name, partial(robot.click, name))()
        robot.tick()
    return time.process_time() - began


def first_and_again(folder: Path, match: Match, path: list[str]) -> tuple[float, float]:
    app = App(Store(folder), AtOnce())
    app.go.now = lambda: NOW
    robot = Robot(app)
    times = opening(robot, match, path), opening(robot, match, path)
    app.store.close()
    app.window.close()
    return times


def measure(match: Match, count: int) -> dict[str, float]:
    worst = {}
    with tempfile.TemporaryDirectory() as name:
        store = Store(folder := Path(name))
        store.save_settings(Settings(language="en", tutorial_offered=True))
        fill(store, match, count)
        store.close()
        for screen, path in SCREENS.items():
            runs = [first_and_again(folder, match, path) for _ in range(REPEATS)]
            worst[screen], again = map(max, zip(*runs, strict=True))
            print(f"{count:>6} {screen:<26} {worst[screen]:.2f} s, again {again:.2f} s", flush=True)
    return worst


def thinking() -> None:
    """The expert's work in the worker, over two days."""
    rounds, moves = [], []
    for deals, index in product((Deals(NOW.date()), Deals(NOW.date(), 1)), range(len(DEALERS))):
        game, taken = deals.game(index, RULES), []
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
    fewest, most = (measure(match, int(count)) for count in sys.argv[1:] or (1000, 10000))
    for screen in fewest:
        print(f"{screen:<33} {most[screen] / fewest[screen]:.1f} times")
    thinking()


if __name__ == "__main__":
    main()
