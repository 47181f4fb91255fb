"""A question put to the worker. It ends in an answer or in a failure, and the two cannot be confused."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from thousand.ui.worker import Thinker

PATIENCE = 10  # seconds; a move takes under one, but a new worker on a busy PC may take several to start
CHORE_PATIENCE = 120  # its work is fixed, so a slow machine takes as long as it must

T = TypeVar("T")

log = logging.getLogger(__name__)


class Inquiry(Generic[T]):
    """A worker that fails, dies or stays silent is asked once more."""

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
                self._give_up(TimeoutError(f"no answer in {self._patience} seconds"))
        elif future.cancelled():  # with the worker, which another question replaced
            self._ask()
        elif error := future.exception():
            self._give_up(error)
        else:
            self.answer = future.result()
            return True
        return self.failed

    def cancel(self) -> None:
        self._future.cancel()

    def _ask(self) -> None:
        self._future = self._send(self._question)
        self._deadline = self._thinker.clock() + self._patience

    def _give_up(self, error: BaseException) -> None:
        log.error("the worker failed", exc_info=error)
        self.failed, self._may_retry = not self._may_retry, False
        if not self.failed:
            self._ask()
