"""Buttons, and the toggle, choice and stepper that are made of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import TypeVar

from thousand.ui.intents import Key
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Align
from thousand.ui.widgets.controls import Control, Role
from thousand.ui.widgets.page import Page
from thousand.ui.words.language import _

HEIGHT = 38
GAP = 8

T = TypeVar("T")


@dataclass(frozen=True)
class Action:
    id: str
    label: str  # in words, even where a sign is drawn
    run: Callable[[], None] | None  # None greys the button out
    _keywords: KW_ONLY
    sign: str | None = None  # drawn in place of the label, which is then the tip
    role: Role = "button"
    group: str = ""
    on: bool | None = None  # ticked while it is on
    value: str = ""
    primary: bool = False
    starred: bool = False
    default: bool = False
    repeats: bool = False
    key: Key | None = None
    tip: Callable[[], str] | None = None

    @property
    def shown(self) -> str:
        return "✓ " * bool(self.on) + self.label if self.sign is None else self.sign

    def control(self, box: Box) -> Control:
        return Control(
            self.id,
            box,
            self.run,
            label=self.label,
            role=self.role,
            group=self.group,
            on=self.on,
            value=self.value,
            enabled=self.run is not None,
            key=self.key,
            default=self.default,
            repeats=self.repeats,
            tip=self.tip or (partial(str, self.label) if self.sign else None),
        )


def button(page: Page, box: Box, action: Action, style: theme.Style = theme.STRONG) -> None:
    hovered = page.controls.hovered == action.id
    if action.run is None:
        ground, ink = theme.WELL, theme.MUTED
        style = style._replace(bold=False)
    elif action.primary:
        ground, ink = theme.BRIGHT_GOLD if hovered else theme.GOLD, theme.INK
    else:
        ground, ink = theme.HOVER if hovered else theme.RAISED, theme.CREAM
    drawn = box.inset(1) if page.controls.pressed == action.id and action.run else box
    if action.run and drawn is box:  # a darker edge below makes it stand up, until it is pressed
        page.canvas.fill(box, theme.shaded(ground, 0.66), 8)
        drawn = box.cut_bottom(2.5)[1]
    page.canvas.fill(drawn, ground, 8)
    page.canvas.caption(action.shown, box.inset(min(6, box.w * 0.06), 1).moved(0, -1), style.inked(ink))
    if action.starred:
        badge = Box.around((box.right - 6, box.y + 4), 18, 18)
        page.canvas.fill(badge, theme.PANEL, 9)
        page.canvas.star(badge.centre, 7.5, theme.BRIGHT_GOLD)
    page.offer(action.control(box))


def button_row(
    page: Page,
    box: Box,
    actions: Sequence[Action],
    align: Align | None = None,
    style: theme.Style = theme.STRONG,
) -> None:
    """Buttons side by side: as wide as their labels and aligned, or with no alignment, filling the box."""
    widths = [max(box.h, page.canvas.text_width(action.shown, style) + 28) for action in actions]
    room = box.w - GAP * (len(actions) - 1)
    x = box.x
    if align and sum(widths) <= room:
        x += (room - sum(widths)) * {"left": 0, "centre": 0.5, "right": 1}[align]
    else:
        # A one-sign button stays square; the others share what is left.
        fixed = [len(action.shown) == 1 for action in actions]
        stretchy = sum(width for width, square in zip(widths, fixed, strict=True) if not square)
        stretch = (room - sum(widths) + stretchy) / (stretchy or 1)
        widths = [width if square else width * stretch for width, square in zip(widths, fixed, strict=True)]
    for action, width in zip(actions, widths, strict=True):
        button(page, Box(x, box.y, width, box.h), action, style)
        x += width + GAP


def choice(
    page: Page,
    box: Box,
    name: str,
    labels: Mapping[T, str],
    chosen: T,
    pick: Callable[[T], None],
    group: str = "",
) -> None:
    """One of a few values, each a single click away. The chosen one is filled and ticked."""
    for (value, label), cell in zip(labels.items(), box.columns(len(labels), 5), strict=True):
        id, on = f"{name}:{value}", value == chosen
        action = Action(id, label, partial(pick, value), role="option", group=group, on=on, primary=on)
        button(page, cell, action, theme.STRONG._replace(size=14))


def toggle(page: Page, box: Box, name: str, label: str, on: bool, switch: Callable[[bool], None]) -> None:
    track = Box(box.right - 52, box.centre[1] - 14, 52, 28)
    page.canvas.fill(track, theme.GOLD if on else theme.HOVER, 14)
    knob = (track.cut_right if on else track.cut_left)(track.h)[0].inset(4)
    page.canvas.fill(knob, theme.INK if on else theme.CREAM, 10)
    page.canvas.label(_("On") if on else _("Off"), box.cut_right(62)[1], theme.SMALL, "right")
    page.offer(Control(name, track, partial(switch, not on), label=label, role="switch", on=on, repeats=True))


def stepper(
    name: str, values: Sequence[int], value: int, change: Callable[[int], None]
) -> tuple[Action, Action]:
    """The − and + buttons that walk through some values."""
    lower = max((other for other in values if other < value), default=None)
    higher = min((other for other in values if other > value), default=None)
    less, more = (None if other is None else partial(change, other) for other in (lower, higher))
    return (
        Action(f"{name}:less", _("Less"), less, sign="−", repeats=True),
        Action(f"{name}:more", _("More"), more, sign="+", repeats=True),
    )
