"""The state of the mouse and the timing of presses, which tell a meant press from a hasty one.

A press during an animation only speeds it up. So does every press that follows without a pause, even once
the animation is over. One Pointer serves all the scenes, so a hasty press cannot land on the next screen.

A run of such presses also ends when the person aims: with a key that moves the focus, or by bringing the
mouse to rest on another control after the animation has ended.
"""

import math

from thousand.ui.paint.box import Point

DOUBLE_CLICK = 0.4  # seconds, as are the next two
PAUSE = 0.6  # ends a run of hurrying presses
REACTION = 0.25  # a press this soon after an animation was meant for the animation
_SLOWEST_BEAT = 0.9  # seconds between clicks on one spot that are still steady
_LATE = 1.4  # how much longer than the last the next of them may take
_AIMING = 0.15  # seconds that the mouse must rest on a control that it has been taken to
_SLOP = 8  # a pointer that moves less than this has not moved
_AIM = 24  # one that moves this far has been taken to something else
_PRESSES_TO_STALL = 2


class Pointer:
    def __init__(self) -> None:
        self.at: Point = (-1, -1)
        self.in_use = False  # False once a key was pressed: then the focus shows, and hovering does not
        self.now = 0.0
        self._last_press: tuple[float, Point, str | None] = (-math.inf, self.at, None)
        self._run_ends = self._reaction_ends = -math.inf
        self._beat = math.inf  # the seconds between the last two clicks, if both were on one spot
        self._steady_ends = -math.inf
        self._could_hurry = False
        self._idle_presses = 0  # in this run, that had nothing to hurry
        # The mouse's place, and when it was aimed there.
        self._rest: tuple[Point, float | None] = self.at, None

    @property
    def is_stalled(self) -> bool:
        """Whether the person is still pressing to hurry, though there is nothing left to hurry."""
        return self.in_a_run and self._idle_presses >= _PRESSES_TO_STALL

    @property
    def hurrying(self) -> bool:
        """Whether a press now should only hurry."""
        return self.in_a_run or self.now < self._reaction_ends

    @property
    def in_a_run(self) -> bool:
        """Whether the person has been pressing to hurry, and has not yet paused."""
        is_steady = self.now < self._steady_ends and self.in_use and not self.has_travelled
        return self.now < self._run_ends or is_steady

    @property
    def has_travelled(self) -> bool:
        """Whether the mouse has moved far enough since the last press for this to be a drag."""
        return math.dist(self._last_press[1], self.at) >= _SLOP

    def hurry(self) -> None:
        self._idle_presses = self._idle_presses + 1 if self.in_a_run and not self._could_hurry else 0
        self._run_ends = self.now + PAUSE
        if self.in_use and self._beat < _SLOWEST_BEAT:
            self._steady_ends = self.now + _LATE * self._beat

    def end_the_run(self) -> None:
        self._run_ends = self._reaction_ends = self._steady_ends = -math.inf
        self._last_press = -math.inf, self.at, None

    def move_to(self, point: Point) -> None:
        self.at, self.in_use = point, True
        if self._could_hurry or not self.in_a_run:
            self._rest = point, None
        elif math.dist(self._rest[0], point) >= _AIM:
            self._rest = point, self.now

    @property
    def has_aimed(self) -> bool:
        """Whether the mouse has been moved since the animation ended, and has then stayed where it is."""
        _place, since = self._rest
        return since is not None and self.now - since >= _AIMING

    def note_offer(self, *, may_hurry: bool) -> None:
        """Called after each drawing, to notice the moment at which an animation ends."""
        if self._could_hurry and not may_hurry:
            self._reaction_ends = self.now + REACTION
        if may_hurry:
            self._idle_presses, self._rest = 0, (self.at, None)
        self._could_hurry = may_hurry

    def press_counts(self, control: str | None, *, repeats: bool) -> bool:
        """The second click of a double click counts only on the same control, and one that repeats."""
        when, where, before = self._last_press
        double = self.now - when < DOUBLE_CLICK and math.dist(where, self.at) < _SLOP
        self._beat = math.inf if self.has_travelled else self.now - when
        if self.has_travelled:
            self._steady_ends = -math.inf
        counts = control is not None and (not double or (repeats and control == before))
        self._last_press = self.now, self.at, control if counts else None
        return counts
