"""A question put to the worker. It ends in an answer or in a failure, and the two cannot be confused."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from thousand.ui.worker import Thinker

PATIENCE = 10  # seconds; a move takes under one, but a new worker on a busy PC may take several to start
CHORE_PATIENCE = 120  # seconds; a chore has no time limit of its own, and a slow machine needs long

T = TypeVar("T")

log = logging.getLogger(__name__)


class Inquiry(Generic[T]):
    """Poll `settled()`, and then read `answer` or `failed`.

    If the worker raises, dies or does not answer in time, it is asked once more.
    """

    def __init__(self, thinker: Thinker, question: Callable[..., T], *, chore: bool = False) -> None:
        self.answer: T | None = None
        self.failed = False
        self._thinker = thinker
        self._question = question
        self._send: Callable[[Callable[..., T]], Future[T]] = thinker.when_idle if chore else thinker.ask
        self._patience = CHORE_PATIENCE if chore else PATIENCE
        self._may_retry = True
        self._ask()

    def settled(self) -> bool:
        """Whether there is an answer, or never will be."""
        future = self._future
        if self.failed:
            return True
        if not future.done():
            if self._thinker.clock() > self._deadline:
                self._thinker.close()
                self._retry_or_fail(TimeoutError(f"no answer in {self._patience} seconds"))
        elif future.cancelled():  # another inquiry restarted the worker, which is no fault of this one
            self._ask()
        elif error := future.exception():
            self._retry_or_fail(error)
        else:
            self.answer = future.result()
            return True
        return self.failed

    def cancel(self) -> None:
        self._future.cancel()

    def _ask(self) -> None:
        self._future = self._send(self._question)
        self._deadline = self._thinker.clock() + self._patience

    def _retry_or_fail(self, error: BaseException) -> None:
        log.error("the worker failed", exc_info=error)
        if self._may_retry:
            self._may_retry = False
            self._ask()
        else:
            self.failed = True
