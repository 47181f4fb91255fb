"""The one queue of beats, driven by elapsed time."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from thousand.storage.settings import Speed
from thousand.ui.table.animation.beats import Beat

HURRY_FACTOR = 7


class Pace(NamedTuple):
    """The factors by which a speed setting multiplies the two lengths of a beat."""

    motion: float
    hold: float


# Instant moves nothing, but still leaves a trick or the talon up long enough to be seen.
PACES: dict[Speed, Pace] = {
    "slow": Pace(1.6, 2),
    "normal": Pace(1, 1),
    "fast": Pace(0.7, 0.65),
    "instant": Pace(0, 0.7),
}


class Stage:
    def __init__(self, beat: Beat) -> None:
        self.beat = beat
        self.progress = 1.0  # of the current beat
        self.hurried = False
        self._queue: deque[Beat] = deque()

    @property
    def busy(self) -> bool:
        return self.progress < 1 or bool(self._queue)

    def add(self, beats: Iterable[Beat]) -> None:
        self._queue += beats

    def cut_to(self, beat: Beat) -> None:
        """Drop whatever is playing, as an undo must."""
        self._queue.clear()
        self.beat = beat
        self.progress = 1

    def hurry(self) -> None:
        self.hurried = True

    def advance(self, seconds: float, pace: Pace) -> list[Beat]:
        """Let time pass, which may finish several beats. Returns the beats that began meanwhile."""
        begun = []
        while self.busy:
            if self.progress >= 1:
                self.beat = self._queue.popleft()
                self.progress = 0
                begun.append(self.beat)
            length = self.beat.motion * pace.motion + self.beat.hold * pace.hold
            remaining = (1 - self.progress) * length
            if seconds < remaining:
                self.progress += seconds / length
                break
            seconds -= remaining
            self.progress = 1
        if not self.busy:
            self.hurried = False
        return begun
