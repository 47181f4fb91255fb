"""Measure start-up, frames, idling, memory and loading in a real window. See docs/develop/performance.md.

    xvfb-run -s "-screen 0 3840x2160x24" python build/measuring/benchmark.py [MEASURE...]

The measures are start, frames, large, moves, clicks, idle, loading and memory. Each has its own process.
To compare the start with another version, name the folder of its source: `start --against FOLDER`.
"""

import argparse
import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any

import psutil

import thousand
from thousand.bots.levels import move_for
from thousand.engine.rules import PRESETS, Rules
from thousand.imports import PYGAME_EXTRAS, gc_paused, hiding
from thousand.players import SOMEONE, USUAL_OPPONENTS, seated
from thousand.storage.match import Match
from thousand.storage.settings import Settings
from thousand.storage.store import Store

with hiding(*PYGAME_EXTRAS), gc_paused():  # as the game imports them
    import pygame

    from thousand.ui.app import App
    from thousand.ui.launch import run
    from thousand.ui.robot import Robot
    from thousand.ui.shell import to
    from thousand.ui.shell.waiting import Waiting
    from thousand.ui.table.people.life import AWAKE
    from thousand.ui.table.scene import Table
    from thousand.ui.worker import Worker, warm_up

SIZE = (1920, 1080)
LARGE = (3840, 2160)
FRAME_MS = 1000 / 60  # 99% of frames are to be ready within this
LONGEST_GAP_MS = 50
MOST_SLOWING = 1.1  # the start may take this many times as long as that of the version before
CLICK_EVERY = 45  # frames; quicker clicks would be taken for one long hurry, and make no move
SETTINGS = Settings(
    language="en", window=SIZE, tutorial_offered=True, opponents=("vera", "anton"), short=True
)

# Each version writes its own settings, since an older one may not read those of a newer one.
SAVE_SETTINGS = f"""
import os, pathlib
from thousand.storage.settings import Settings
from thousand.storage.store import Store
store = Store(pathlib.Path(os.environ["THOUSAND_HOME"]))
store.save_settings(Settings(language="en", window={SIZE}, tutorial_offered=True))
store.close()
"""
# Runs the game as its command does, but quits at the loop's first pause, which follows the first frame.
UNTIL_THE_FIRST_FRAME = """
import os, threading, time
from thousand.cli import main
sleep, loop = time.sleep, threading.current_thread()
time.sleep = lambda seconds: os._exit(0) if threading.current_thread() is loop else sleep(seconds)
main([])
"""


@contextmanager
def robot_in(folder: Path, **settings: Any) -> Iterator[Robot]:
    store, worker = Store(folder), Worker(folder)
    store.save_settings(replace(SETTINGS, **settings))
    try:
        yield Robot(App(store, worker, seed=1))
    finally:
        worker.close()
        store.close()


def in_the_real_loop(robot: Robot, seconds: float, after_frame: Callable[[float, bool], None]) -> None:
    """Run the game's own loop, reporting how long each frame's work took and whether it drew."""
    app = robot.app
    frame = app.loop.frame
    end = time.perf_counter() + seconds

    def timed(*args: Any) -> Any:
        began = time.perf_counter()
        drew = frame(*args)
        after_frame(time.perf_counter() - began, bool(drew))
        app.stack.running = began < end
        return drew

    vars(app.loop)["frame"] = timed
    run(app)
    del vars(app.loop)["frame"]
    app.stack.running = True


def let_time_pass(robot: Robot, seconds: float) -> None:
    in_the_real_loop(robot, seconds, lambda _seconds, _drew: None)


def gaps_in_ms(times: list[float]) -> list[float]:
    return [(later - earlier) * 1000 for earlier, later in pairwise(times)]


def percentile(values: list[float], percent: int) -> float:
    return statistics.quantiles(values, n=100)[percent - 1]


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def our_processes() -> list[psutil.Process]:
    return [psutil.Process(), *psutil.Process().children(recursive=True)]


def start(folder: Path, against: Path | None = None) -> None:
    """The time from the command to the first frame, as the median of 15 runs. The versions take turns."""
    ours = Path(thousand.__file__).parents[1]
    sources = [ours, against.resolve()] if against else [ours]
    times: list[list[float]] = [[] for _source in sources]
    for source in sources:
        compileall.compile_dir(source / "thousand", quiet=1)  # as installing does
        run_from(source, folder, SAVE_SETTINGS)
    for _ in range(15):
        for source, taken in zip(sources, times, strict=True):
            began = time.perf_counter()
            run_from(source, folder, UNTIL_THE_FIRST_FRAME)
            taken.append((time.perf_counter() - began) * 1000)
    now = statistics.median(times[0])
    print(f"start: {now:.0f} ms")
    if against:
        before = statistics.median(times[1])
        met = verdict(now <= MOST_SLOWING * before)
        print(f"that is {now / before:.2f} times the {before:.0f} ms of {against}: {met}")


