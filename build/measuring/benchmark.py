"""Measure start-up, frames, idling, memory and loading in a real window. See docs/develop/performance.md.

    xvfb-run -s "-screen 0 3840x2160x24" python build/measuring/benchmark.py [MEASURE...]

The measures are start, frames, large, moves, clicks, idle, loading and memory. Each has its own process.
"""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import datetime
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
    from thousand.ui.table.scene import Table
    from thousand.ui.worker import Worker, warm_up

SIZE = (1920, 1080)
LARGE = (3840, 2160)
CLICK_EVERY = 45  # frames; quicker clicks would be taken for one long hurry, and make no move
SETTINGS = Settings(
    language="en", window=SIZE, tutorial_offered=True, opponents=("vera", "anton"), short=True
)

BARE = f"""
import os, sys
sys.modules.update(dict.fromkeys({PYGAME_EXTRAS}))  # pygame alone, as the game loads it
import pygame
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # the quicker way, which the game takes too
pygame.display.init()
pygame.display.set_mode({SIZE}, pygame.RESIZABLE).fill("darkgreen")
pygame.display.flip()
os._exit(0)
"""
OURS = """
import os
from thousand.cli import main
from thousand.imports import PYGAME_EXTRAS, gc_paused, hiding
with hiding(*PYGAME_EXTRAS), gc_paused():  # as main() would import it
    from thousand.ui.system import Window
flip = Window.flip
Window.flip = lambda window, *areas: (flip(window, *areas), os._exit(0))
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
    app, frame, end = robot.app, robot.app.loop.frame, time.perf_counter() + seconds

    def timed(*args: Any) -> Any:
        began = time.perf_counter()
        drew = frame(*args)
        after_frame(time.perf_counter() - began, bool(drew))
        app.stack.running = began < end
        return drew

    vars(app.loop)["frame"], app.stack.running = timed, True
    run(app)
    del vars(app.loop)["frame"]
    app.stack.running = True


def family() -> list[psutil.Process]:
    return [psutil.Process(), *psutil.Process().children(recursive=True)]


def start(folder: Path) -> None:
    with closing(Store(folder)) as store:
        store.save_settings(SETTINGS)
    compileall.compile_dir(Path(thousand.__file__).parent, quiet=1)  # as installing does
    times: dict[str, list[float]] = {BARE: [], OURS: []}
    for _ in range(15):
        for program, taken in times.items():
            began = time.perf_counter()
            subprocess.run(
                [sys.executable, "-c", program], env=os.environ | {"THOUSAND_HOME": str(folder)}, check=True
            )
            taken.append(time.perf_counter() - began)
    bare, ours = (statistics.median(taken) for taken in times.values())
    print(f"start: {ours * 1000:.0f} ms, bare program {bare * 1000:.0f} ms, {ours / bare:.2f} times")


def frames(folder: Path) -> None:
    work: dict[str, list[float]] = {"dealing": [], "thinking": [], "all": []}
    ends: list[float] = []
    with robot_in(folder) as robot:
        in_the_real_loop(robot, 3, lambda *_: None)  # as long as it takes to choose a game
        robot.click("new-game")
        robot.click("start")

        def note(seconds: float, drew: bool) -> None:
            ends.append(time.perf_counter())
            table = robot.app.stack.scenes[0]
            assert isinstance(table, Table)
            thought = vars(vars(table.driver)["turns"])["_inquiry"]
            kinds = {
                "dealing": table.driver.stage.beat.arrangement.dealing,
                "thinking": thought and not thought.settled(),
            }
            for kind, taken in work.items():
                if drew and kinds.get(kind, True):
                    taken.append(seconds * 1000)
            if len(ends) % CLICK_EVERY == 0 and "hurry" not in robot.controls:
                robot.press_and_release(robot.cautious_choice(Random(len(ends))))

        in_the_real_loop(robot, 100, note)
    for kind, taken in work.items():
        middle, high = statistics.median(taken), statistics.quantiles(taken, n=100)[98]
        print(f"frames, {kind}: {len(taken)}, median {middle:.1f}, 99% {high:.1f}, worst {max(taken):.1f} ms")
    print(f"longest gap between frames: {max(map(float.__sub__, ends[1:], ends)) * 1000:.0f} ms")


def large(folder: Path) -> None:
    """Three deals at 4K, beside a program that only fills that window and shows it."""
    gaps: list[float] = []
    with robot_in(folder, window=LARGE) as robot:
        app, fills = robot.app, []
        app.window.resize(LARGE)  # it opens a little smaller than the desktop
        in_the_real_loop(robot, 1, lambda *_: None)
        for shade in range(60):
            began = time.perf_counter()
            app.window.surface.fill((0, shade, 0))
            app.window.flip()
            fills.append(time.perf_counter() - began)
        app.loop.canvas.forget()
        in_the_real_loop(robot, 4, lambda *_: None)  # as long as it takes to choose a game
        ends: list[float] = []

        def note(_seconds: float, _drew: bool) -> None:
            table = app.stack.scenes[0]
            if isinstance(table, Table) and table.driver.stage.beat.arrangement.dealing:
                ends.append(time.perf_counter())

        for seed in range(3):
            app.go(
                to.PlayMatch(
                    Match.new(Rules(), seed, seated(SOMEONE, ("vera", "anton")), False, datetime.now())
                )
            )
            in_the_real_loop(robot, 3, note)
            gaps += map(float.__sub__, ends[1:], ends)
            ends.clear()
        size = "×".join(map(str, app.window.surface.get_size()))
    middle, high = statistics.median(gaps) * 1000, statistics.quantiles(gaps, n=10)[8] * 1000
    bare = statistics.median(fills) * 1000
    print(f"between {len(gaps)} frames of a deal at {size}: median {middle:.1f} ms, 90% {high:.1f} ms")
    print(f"a bare fill and flip: {bare:.1f} ms")


def moves(folder: Path) -> None:
    """By the clock, from the window's question to the worker's answer, in a game under each preset."""
    taken: list[float] = []
    # The robot passes before the worker has looked for rash bids, sooner than a person could.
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
    middle, high = statistics.median(taken), statistics.quantiles(taken, n=100)[98]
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
        return float(sum(sum(process.cpu_times()[:2]) for process in family()))

    with robot_in(folder) as robot:
        robot.click("new-game")
        robot.click("start")
        robot.wait_for_turn()
        in_the_real_loop(robot, 4, lambda *_: None)
        for state in ("waiting", "minimised"):
            before = used()
            in_the_real_loop(robot, 20, lambda *_: None)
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
                match = (
                    replace(match, game=match.game.play(moves[-1 if "pass" in map(str, moves) else 0]))
                    if moves
                    else match.dealt()
                )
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
                sizes = [process.memory_info().rss / 1e6 for process in family()]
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

if __name__ == "__main__":
    os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_AUDIODRIVER="dummy")
    names = sys.argv[1:] or list(MEASURES)
    if len(names) > 1:
        for name in names:
            subprocess.run([sys.executable, __file__, name], check=True)
    else:
        del sys.modules["__main__"].__file__  # or the worker imports this file and pygame, unlike the game's
        with tempfile.TemporaryDirectory() as scratch:
            MEASURES[names[0]](Path(scratch))
