"""The small movements of the people: blinks, and the coach leaning in. Neither depends on any card."""

from collections.abc import Iterable
from random import Random

from thousand.engine.seats import Seat
from thousand.ui.intents import Hover, Intent, LetGo

AWAKE = 8  # the seconds without input after which the figures go still, so that the game costs nothing
_BLINK = 0.13
_BETWEEN_BLINKS = 2.5, 7
_LEANING_IN = 0.22


class Blinks:
    def __init__(self, seats: Iterable[Seat]) -> None:
        self._rng = Random(0)
        self._until_blink = {seat: self._rng.uniform(*_BETWEEN_BLINKS) for seat in seats}
        self._awake_for = float(AWAKE)
        self._in_front = True
        self.closed: frozenset[Seat] = frozenset()

    def notice(self, intent: Intent) -> None:
        """The pointer may cross a window that is not in front, so hovering does not prove that it is."""
        if not isinstance(intent, Hover):
            self._in_front = not isinstance(intent, LetGo)
        self._awake_for = AWAKE if self._in_front else 0

    def advance(self, seconds: float, *, still: bool) -> bool:
        """Returns whether any eyes have opened or closed."""
        before = self.closed
        self._awake_for -= seconds
        self.closed = frozenset()
        if self._awake_for > 0 and not still:
            for seat, left in self._until_blink.items():
                is_over = left - seconds < -_BLINK
                self._until_blink[seat] = self._rng.uniform(*_BETWEEN_BLINKS) if is_over else left - seconds
            self.closed = frozenset(seat for seat, left in self._until_blink.items() if left <= 0)
        return self.closed != before


class Leaning:
    """How far the coach has come into the picture, from 0 to 1."""

    def __init__(self) -> None:
        self.share = 0.0

    def advance(self, seconds: float, *, wanted: bool, still: bool) -> bool:
        """Returns whether she has moved."""
        before = self.share
        step = 1 if still else seconds / _LEANING_IN
        self.share = min(1, before + step) if wanted else max(0, before - step)
        return self.share != before
