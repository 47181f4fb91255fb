"""A column of tabs down the left of a dialog."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.widgets.controls import Control
from thousand.ui.widgets.page import Page

_TALLEST = 46


class Tab(NamedTuple):
    label: str
    badge: int = 0  # shown unless it is 0


def side_tabs(page: Page, box: Box, tabs: Sequence[Tab], current: int, pick: Callable[[int], None]) -> Box:
    """Returns the box for whatever the current tab shows."""
    canvas = page.canvas
    side, pane = box.cut_left(76 + 4.2 * canvas.line_height(theme.STRONG), 16)
    rows = side._replace(h=min(side.h, _TALLEST * len(tabs))).rows(len(tabs), 3)
    for index, (tab, row) in enumerate(zip(tabs, rows, strict=True)):
        name = f"tab:{index}"
        if index == current or page.controls.hovered == name:
            canvas.fill(row, theme.RAISED if index == current else theme.WELL, 8)
        words = row.inset(12, 0)
        if tab.badge:
            size = canvas.line_height(theme.TAG) + 3
            end, words = words.cut_right(size - 4, 6)
            badge = Box.around(end.centre, size, size)
            canvas.fill(badge, theme.GOLD, size / 2)
            canvas.label(str(tab.badge), badge, theme.TAG.inked(theme.INK), "centre")
        canvas.label(tab.label, words, theme.STRONG if index == current else theme.BODY.inked(theme.MUTED))
        page.offer(Control(name, row, partial(pick, index), label=tab.label, role="tab", on=index == current))
    return pane
