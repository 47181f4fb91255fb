"""Tabs down the left of a dialog. The open one lies on a ribbon, like a bookmark."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from thousand.ui.paint import ink, theme
from thousand.ui.paint.art import Emblem
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.containers import Row
from thousand.ui.widgets.controls import Control
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.tree import GAP, SMALL_GAP, Label, Widget, emblem
from thousand.ui.widgets.wrappers import Panel, Sized

_WIDTH = 176
_TALLEST = 46
_EMBLEM = 30
_NOTCH = 11  # in the ribbon's tail


class Tab(NamedTuple):
    label: str
    badge: int = 0  # shown unless it is 0
    emblem: Emblem | None = None


@dataclass
class SideTabs(Widget):
    """The tabs alone. They grow lower if there are too many for the height of their row."""

    tabs: Sequence[Tab]
    current: int
    pick: Callable[[int], None]
    fills_width = False

    def width(self, canvas: Canvas) -> float:
        return _WIDTH * (1 + canvas.text_growth) / 2  # it grows less than its text, which may take two lines

    def height(self, canvas: Canvas, width: float) -> float:
        return canvas.line_height(ink.STRONG) * len(self.tabs)

    def draw(self, page: Page, box: Box) -> None:
        used = box._replace(h=min(box.h, _TALLEST * len(self.tabs)))
        for index, (tab, row) in enumerate(zip(self.tabs, used.rows(len(self.tabs), 3), strict=True)):
            id, is_open = f"tab:{index}", index == self.current
            if is_open or page.controls.hovered == id:
                _draw_ribbon(page.canvas, row, theme.HONEY if is_open else theme.LEAF)
            _contents(tab, is_open).draw(page, row)
            page.offer(Control(id, row, partial(self.pick, index), label=tab.label, role="tab", on=is_open))


def _contents(tab: Tab, is_open: bool) -> Widget:
    row = Row(
        emblem(tab.emblem, _EMBLEM) if tab.emblem else None,
        Label(tab.label, ink.STRONG if is_open else ink.BODY),
        Sized(Label(str(tab.badge), ink.HAND.inked(theme.CRIMSON))) if tab.badge else None,
        gap=SMALL_GAP,
    )
    return Panel(row, (GAP, 0))


def _draw_ribbon(canvas: Canvas, box: Box, colour: theme.Colour) -> None:
    band = box.inset(0, 2)._replace(w=box.w + SMALL_GAP)
    tail = (band.right, band.y), (band.right - _NOTCH, band.centre[1]), (band.right, band.bottom)
    corners = [(band.x, band.y), *tail, (band.x, band.bottom)]
    canvas.line(corners, colour, 0)
    canvas.line([*corners, corners[0]], theme.RULE)