def run_from(source: Path, folder: Path, program: str) -> None:
    """Run a program with the package in `source`. Each version of it has its own home in the folder."""
    home = folder / "-".join(source.parts[1:])
    environment = os.environ | {"THOUSAND_HOME": str(home), "PYTHONPATH": str(source)}
    subprocess.run([sys.executable, "-c", program], cwd=source, env=environment, check=True)


def frames(folder: Path) -> None:
    """The work in each frame that draws anything, and the longest gap between frames, in 100 s of play."""
    work: dict[str, list[float]] = {"dealing": [], "thinking": [], "all": []}
    ends: list[float] = []
    drawn: list[bool] = []
    with robot_in(folder) as robot:
        let_time_pass(robot, 3)  # as long as it takes to choose a game
        robot.click("new-game")
        robot.click("start")

        def note(seconds: float, drew: bool) -> None:
            ends.append(time.perf_counter())
            drawn.append(drew)
            table = robot.app.stack.scenes[0]
            assert isinstance(table, Table)
            inquiry = vars(vars(table.driver)["turns"])["_inquiry"]
            if drew:
                work["all"].append(seconds * 1000)
                if table.driver.stage.beat.arrangement.dealing:
                    work["dealing"].append(seconds * 1000)
                if inquiry and not inquiry.settled():
                    work["thinking"].append(seconds * 1000)
            if len(ends) % CLICK_EVERY == 0 and "hurry" not in robot.controls:
                robot.press_and_release(robot.cautious_choice(Random(len(ends))))

        in_the_real_loop(robot, 100, note)
    for kind, taken in work.items():
        middle, high = statistics.median(taken), percentile(taken, 99)
        print(f"frames, {kind}: {len(taken)}, median {middle:.1f}, 99% {high:.1f}, worst {max(taken):.1f} ms")
    print(f"99% of all frames within {FRAME_MS:.1f} ms: {verdict(percentile(work['all'], 99) <= FRAME_MS)}")
    longest = max(gaps_in_ms(ends))
    print(f"longest gap between frames: {longest:.0f} ms: {verdict(longest <= LONGEST_GAP_MS)}")
    in_motion = max(gap for gap, drew in zip(gaps_in_ms(ends), drawn, strict=False) if drew)
    print(f"longest gap after a frame that drew something: {in_motion:.0f} ms")


def large(folder: Path) -> None:
    """The gaps between the frames of three deals at 4K."""
    gaps: list[float] = []
    with robot_in(folder, window=LARGE) as robot:
        app = robot.app
        app.window.resize(LARGE)  # it opens a little smaller than the desktop
        let_time_pass(robot, 4)  # as long as it takes to choose a game
        ends: list[float] = []

        def note(_seconds: float, _drew: bool) -> None:
            table = app.stack.scenes[0]
            if isinstance(table, Table) and table.driver.stage.beat.arrangement.dealing:
                ends.append(time.perf_counter())

        for seed in range(3):
            match = Match.new(Rules(), seed, seated(SOMEONE, ("vera", "anton")), False, datetime.now())
            app.go(to.PlayMatch(match))
            in_the_real_loop(robot, 3, note)
            gaps += gaps_in_ms(ends)
            ends.clear()
        size = "×".join(map(str, app.window.surface.get_size()))
    middle, high = statistics.median(gaps), percentile(gaps, 90)
    print(f"between {len(gaps)} frames of a deal at {size}: median {middle:.1f} ms, 90% {high:.1f} ms")


def moves(folder: Path) -> None:
    """The time from asking the worker for an expert's move to its answer, in a game under each preset."""
    taken: list[float] = []
    # Warnings of rash bids are off: the robot passes at once, so that search would delay the next move.
    with robot_in(folder, speed="instant", cautious_games=0) as robot:
        worker, ask = robot.app.thinker, robot.app.thinker.ask
        ask(warm_up).result()

        def timed(question: Any, /, *args: Any) -> Any:
            began, answer = time.perf_counter(), ask(question, *args)
            if getattr(question, "func", None) is move_for and question.args[2].has_choice:
                answer.add_done_callback(lambda _: taken.append(time.perf_counter() - began))
            return answer

        vars(worker)["ask"] = timed
        for seed, rules in enumerate(PRESETS.values()):
            robot.app.preferences.change(rules=rules)
            play_a_game(robot, seed)
    middle, high = statistics.median(taken), percentile(taken, 99)
    print(f"{len(taken)} expert moves: median {middle:.2f} s, 99% {high:.2f} s, worst {max(taken):.2f} s")


