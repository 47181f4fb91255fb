"""The disk's work, done off the window's thread. A write stays in the queue until it has succeeded."""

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
        self._lock = threading.RLock()  # held while files are written, or read by `exclusive`
        self._writer = ThreadPoolExecutor(1)
        self._reader = ThreadPoolExecutor(1)
        self._history_reader = ThreadPoolExecutor(1)
        # By subject. `add` takes no lock, so every change to this must be a single dict operation.
        self._pending: dict[str, Callable[[], None]] = {}
        self._write_jobs: deque[Future[OSError | None]] = deque()
        self._read_jobs: list[Future[Any]] = []
        self._retry = threading.Timer(RETRY_AFTER, self.write_pending)

    def add(self, subject: str, write: Callable[[], None]) -> None:
        """Queue a write and return at once. It replaces any pending write on the same subject."""
        self._pending[subject] = write
        self._write_jobs.append(self._writer.submit(self.write_pending))

    def write_once(self, write: Callable[[], T]) -> T | None:
        """Wait for a write that is not tried again. If it fails, tell the player and return None."""

        def attempt() -> T | None:
            with self.exclusive():
                try:
                    return write()
                except OSError as error:
                    self._disk.cannot_write(error)
                    return None

        return self._writer.submit(attempt).result()

    def ask(self, question: Callable[[], T], *, of_history: bool) -> Future[T]:
        """Call `question` on a reading thread. The history has its own, as it can take seconds to read."""
        reader = self._history_reader if of_history else self._reader
        answer = reader.submit(question)
        self._read_jobs.append(answer)
        return answer

    def idle(self) -> bool:
        """Whether no thread has work. Raises whatever a write has raised, other than OSError."""
        while self._write_jobs and self._write_jobs[0].done():
            self._write_jobs.popleft().result()
        self._read_jobs = [job for job in self._read_jobs if not job.done()]
        return not (self._write_jobs or self._read_jobs)

    def flush(self) -> None:
        """Wait until every write has been tried."""
        self._writer.submit(lambda: None).result()
        self.idle()

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        """Try the pending writes, and keep other threads from writing until the block ends."""
        with self._lock:
            self.write_pending()
            yield

    def write_pending(self, *, last_chance: bool = False) -> OSError | None:
        """Try each pending write once. Returns the first failure, if there is one."""
        with self._lock:
            self._retry.cancel()
            # In an outage, waiting for a locked folder would cost a second at every move.
            self._disk.waits_for_busy_files = last_chance or not self._disk.outage
            failure = None
            subjects = list(self._pending)
            for subject in subjects:
                write = self._pending.pop(subject)
                try:
                    write()
                except OSError as error:
                    self._pending.setdefault(subject, write)  # unless a newer write has come meanwhile
                    failure = failure or error
                    self._disk.cannot_write(failure)
            if failure:
                self._retry = threading.Timer(RETRY_AFTER, self.write_pending)
                self._retry.daemon = True
                self._retry.start()
            elif subjects:
                self._disk.outage = False
            self._disk.waits_for_busy_files = True
            return failure

    def close(self) -> None:
        self.flush()
        with self._lock:
            self.write_pending(last_chance=True)
            self._retry.cancel()
