"""Trying again when the system refuses a file: antivirus and sync programs hold files for a moment."""

import time
from collections.abc import Callable
from typing import TypeVar

from thousand.storage.notices import obstacle_of

PAUSE = 0.05
TRIES = 20

T = TypeVar("T")


class Patience:
    """About a second for one piece of work, however many files it touches."""

    def __init__(self) -> None:
        self.waiting = False  # this piece of work has met a refusal
        self._tries_left = TRIES

    def renew(self) -> None:
        self.waiting, self._tries_left = False, TRIES

    def exhaust(self) -> None:
        self._tries_left = 0

    def retry(self, attempt: Callable[[], T]) -> T:
        """Raises OSError."""
        while True:
            try:
                return attempt()
            except OSError as error:
                if obstacle_of(error) != "refused" or not self._tries_left:
                    raise
            self.waiting = True
            self._tries_left -= 1
            time.sleep(PAUSE)
