"""The widgets of a tree that can be clicked."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets import buttons
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.controls import Control
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import tick
from thousand.ui.widgets.tree import GAP, Widget
from thousand.ui.widgets.wrappers import Wrapper

_CORNER = 8
_TICK_BOX = 26
_TICK = (5, 12), (9, 16), (11.5, 21), (15, 12), (21, 4), (29, -3)  # a pen's stroke, from the box's corner

T = TypeVar("T")


def input_height(canvas: Canvas) -> float:
    """Of anything that holds one line of text and is clicked."""
    return canvas.line_height(ink.BODY) + 13


@dataclass
class Button(Widget):
    """In a row it is as wide as its label, unless it is told to fill the width."""

    action: Action
    tall: float = buttons.HEIGHT
    fills_width: bool = False

    def width(self, canvas: Canvas) -> float:
        return buttons.natural_width(canvas, self.action, self.tall)

    def height(self, canvas: Canvas, width: float) -> float:
        return self.tall

    def draw(self, page: Page, box: Box) -> None:
        buttons.button(page, Box.around(box.centre, box.w, self.tall), self.action)


@dataclass
class Choice(Widget, Generic[T]):
    """One of a few values in a groove. Each is a control with the id "name:value"."""

    name: str
    labels: Mapping[T, str]
    chosen: T
    pick: Callable[[T], None]
    group: str = ""  # what is being chosen, for a screen reader
    meaning: str = ""  # read aloud with each value

    def width(self, canvas: Canvas) -> float:
        return sum(buttons.choice_widths(canvas, self.labels.values()))

    def height(self, canvas: Canvas, width: float) -> float:
        return input_height(canvas)

    def draw(self, page: Page, box: Box) -> None:
        groove = Box.around(box.centre, box.w, input_height(page.canvas))
        buttons.choice(page, groove, self.name, self.labels, self.chosen, self.pick, self.group, self.meaning)


@dataclass
class Toggle(Widget):
    """A box that is ticked in ink while it is on."""

    id: str
    label: str
    on: bool
    switch: Callable[[bool], None]
    meaning: str = ""  # read aloud after its state
    fills_width = False

    def width(self, canvas: Canvas) -> float:
        return _TICK_BOX + 2 * GAP

    def height(self, canvas: Canvas, width: float) -> float:
        return _TICK_BOX + GAP

    def draw(self, page: Page, box: Box) -> None:
        canvas, square = page.canvas, Box.around(box.centre, _TICK_BOX, _TICK_BOX)
        edge = theme.CRIMSON if page.controls.hovered == self.id else theme.FADED_INK
        canvas.fill(square, theme.HONEY if self.on else theme.LEAF, radius=5)
        canvas.outline(square, edge, radius=5, width=1.5)
        if self.on:
            canvas.line([(square.x + x, square.y + y) for x, y in _TICK], theme.CRIMSON, width=3.4)
        target, turn = square.inset(-GAP, -GAP / 2), partial(self.switch, not self.on)
        page.offer(
            Control(
                self.id,
                target,
                turn,
                label=self.label,
                role="switch",
                on=self.on,
                value=self.meaning,
                repeats=True,
            )
        )


class Clickable(Wrapper):
    """Makes the whole of its child one control. A button inside the child lies on top of it."""

    def __init__(self, child: Widget, action: Action) -> None:
        super().__init__(child)
        self.action = action

    def draw(self, page: Page, box: Box) -> None:
        page.offer(self.action.control(box))
        self.child.draw(page, box)


class Option(Clickable):
    """A white ticket that can be chosen. The chosen one is honey-coloured, and has a seal."""

    def height(self, canvas: Canvas, width: float) -> float:
        return max(input_height(canvas), self.child.height(canvas, width))

    def draw(self, page: Page, box: Box) -> None:
        canvas, hovered = page.canvas, page.controls.hovered == self.action.id
        canvas.fill(box, theme.LEAF, _CORNER)
        buttons.option(page, box, self.action, _CORNER)
        if self.action.on:
            tick(canvas, (box.right - 4, box.y + 3))
        else:
            canvas.outline(box, theme.CRIMSON if hovered else theme.RULE, _CORNER)
        self.child.draw(page, box)
