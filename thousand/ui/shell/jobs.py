"""Work that outlives a scene. A job is a generator, which the loop moves on by one `yield` a frame."""

from collections.abc import Generator, Iterator
from typing import TypeVar

from thousand.ui.inquiry import Inquiry
from thousand.ui.worker import Chore, Thinker

T = TypeVar("T")
Job = Iterator[None]


class Jobs:
    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._jobs: dict[str, Job] = {}

    def start(self, name: str, job: Job) -> None:
        """It takes the place of any job of that name, and the others wait for it."""
        self._jobs.pop(name, None)
        self._jobs[name] = job

    def think(self, chore: Chore[T]) -> Generator[None, None, T | None]:
        """For a job to `yield from`. It gives the worker's answer, or None if there will be none."""
        inquiry = Inquiry(self._thinker, chore, chore=True)
        while not inquiry.settled():
            yield
        return inquiry.answer

    def update(self) -> bool:
        """Returns whether a job has ended, which is when it may have something to show."""
        if not self._jobs:
            return False
        name, job = self._jobs.popitem()  # so a job that raises is not met again
        for _ in job:
            self._jobs.setdefault(name, job)
            return False
        return True
