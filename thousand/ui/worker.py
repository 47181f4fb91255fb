"""The one process in which bots, hints and reviews think. A thread would hold up the frames.

That process imports this file, so nothing here may import pygame.
"""

import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any, ParamSpec, Protocol, TypeVar

from thousand import bots
from thousand.bots.threads import use_one_thread
from thousand.ui.logs import log_to

P = ParamSpec("P")
T = TypeVar("T")
# Long background work. It is passed a function that answers any waiting questions, and must call it often.
Chore = Callable[[Callable[[], None]], T]

log = logging.getLogger(__name__)


class Thinker(Protocol):
    """Runs functions for the window. A question is urgent, and a chore is background work."""

    def ask(self, question: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]: ...

    def when_idle(self, chore: Chore[T]) -> Future[T]:
        """The chore pauses while any question is answered, and then goes on."""

    def close(self) -> None:
        """Stop thinking at once. The next question starts afresh."""

    def clock(self) -> float:
        """The time in seconds, for measuring how long an answer has taken."""


class Worker:
    """Thinks in a process of its own. It never raises: if the process fails, the future holds the error."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._process: _Process | None = None

    def ask(self, question: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return self._send(partial(question, *args, **kwargs), urgent=True)

    def when_idle(self, chore: Chore[T]) -> Future[T]:
        return self._send(chore, urgent=False)

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process = None

    def clock(self) -> float:
        return time.monotonic()

    def _send(self, work: Callable[..., T], *, urgent: bool) -> Future[T]:
        if self._process and (self._process.questions.broken or self._process.chores.broken):
            self.close()
        try:
            self._process = self._process or _Process(self._folder)
        except OSError as error:
            failed: Future[T] = Future()
            failed.set_exception(error)
            return failed
        channel = self._process.questions if urgent else self._process.chores
        return channel.send(work)


class _Channel:
    """A pipe to the process, and a thread that waits on it for one answer at a time."""

    def __init__(self) -> None:
        self._near_end, self.far_end = multiprocessing.Pipe()
        self._queue = ThreadPoolExecutor(1)
        self.broken = False

    def send(self, work: Callable[..., T]) -> Future[T]:
        return self._queue.submit(self._exchange, work)

    def close(self) -> None:
        self._queue.shutdown(cancel_futures=True)
        self._near_end.close()

    def _exchange(self, work: Callable[..., Any]) -> Any:
        try:
            self._near_end.send(work)
            answer = self._near_end.recv()
        except (EOFError, OSError):
            self.broken = True
            raise
        if isinstance(answer, Exception):
            raise answer
        return answer


class _Process:
    def __init__(self, folder: Path) -> None:
        use_one_thread()  # the new process inherits it
        self.questions, self.chores = _Channel(), _Channel()
        # Close our copies of the far ends, so that the process's death raises EOFError at the near ends.
        with self.questions.far_end as questions, self.chores.far_end as chores:
            spawn = multiprocessing.get_context("spawn")
            self._process = spawn.Process(target=_serve, args=(folder, questions, chores), daemon=True)
            self._process.start()

    def kill(self) -> None:
        self._process.kill()  # without waiting for an answer that nobody wants
        self._process.join()
        self.questions.close()
        self.chores.close()


class AtOnce:
    """Thinks in the window's own process, which suits only the quick levels."""

    def ask(self, question: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        answer: Future[T] = Future()
        answer.set_result(question(*args, **kwargs))
        return answer

    def when_idle(self, chore: Chore[T]) -> Future[T]:
        return Future()  # the window's process has no time to spare

    def close(self) -> None:
        """There is nothing to stop, since every question is answered at once."""

    def clock(self) -> float:
        return time.monotonic()


def warm_up() -> None:
    """Load every level before the first deal, so that no first move is slow."""
    for level in bots.LEVELS:
        bots.create(level, seed=0)


def _serve(folder: Path, questions: Connection, chores: Connection) -> None:
    """The worker process's main loop. Questions go before chores."""

    def give_way() -> None:
        while questions.poll():
            _answer(questions)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's to handle
    log_to(folder)
    threading.Thread(target=_die_with_the_window, daemon=True).start()
    with suppress(EOFError, OSError):  # the window has gone
        while wait([questions, chores]):
            give_way()
            if chores.poll():
                _answer(chores, give_way)


def _answer(pipe: Connection, *args: object) -> None:
    """Run the next function from the pipe, and send back its result or its exception."""
    work = pipe.recv()
    try:
        answer = work(*args)
    except Exception as error:
        log.exception("a thought failed")
        answer = error
    pipe.send(answer)


def _die_with_the_window() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
