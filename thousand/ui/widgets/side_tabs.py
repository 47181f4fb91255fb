"""Tabs down the left of a dialog. The open one lies on a ribbon, as a book is marked."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from thousand.ui.paint import ink, theme
from thousand.ui.paint.art import Emblem
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.controls import Control
from thousand.ui.widgets.page import Page

_TALLEST = 46
_FIGURE = ink.HAND.inked(theme.CRIMSON)


class Tab(NamedTuple):
    label: str
    badge: int = 0  # shown unless it is 0
    emblem: Emblem | None = None


def side_tabs(page: Page, box: Box, tabs: Sequence[Tab], current: int, pick: Callable[[int], None]) -> Box:
    """Returns the box for whatever the current tab shows."""
    canvas = page.canvas
    side, pane = box.cut_left(80 + 4.2 * canvas.line_height(ink.STRONG) + 16 * bool(tabs[0].emblem), 16)
    rows = side._replace(h=min(side.h, _TALLEST * len(tabs))).rows(len(tabs), 3)
    for index, (tab, row) in enumerate(zip(tabs, rows, strict=True)):
        name = f"tab:{index}"
        if index == current or page.controls.hovered == name:
            _draw_ribbon(canvas, row, theme.HONEY if index == current else theme.LEAF)
        words = row.inset(14, 0)
        if tab.emblem:
            picture, words = words.inset(-6, 0).cut_left(30, 6)
            canvas.emblem(tab.emblem, picture.centre, picture.w)
        if tab.badge:
            end, words = words.cut_right(canvas.text_width(str(tab.badge), _FIGURE), 2)
            canvas.label(str(tab.badge), end, _FIGURE)
        canvas.caption(tab.label, words, ink.STRONG if index == current else ink.BODY, "left")
        page.offer(Control(name, row, partial(pick, index), label=tab.label, role="tab", on=index == current))
    return pane


def _draw_ribbon(canvas: Canvas, box: Box, colour: theme.Colour) -> None:
    band = box.inset(0, 2)._replace(w=box.w + 6)
    tail = (band.right, band.y), (band.right - 11, band.centre[1]), (band.right, band.bottom)
    corners = [(band.x, band.y), *tail, (band.x, band.bottom)]
    canvas.line(corners, colour, 0)
    canvas.line([*corners, corners[0]], theme.RULE)