def clicks(folder: Path) -> None:
    answered = []
    with robot_in(folder, opponents=("ola", "boris")) as robot:
        robot.click("new-game")
        robot.click("start")
        for count in range(60):
            robot.wait_for_turn()
            for _ in range(8):
                robot.tick()
            before = pygame.image.tobytes(robot.app.window.surface, "RGB")
            robot.press_and_release(robot.cautious_choice(Random(count)))
            robot.tick(1 / 60)
            answered.append(pygame.image.tobytes(robot.app.window.surface, "RGB") != before)
    print(f"clicks that changed the very next frame: {sum(answered)} of {len(answered)}")


def idle(folder: Path) -> None:
    def used() -> float:
        return float(sum(sum(process.cpu_times()[:2]) for process in our_processes()))

    with robot_in(folder) as robot:
        robot.click("new-game")
        robot.click("start")
        robot.wait_for_turn()
        let_time_pass(robot, AWAKE + 4)  # until the figures have gone still
        for state in ("waiting", "minimised"):
            before = used()
            let_time_pass(robot, 20)
            print(f"processor, {state}: {(used() - before) / 20:.1%} of a core")
            robot.post(pygame.WINDOWMINIMIZED)


def loading(folder: Path) -> None:
    def time_to_open(robot: Robot, button: str) -> float:
        robot.app.go("title")
        robot.tick()
        began = time.perf_counter()
        robot.click(button)
        robot.wait_for(lambda: not isinstance(robot.app.stack.top, Waiting))
        return time.perf_counter() - began

    with robot_in(folder, opponents=("ola", "boris"), speed="instant") as robot:
        store = robot.app.store
        robot.app.thinker.ask(warm_up).result()
        match = Match.new(
            Rules(debt_bars_bidding=False), 1, seated(SOMEONE, USUAL_OPPONENTS), False, datetime.now()
        )
        for rounds in (150, 300):
            while len(match.game.rounds) <= rounds:  # everyone bids the limit and fails, so nobody wins
                moves = match.game.legal_moves()
                if moves:
                    move = moves[-1] if "pass" in map(str, moves) else moves[0]
                    match = replace(match, game=match.game.play(move))
                else:
                    match = match.dealt()
            store.save(match)
            print(f"continue a game of {rounds} rounds: {time_to_open(robot, 'continue'):.2f} s")


def memory(folder: Path) -> None:
    rng = Random(0)
    with robot_in(folder, speed="instant") as robot:
        robot.app.sounds.connect()
        for game in range(1, 51):
            robot.app.preferences.change(opponents=("vera", "viktor") if game % 10 == 1 else ("ola", "boris"))
            for size in [*((rng.randint(800, 1920), rng.randint(600, 1080)) for _ in range(3)), SIZE]:
                robot.app.window.resize(size)
                robot.tick()
            play_a_game(robot, game)
            robot.app.window.flip()
            if game in (5, 50):
                sizes = [process.memory_info().rss / 1e6 for process in our_processes()]
                parts = " + ".join(f"{size:.0f}" for size in sizes)
                print(f"resident after {game} games and {4 * game} resizes: {sum(sizes):.0f} MB ({parts})")


def play_a_game(robot: Robot, seed: int) -> Match:
    robot.tick()
    robot.click("new-game")
    robot.click("start")
    robot.play_to_the_end(Random(seed))
    assert robot.app.match
    return robot.app.match


MEASURES = {each.__name__: each for each in (start, frames, large, moves, clicks, idle, loading, memory)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measures", metavar="MEASURE", nargs="*", default=list(MEASURES))
    parser.add_argument("--against", metavar="FOLDER", type=Path, help="another version, for the start")
    options = parser.parse_args()
    os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_AUDIODRIVER="dummy")
    if len(options.measures) > 1:
        against = ["--against", options.against] if options.against else []
        for name in options.measures:
            subprocess.run([sys.executable, __file__, name, *against], check=True)
        return
    del sys.modules["__main__"].__file__  # or the worker imports this file and pygame, unlike the game's
    with tempfile.TemporaryDirectory() as scratch:
        if options.measures == ["start"]:
            start(Path(scratch), options.against)
        else:
            MEASURES[options.measures[0]](Path(scratch))


if __name__ == "__main__":
    main()
