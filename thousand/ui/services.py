"""What the program has one of. A feature's routes get all of it, and hand each scene only what it uses."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar

from thousand.storage.store import Store
from thousand.ui.shell.collection import Collection
from thousand.ui.shell.jobs import Jobs
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.stack import Stack
from thousand.ui.shell.to import Go
from thousand.ui.shell.waiting import Waiting
from thousand.ui.sound import Sounds
from thousand.ui.speech.output import SpeechOutput
from thousand.ui.worker import Thinker

# Seconds for which a frame waits for the disk. Most answers come sooner, and their screens then open whole.
_WAIT, _SHORT_WAIT = 0.08, 0.03

T = TypeVar("T")


@dataclass
class Services:
    stack: Stack
    preferences: Preferences
    store: Store
    thinker: Thinker
    jobs: Jobs
    collection: Collection
    sounds: Sounds
    speech: SpeechOutput
    seeds: Iterator[int]
    seeded: bool  # the first of the seeds was given on the command line
    now: Callable[[], datetime]

    def read(self, question: Callable[[], T], then: Callable[[T], None], *, blocking: bool = True) -> None:
        """Ask the store something off the window's thread, and call `then` with the answer.

        While a blocking question is unanswered, the screen takes no input. Any other leaves it in use.
        """
        answer = self.store.ask(question, _WAIT if blocking else _SHORT_WAIT)
        if not blocking:
            self.jobs.when(answer, then)
        elif answer.done():
            then(answer.result())
        else:
            self.stack.push(Waiting(answer, then))

    def read_history(self, question: Callable[[], T], then: Callable[[T], None]) -> None:
        """As `read`, for a question about the past games. It may take seconds, so it never blocks."""
        self.jobs.when(self.store.ask(question, _SHORT_WAIT, of_history=True), then)


class Feature:
    """A feature's routes. Each subclass has an `open(place)`, which builds the scene at a destination."""

    def __init__(self, go: Go, services: Services) -> None:
        self.go = go
        self.services = services
