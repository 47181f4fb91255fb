"""Work that outlives a scene. A job is a generator, which the loop moves on by one `yield` a frame."""

from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future
from typing import Any, TypeVar

from thousand.ui.inquiry import Inquiry
from thousand.ui.worker import Chore, Thinker

T = TypeVar("T")
Job = Iterator[None]


class Jobs:
    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._jobs: dict[str, Job] = {}
        self._awaited: dict[Future[Any], Callable[[Any], None]] = {}

    def start(self, name: str, job: Job) -> None:
        """Start a job, in place of any of that name. Only the latest job runs, and the others wait for it."""
        self._jobs.pop(name, None)
        self._jobs[name] = job

    def think(self, chore: Chore[T]) -> Generator[None, None, T | None]:
        """For a job to `yield from`. It gives the worker's answer, or None if there will be none."""
        inquiry = Inquiry(self._thinker, chore, chore=True)
        while not inquiry.settled():
            yield
        return inquiry.answer

    def when(self, answer: Future[T], then: Callable[[T], None]) -> None:
        """Act on an answer from the disk, in the first frame after it has come. No job waits for it."""
        self._awaited[answer] = then

    def update(self) -> bool:
        """Returns whether a job has ended or an answer has come, which is when there may be news to show."""
        come = [answer for answer in self._awaited if answer.done()]
        for answer in come:
            self._awaited.pop(answer)(answer.result())
        return self._move_on() or bool(come)

    def _move_on(self) -> bool:
        """Run one step of the latest job. Returns whether that ended it."""
        if not self._jobs:
            return False
        name, job = self._jobs.popitem()  # taken out first, so that a job that raises is not run again
        try:
            next(job)
        except StopIteration:
            return True
        self._jobs.setdefault(name, job)  # unless it has just started a successor under its own name
        return False
