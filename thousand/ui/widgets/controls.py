"""The one focus model: what a scene offered when it was last drawn, and how mouse and keys reach it."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from thousand.ui.intents import Hover, Intent, Key, LetGo, Press, Release, Wheel
from thousand.ui.paint.box import Box, Point
from thousand.ui.widgets.pointer import Pointer

HURRY = "hurry"  # the control that a scene offers while something plays out
SHEET = "sheet"  # the place that a dialog claims
_SCROLL_STEP = 56
_REVEAL_MARGIN = 30
_ARROWS = {Key.LEFT: (-1, 0), Key.RIGHT: (1, 0), Key.UP: (0, -1), Key.DOWN: (0, 1)}
_MOVES_THE_FOCUS = (*_ARROWS, Key.NEXT, Key.PREVIOUS, Key.FIRST, Key.LAST)

Role = Literal["button", "switch", "option", "tab", "slider", "field", "card", "text"]


@dataclass
class Scroll:
    """How far a scrolling area has moved. Its scene keeps it from one frame to the next."""

    offset: float = 0
    height: float = 0  # of the content
    window: Box = Box(0, 0, 0, 0)  # noqa: RUF009 (a Box is immutable)

    def by(self, distance: float) -> None:
        self.offset = max(0, min(self.offset + distance, self.height - self.window.h))

    def reveal(self, box: Box) -> None:
        """Scroll just far enough to show this box, with a margin."""
        above = self.window.y - (box.y - _REVEAL_MARGIN)
        below = box.bottom + _REVEAL_MARGIN - self.window.bottom
        self.by(max(0, below) - max(0, above))


@dataclass(frozen=True)
class Control:
    """What a thing on the screen is and does. Drawing, tooltips, tests and speech all read this."""

    id: str
    box: Box
    run: Callable[[], None] | None = None
    _: KW_ONLY
    label: str = ""  # in words, whatever is drawn; the tour fails without one
    role: Role = "button"
    group: str = ""  # what it is one of the options for
    on: bool | None = None  # of a switch, an option or a tab
    value: str = ""  # of a field or a slider; or whatever else the control shows
    enabled: bool = True  # if not, it still takes the focus and shows its tip, but does nothing
    key: Key | None = None  # a shortcut
    default: bool = False  # it has the focus until the person moves that, so pressing it must be harmless
    repeats: bool = False  # the second click of a double click counts too
    tip: Callable[[], str] | None = None
    focusable: bool = True
    ring: bool = True  # False if it shows its own focus
    drag: Callable[[Point], None] | None = None
    drop: Callable[[Point], None] | None = None
    scroll: Scroll | None = None  # the area that it lies in


@dataclass(frozen=True)
class Description:
    """What a scene said of itself when it was last drawn."""

    title: str
    written: Sequence[tuple[str, Box]]  # each line or paragraph, in the order of drawing
    controls: dict[str, Control]
    claimed: dict[str, Box]  # the things that must stay in sight

    @property
    def text(self) -> list[str]:
        """The words that are neither the title nor part of a control."""
        boxes = [control.box for control in self.controls.values() if control.id != HURRY]
        apart = (text for text, box in self.written if not any(other.holds(box.centre) for other in boxes))
        return [text for text in apart if text and text != self.title]


class Controls:
    def __init__(self, pointer: Pointer) -> None:
        self.pointer = pointer
        self.description = Description("", (), {}, {})
        self.scroll: Scroll | None = None  # a scene has at most one scrolling area
        self.overflow = Scroll()  # for a dialog that turns out to be taller than the window
        self.chosen: str | None = None  # where the person has moved the focus
        self.pressed: str | None = None
        self.dragged: str | None = None
        self.hovered: str | None = None
        self.just_used: str | None = None  # it needs no tip until the person points elsewhere
        self._clicked: str | None = None
        self.touched = False  # no tip is shown until the person has moved the mouse or pressed a key

    @property
    def all(self) -> dict[str, Control]:
        return self.description.controls

    def renew(self, description: Description, scroll: Scroll | None) -> None:
        """Put the controls of a new drawing in force."""
        self.description, self.scroll = description, scroll
        self.pointer.note_offer(may_hurry=HURRY in self.all)
        self.settle()

    def settle(self) -> None:
        """Find what is under the pointer now, and let go of a pressed control that no longer exists."""
        under = self._under_pointer(reversed(self.all.values())) if self.pointer.in_use else None
        self.hovered = under.id if under else None
        if self.lit_id != self.just_used:
            self.just_used = None
        if self.pressed not in self.all:
            self.pressed = self.dragged = None

    @property
    def focus(self) -> Control | None:
        if self.chosen in self.all:
            return self.all[self.chosen]
        return next((control for control in self._usable() if control.default), None)

    @property
    def lit(self) -> Control | None:
        """The control that the person is pointing at, by mouse or by keys."""
        return self.all.get(self.hovered or "") if self.pointer.in_use else self.focus

    @property
    def lit_id(self) -> str | None:
        return lit.id if (lit := self.lit) else None

    def handle(self, intent: Intent) -> None:
        self.touched = True
        match intent:
            case Hover(point) | Press(point) | Release(point):
                self.pointer.move_to(point)
                self.settle()
                self._mouse(intent)
            case LetGo():
                self.pressed = self.dragged = None
            case Wheel(notches) if self.scroll:
                self.scroll.by(notches * _SCROLL_STEP)
            case Key():
                self.pointer.in_use = False
                self.pressed = self.dragged = None
                if intent in _ARROWS and self.chosen is None:
                    self.chosen = self._clicked
                self._key(intent)

    def aim_at(self, id: str) -> None:
        """Move the focus for a key that the scene has handled itself."""
        self.touched, self.pointer.in_use = True, False
        self.pointer.end_the_run()
        self.chosen = id

    def is_beside_the_sheet(self, point: Point) -> bool:
        """Whether a press is meant to close a dialog. The second click of the one that opened it is not."""
        sheet = self.description.claimed.get(SHEET)
        if sheet is None or sheet.holds(point) or self.pointer.hurrying:
            return False
        self.pointer.move_to(point)
        return self.pointer.press_counts(SHEET, repeats=False)

    def _only_hurries(self, aim: Control | None = None) -> bool:
        """If this press should only speed up an animation, do that and return True."""
        hurry = self.all.get(HURRY)
        if not (self.pointer.hurrying or (hurry and aim is hurry)):
            return False
        self.pointer.hurry()
        if hurry and hurry.run:
            hurry.run()
        return True

    def _press_counts(self) -> bool:
        """Whether a mouse press is meant for the control under it, and is no double click or hurry."""
        aim = self._under_pointer(
            control for control in reversed(self.all.values()) if control.enabled or control.drop
        )
        if aim and self.pointer.in_a_run and self.pointer.has_aimed:
            self.pointer.end_the_run()
        counts = self.pointer.press_counts(aim.id if aim else None, repeats=bool(aim and aim.repeats))
        if not counts and aim and HURRY in self.all:
            aim = self.all[HURRY]
        return not self._only_hurries(aim) and counts

    def _usable(self) -> Iterator[Control]:
        """The enabled controls, from the topmost down."""
        return (control for control in reversed(self.all.values()) if control.enabled)

    def _under_pointer(self, controls: Iterator[Control]) -> Control | None:
        at = self.pointer.at
        for control in controls:
            if control.box.holds(at) and (control.scroll is None or control.scroll.window.holds(at)):
                return control
        return None

    def _mouse(self, intent: Hover | Press | Release) -> None:
        held = self.all.get(self.pressed or "")
        if isinstance(intent, Press):
            self.chosen = self.dragged = self._clicked = None
            self.pressed = self.hovered if self._press_counts() else None
            held = self.all.get(self.pressed or "")
        if held is None or not (held.enabled or held.drop):
            return
        if held.drag:
            held.drag(intent.point)
        if held.drop and self.pointer.has_travelled:
            self.dragged = held.id
        if isinstance(intent, Release):
            dragged, self.pressed, self.dragged = self.dragged, None, None
            if dragged and held.drop:
                held.drop(intent.point)
            elif held.run and self.hovered == held.id:
                self.just_used = held.id
                if held.scroll and held.role in ("option", "switch"):  # the arrow keys go on from here
                    self._clicked = held.id
                held.run()

    def _key(self, key: Key) -> None:
        shortcut = next((control for control in self._usable() if control.key is key), None)
        target = shortcut or (self.focus if key in (Key.ACCEPT, Key.SPACE) else None)
        if key in _MOVES_THE_FOCUS and not target and HURRY not in self.all:
            self.pointer.end_the_run()
        # A hint makes no move, so it may be asked for while an animation is still playing.
        asks_for_hint = key is Key.HINT and not self.pointer.in_a_run
        if not asks_for_hint and self._only_hurries(target):
            return
        if target and target.enabled and target.run:
            self.just_used = target.id
            target.run()
        elif key in (Key.NEXT, Key.PREVIOUS):
            self._tab(1 if key is Key.NEXT else -1)
        elif key in _ARROWS:
            self._arrow(*_ARROWS[key])
        elif key in (Key.FIRST, Key.LAST):
            self._go_to_an_end(0 if key is Key.FIRST else -1)
        elif key in (Key.PAGE_UP, Key.PAGE_DOWN) and self.scroll:
            self.scroll.by(self.scroll.window.h * (0.9 if key is Key.PAGE_DOWN else -0.9))

    def _go_to_an_end(self, end: int) -> None:
        """Of the list, if the scene has one that scrolls, and otherwise of all the controls."""
        order = [control for control in self.all.values() if control.focusable]
        if self.scroll:
            self.scroll.by(math.inf if end else -math.inf)
            order = [control for control in order if control.scroll]
        if order:
            self.chosen = order[end].id

    def _tab(self, step: int) -> None:
        order = [control for control in self.all.values() if control.focusable]
        if order:
            index = order.index(self.focus) + step if self.focus in order else 0
            self._choose(order[index % len(order)])

    def _arrow(self, dx: int, dy: int) -> None:
        focus = self.focus
        if dy and self.scroll and not any(control.scroll for control in self.all.values()):
            self.scroll.by(dy * _SCROLL_STEP)  # a page of text, with nothing in it to focus
        elif focus is None or not focus.focusable:
            self._tab(1)
        elif nearest := self._nearest(focus, dx, dy):
            self._choose(nearest)

    def _nearest(self, focus: Control, dx: int, dy: int) -> Control | None:
        """The next control in a direction. Inside a scrolling area, all of that area comes first."""

        def rank(control: Control) -> tuple[bool, float]:
            leaves_area = focus.scroll is not None and control.scroll is not focus.scroll
            return leaves_area, _remoteness(focus.box, control.box, dx, dy)

        ahead = [
            control for control in self.all.values() if control.focusable and rank(control)[1] < math.inf
        ]
        return min(ahead, key=rank, default=None)

    def _choose(self, control: Control) -> None:
        self.chosen = control.id
        if control.scroll:
            control.scroll.reveal(control.box)


def _remoteness(start: Box, end: Box, dx: int, dy: int) -> float:
    """How far one box lies from another in a direction, or infinity if it does not lie that way."""
    x, y = end.centre[0] - start.centre[0], end.centre[1] - start.centre[1]
    ahead, aside = x * dx + y * dy, abs(x * dy + y * dx)
    row_height = (start.h + end.h) / 2
    if dx:  # left and right keep to the same row
        return ahead + 3 * aside if ahead > 1 and aside < row_height else math.inf
    return ahead + 0.3 * aside if ahead > 1 and ahead >= row_height - 1 else math.inf
