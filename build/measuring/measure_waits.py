"""How long a bot or a hint waits for the worker while it has a chore, and what waiting costs the chore.

    python build/measuring/measure_waits.py

A question is put every 0.3 s, as at a quick table. Work is in processor time, and waits are by the
clock. docs/develop/performance.md has the figures.
"""

import tempfile
import time
from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from pathlib import Path
from statistics import median

from thousand.coach.losses import weigh
from thousand.engine.rules import Rules
from thousand.players import PERSON
from thousand.storage.day_deals import DEALERS, Deals, dealt
from thousand.storage.puzzles import shipped_in
from thousand.ui.daily.expert import expert_turn
from thousand.ui.worker import Chore, Worker, warm_up

PAUSE = 0.3


def the_days_expert(give_way: Callable[[], None]) -> None:
    for index in range(len(DEALERS)):
        game = dealt(Deals(date(2027, 3, 14)).cards, index, Rules())
        while not game.results:
            game = expert_turn(game, index, give_way)


def costly_gifts(give_way: Callable[[], None]) -> None:
    for puzzle in shipped_in("gift")[:3]:
        weigh(puzzle.position.view(PERSON), puzzle.trap, 1, give_way)


def timed(chore: Chore[None], give_way: Callable[[], None]) -> list[float]:
    """Each stretch for which the chore kept the worker to itself. A question waits out one of them."""
    marks = [time.process_time()]

    def mark() -> None:
        give_way()
        marks.append(time.process_time())

    chore(mark)
    return list(map(float.__sub__, [*marks[1:], time.process_time()], marks))


def waits(worker: Worker, done: Callable[[], bool]) -> Iterator[float]:
    while not done():
        time.sleep(PAUSE)
        began = time.perf_counter()
        worker.ask(int).result()
        yield time.perf_counter() - began


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        worker = Worker(Path(folder))
        worker.ask(warm_up).result()
        for name, chore in (("the day's expert", the_days_expert), ("judging three gifts", costly_gifts)):
            alone = worker.when_idle(partial(timed, chore)).result()
            interrupted = worker.when_idle(partial(timed, chore))
            waited = list(waits(worker, interrupted.done))
            print(
                f"{name}: {sum(alone):.1f} s of work alone, {sum(interrupted.result()):.1f} s with questions"
            )
            print(f"  the longest stretch without giving way: {1000 * max(alone):.0f} ms")
            print(f"  {len(waited)} questions waited {1000 * median(waited):.0f} ms by the clock,", end=" ")
            print(f"and at most {1000 * max(waited):.0f} ms")
        worker.close()


if __name__ == "__main__":
    main()
