"""The disk's work, done off the window's thread. A write stays in the queue until it has been done."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from thousand.storage.disk import Disk

RETRY_AFTER = 5.0  # seconds

T = TypeVar("T")


class Queue:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._writes: dict[str, Callable[[], None]] = {}  # shared by threads: each step is one operation
        self._turn = threading.RLock()
        self._writer = ThreadPoolExecutor(1)
        self._readers = ThreadPoolExecutor(32)  # so that a long history holds up no other question
        self._writing: deque[Future[OSError | None]] = deque()
        self._asked: list[Future[Any]] = []
        self._retry = threading.Timer(RETRY_AFTER, self.work_off)

    def add(self, subject: str, write: Callable[[], None]) -> None:
        """A later write on the same subject takes the place of an earlier one."""
        self._writes[subject] = write
        self._writing.append(self._writer.submit(self.work_off))

    def ask(self, question: Callable[[], T]) -> Future[T]:
        answer = self._readers.submit(question)
        self._asked.append(answer)
        return answer

    def idle(self) -> bool:
        """Raises whatever a write has raised, other than OSError."""
        while self._writing and self._writing[0].done():
            self._writing.popleft().result()
        self._asked = [answer for answer in self._asked if not answer.done()]
        return not (self._writing or self._asked)

    def flush(self) -> None:
        """Wait until every write has been tried."""
        self._writer.submit(lambda: None).result()
        self.idle()

    @contextmanager
    def turn(self) -> Iterator[None]:
        """One thread at a time, on files that are as up to date as the disk allows."""
        with self._turn:
            self.work_off()
            yield

    def work_off(self, *, last_chance: bool = False) -> OSError | None:
        """Try each write once. Gives the first failure, if there is one."""
        with self._turn:
            self._retry.cancel()
            # Or a locked folder would cost a second at every move.
            self._disk.patient = last_chance or not self._disk.outage
            failure, subjects = None, list(self._writes)
            for subject in subjects:
                write = self._writes.pop(subject)
                try:
                    write()
                except OSError as error:
                    self._writes.setdefault(subject, write)
                    self._disk.cannot_write(failure := failure or error)
            if failure:
                self._retry = threading.Timer(RETRY_AFTER, self.work_off)
                self._retry.daemon = True
                self._retry.start()
            elif subjects:
                self._disk.outage = False
            self._disk.patient = True
            return failure

    def close(self) -> None:
        self.flush()
        with self._turn:
            self.work_off(last_chance=True)
            self._retry.cancel()
