"""One of a few views, named between two arrows that turn to the others."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from thousand.ui.paint import ink
from thousand.ui.paint.art import Icon
from thousand.ui.paint.box import Box
from thousand.ui.widgets.buttons import Action, button
from thousand.ui.widgets.page import Page

T = TypeVar("T")


def turner(
    page: Page, box: Box, name: str, labels: Mapping[T, str], shown: T, show: Callable[[T], None]
) -> None:
    """Each arrow is labelled by the view that it leads to. They go round."""
    views = list(labels)
    widest = max(page.canvas.text_width(label, ink.STRONG) for label in labels.values())
    box = Box.around(box.centre, min(box.w, widest + 2 * box.h + 24), box.h)
    arrows: dict[int, tuple[str, Icon, Box]] = {
        -1: ("before", "caret-left", box.cut_left(box.h)[0]),
        1: ("next", "caret-right", box.cut_right(box.h)[0]),
    }
    page.canvas.label(labels[shown], box.inset(box.h + 4, 0), ink.STRONG, "centre")
    for step, (way, icon, place) in arrows.items():
        view = views[(views.index(shown) + step) % len(views)]
        button(
            page, place, Action(f"{name}:{way}", labels[view], partial(show, view), icon=icon, repeats=True)
        )
