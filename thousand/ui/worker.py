"""The one process in which bots, hints and reviews think. A thread would hold up the frames.

That process imports this file, so nothing here may import pygame.
"""

import ctypes
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from pathlib import Path
from typing import Any, ParamSpec, Protocol, TypeVar

from thousand import bots
from thousand.bots.threads import use_one_thread
from thousand.ui.logs import log_to

P = ParamSpec("P")
T = TypeVar("T")
Chore = Callable[[Callable[[], bool]], T]  # it is given a way to ask whether it has been called off

_asked = ctypes.c_long()  # in the worker, the window's count of its questions


class Thinker(Protocol):
    def ask(self, question: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]: ...

    def when_idle(self, chore: Chore[T]) -> Future[T] | None:
        """Begin a chore, unless a question is open. The next question calls it off."""

    def close(self) -> None:
        """Stop thinking at once. The next question starts afresh."""

    def clock(self) -> float:
        """In seconds, by which silence is measured."""


class Worker:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._pool: ProcessPoolExecutor | None = None
        self._asked = ctypes.c_long()
        self._open: list[Future[Any]] = []

    def ask(self, question: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """Never raises: if the process has died or cannot start, the future holds the error."""
        try:
            self._pool = self._pool or self._start()
            self._asked.value += 1
            future = self._pool.submit(question, *args, **kwargs)
        except (BrokenExecutor, OSError) as error:
            self.close()
            failed: Future[T] = Future()
            failed.set_exception(error)
            return failed
        self._open = [*(other for other in self._open if not other.done()), future]
        return future

    def when_idle(self, chore: Chore[T]) -> Future[T] | None:
        if not all(future.done() for future in self._open):
            return None
        return self.ask(_do_chore, chore, self._asked.value + 1)

    def close(self) -> None:
        if self._pool:
            for process in multiprocessing.active_children():
                process.kill()  # without waiting for a thought that nobody wants
            self._pool.shutdown(cancel_futures=True)
            self._pool = None

    def clock(self) -> float:
        return time.monotonic()

    def _start(self) -> ProcessPoolExecutor:
        use_one_thread()  # the new process inherits it
        context = multiprocessing.get_context("spawn")
        self._asked = context.RawValue(ctypes.c_long, self._asked.value)
        return ProcessPoolExecutor(1, context, _begin, (self._folder, self._asked))


class AtOnce:
    """Thinks in the window's own process, which suits only the quick levels."""

    def ask(self, question: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        answer: Future[T] = Future()
        answer.set_result(question(*args, **kwargs))
        return answer

    def when_idle(self, chore: Chore[T]) -> None:
        """The window's process has no time to spare."""

    def close(self) -> None:
        """No thought is ever under way."""

    def clock(self) -> float:
        return time.monotonic()


def warm_up() -> None:
    """Load every level before the first deal, so that no first move is slow."""
    for level in bots.LEVELS:
        bots.create(level, seed=0)


def _do_chore(chore: Chore[T], number: int) -> T:
    return chore(lambda: _asked.value != number)


def _begin(folder: Path, asked: ctypes.c_long) -> None:
    global _asked
    _asked = asked
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's to handle
    log_to(folder)
    threading.Thread(target=_die_with_the_window, daemon=True).start()


def _die_with_the_window() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
