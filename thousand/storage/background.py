"""The thread that does the disk's work, so that a slow or busy file holds up no frame."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

from thousand.storage.patience import Patience

GLANCE = 0.002

T = TypeVar("T")


class Background:
    def __init__(self, patience: Patience) -> None:
        self._patience = patience
        self._thread = ThreadPoolExecutor(1)
        self._latest: Future[Any] | None = None
        self._timer: threading.Timer | None = None

    @property
    def busy(self) -> bool:
        return self._latest is not None and not self._latest.done()

    def start(self, work: Callable[[], T]) -> Future[T]:
        """Work queues only behind a busy file, so otherwise a kill can lose just the one piece in hand."""
        self.settle()
        future = self._latest = self._thread.submit(work)
        return future

    def settle(self) -> None:
        """Wait for the work in hand, but not for a busy file. Raises whatever the work raised."""
        while self._latest and not self._latest.done():
            if self._patience.waiting:
                return
            wait([self._latest], GLANCE)
        self.finish()

    def finish(self) -> None:
        """Raises whatever the work raised."""
        latest, self._latest = self._latest, None
        if latest:
            latest.result()

    def later(self, seconds: float, work: Callable[[], None]) -> None:
        """In the place of any work that was put off before."""
        self.cancel_later()
        self._timer = threading.Timer(seconds, work)
        self._timer.daemon = True
        self._timer.start()

    def cancel_later(self) -> None:
        if self._timer:
            self._timer.cancel()
