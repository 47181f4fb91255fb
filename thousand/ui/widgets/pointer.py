"""The state of the mouse and the timing of presses, which tell a meant press from a hasty one.

A press during an animation only speeds it up. So does every press that follows without a pause, even once
the animation is over. One Pointer serves all the scenes, so a hasty press cannot land on the next screen.
"""

import math

from thousand.ui.paint.box import Point

DOUBLE_CLICK = 0.4  # seconds, as are the next two
PAUSE = 0.6  # ends a run of hurrying presses
REACTION = 0.25  # a press this soon after an animation was meant for the animation
_SLOP = 8  # a pointer that moves less than this has not moved


class Pointer:
    def __init__(self) -> None:
        self.at: Point = (-1, -1)
        self.in_use = False  # False once a key was pressed: then the focus shows, and hovering does not
        self.now = 0.0
        self._last_press: tuple[float, Point, str | None] = (-math.inf, self.at, None)
        self._run_ends = self._reaction_ends = -math.inf
        self._could_hurry = False

    @property
    def hurrying(self) -> bool:
        """Whether a press now should only hurry."""
        return self.in_a_run or self.now < self._reaction_ends

    @property
    def in_a_run(self) -> bool:
        """Whether the person has been pressing to hurry, and has not yet paused."""
        return self.now < self._run_ends

    @property
    def has_travelled(self) -> bool:
        """Whether the mouse has moved far enough since the last press for this to be a drag."""
        return math.dist(self._last_press[1], self.at) >= _SLOP

    def hurry(self) -> None:
        self._run_ends = self.now + PAUSE

    def note_offer(self, *, may_hurry: bool) -> None:
        """Called after each drawing, to notice the moment at which an animation ends."""
        if self._could_hurry and not may_hurry:
            self._reaction_ends = self.now + REACTION
        self._could_hurry = may_hurry

    def press_counts(self, control: str | None, *, repeats: bool) -> bool:
        """The second click of a double click counts only on the same control, and one that repeats."""
        when, where, before = self._last_press
        double = self.now - when < DOUBLE_CLICK and math.dist(where, self.at) < _SLOP
        counts = control is not None and (not double or (repeats and control == before))
        self._last_press = self.now, self.at, control if counts else None
        return counts
