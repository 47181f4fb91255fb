"""An action, and the ways of drawing one in a given box: a button, a row of them, or one of a few options."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial
from typing import TypeVar

from thousand.ui.intents import Key
from thousand.ui.paint import ink, theme
from thousand.ui.paint.art import Icon
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Align, Canvas
from thousand.ui.widgets.controls import HURRY, Control, Role
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.tree import GAP
from thousand.ui.words.language import _

HEIGHT = 38
_ROUNDEST = 20

T = TypeVar("T")


@dataclass(frozen=True)
class Action:
    """Something that the person can do, whatever it is drawn as."""

    id: str
    label: str  # in words, even where a sign is drawn
    run: Callable[[], None] | None  # None greys the button out
    _keywords: KW_ONLY
    sign: str | None = None  # drawn in place of the label, which is then the tip
    icon: Icon | None = None  # also drawn in place of the label
    role: Role = "button"
    group: str = ""
    on: bool | None = None  # ticked while it is on
    value: str = ""  # read aloud after the label
    primary: bool = False
    rare: bool = False  # a menu keeps it for its second page
    starred: bool = False
    default: bool = False
    repeats: bool = False
    key: Key | None = None
    tip: Callable[[], str] | None = None

    @property
    def shown(self) -> str:
        if self.sign is not None:
            return self.sign
        return f"✓ {self.label}" if self.on else self.label

    @property
    def square(self) -> bool:
        return bool(self.icon) or len(self.shown) == 1

    def control(self, box: Box, *, with_tip: bool = True) -> Control:
        """A sign or an icon has its label for a tip, unless the label is drawn too."""
        is_wordless = with_tip and (self.sign or self.icon)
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
            tip=self.tip or (partial(str, self.label) if is_wordless else None),
        )


def button(page: Page, box: Box, action: Action, style: theme.Style = ink.STRONG) -> None:
    """Draw a button, on paper or on the felt, and offer it as a control."""
    canvas, radius = page.canvas, min(box.h / 2, _ROUNDEST)
    hovered, pressed = (name == action.id for name in (page.controls.hovered, page.controls.pressed))
    face = box.inset(1) if pressed and action.run else box
    if action.run is None:
        canvas.fill(box, theme.TINT, radius)
        style = style._replace(colour=theme.FADED_INK, bold=False)
    elif action.primary:
        canvas.fill(face, theme.shaded(theme.CRIMSON, 0.66), radius)  # an edge below, until it is pressed
        face = face if pressed else face.cut_bottom(2.5)[1]
        canvas.fill(face, theme.LIT_CRIMSON if hovered else theme.CRIMSON, radius)
        style = style.inked(theme.LEAF)
    else:
        canvas.fill(face, theme.HONEY if action.on else theme.LEAF if hovered else theme.PAPER, radius)
        canvas.outline(face, theme.CRIMSON if hovered else theme.FADED_INK, radius, 1.2)
        style = style.inked(theme.CRIMSON if hovered else theme.INK)
    if action.icon:
        canvas.icon(action.icon, face.centre, min(box.w, box.h) * 0.52, style.colour)
    else:
        canvas.caption(action.shown, face.inset(min(10, box.w * 0.06), 1), style)
    if action.starred:
        badge = Box.around((box.right - 6, box.y + 4), 18, 18)
        canvas.fill(badge, theme.PLAQUE, 9)
        canvas.star(badge.centre, 7.5, theme.BRIGHT_GOLD)
    page.offer(action.control(box))


def offer_hurry(page: Page, hurry: Callable[[], None]) -> None:
    """An invisible control over the whole window, for a press that speeds up whatever is playing out."""
    action = Action(HURRY, _("Hurry"), hurry, default=True, repeats=True)
    page.offer(replace(action.control(page.canvas.box), focusable=False, ring=False))


def natural_width(canvas: Canvas, action: Action, height: float, style: theme.Style = ink.STRONG) -> float:
    if action.square:
        return height
    return canvas.text_width(action.shown, style) + (56 if action.primary else 32)


def button_row(
    page: Page,
    box: Box,
    actions: Sequence[Action],
    align: Align | None = None,
    style: theme.Style = ink.STRONG,
) -> None:
    """Buttons side by side: as wide as their labels and aligned, or with no alignment, filling the box."""
    widths = [max(box.h, natural_width(page.canvas, action, box.h, style)) for action in actions]
    room = box.w - GAP * (len(actions) - 1)
    spare, x = room - sum(widths), box.x
    if align and spare >= 0:
        x += spare * {"left": 0, "centre": 0.5, "right": 1}[align]
    else:  # the square buttons keep their size, and the others stretch or shrink in proportion
        worded = sum(width for width, action in zip(widths, actions, strict=True) if not action.square)
        stretch = (worded + spare) / worded if worded else 1
        widths = [
            width if action.square else width * stretch for width, action in zip(widths, actions, strict=True)
        ]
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
    meaning: str = "",
) -> None:
    """One of a few values in a groove, each a single click away."""
    page.canvas.fill(box, theme.TINT, min(box.h / 2, _ROUNDEST))
    # Each takes what its words need and an equal share of the rest.
    needs = choice_widths(page.canvas, labels.values())
    spare, rest = box.w - sum(needs), box
    for (value, label), need in zip(labels.items(), needs, strict=True):
        width = need + spare / len(needs) if spare > 0 else need * box.w / sum(needs)
        cell, rest = rest.cut_left(width)
        on = value == chosen
        action = Action(
            f"{name}:{value}", label, partial(pick, value), role="option", group=group, on=on, value=meaning
        )
        option(page, cell, action)
        page.canvas.caption(action.shown, cell.inset(6, 1), ink.STRONG if on else ink.BODY)


def choice_widths(canvas: Canvas, labels: Iterable[str]) -> list[float]:
    return [canvas.text_width(f"✓ {label}", ink.STRONG) + GAP for label in labels]


def option(page: Page, box: Box, action: Action, radius: float = _ROUNDEST) -> None:
    """Draw the highlight of something that can be chosen, and offer it. The caller draws its contents."""
    radius = min(box.h / 2, radius)
    if action.on:
        page.canvas.fill(box, theme.HONEY, radius)
        page.canvas.outline(box, theme.SEAT_INKS[0], radius, 1.4)
    elif page.controls.hovered == action.id:
        page.canvas.fill(box, theme.LEAF, radius)
    page.offer(action.control(box))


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
