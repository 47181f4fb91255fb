"""One of a few views, named between two arrows that turn to the others."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from thousand.ui.paint import ink
from thousand.ui.paint.art import Icon
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.buttons import Action, button
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.tree import Widget

_ARROW = 30

T = TypeVar("T")


@dataclass
class Turner(Widget, Generic[T]):
    """Each arrow is labelled by the view that it leads to. They go round."""

    name: str
    labels: Mapping[T, str]
    shown: T
    show: Callable[[T], None]

    def width(self, canvas: Canvas) -> float:
        return max(canvas.text_width(label, ink.STRONG) for label in self.labels.values()) + 2 * _ARROW + 24

    def height(self, canvas: Canvas, width: float) -> float:
        return _ARROW

    def draw(self, page: Page, box: Box) -> None:
        views = list(self.labels)
        box = Box.around(box.centre, min(box.w, self.width(page.canvas)), _ARROW)
        arrows: dict[int, tuple[str, Icon, Box]] = {
            -1: ("before", "caret-left", box.cut_left(_ARROW)[0]),
            1: ("next", "caret-right", box.cut_right(_ARROW)[0]),
        }
        page.canvas.label(self.labels[self.shown], box.inset(_ARROW + 4, 0), ink.STRONG, "centre")
        for step, (way, icon, place) in arrows.items():
            view = views[(views.index(self.shown) + step) % len(views)]
            turn = Action(
                f"{self.name}:{way}", self.labels[view], partial(self.show, view), icon=icon, repeats=True
            )
            button(page, place, turn)
