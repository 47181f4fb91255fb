"""The buttons at the edges of the window."""

from collections.abc import Sequence

from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.table.layout import Layout
from thousand.ui.widgets.buttons import GAP, Action, button, button_row
from thousand.ui.widgets.page import Page

_STYLE = theme.STRONG._replace(size=13)
_WIDEST_RACE = 580


def draw_top_bar(page: Page, bar: Box, menu: Action, tools: Sequence[Action]) -> Box:
    """Returns the room left between the buttons, in the middle of the window if that is wide enough."""
    left, right = (
        min(bar.w * 0.4, sum(page.canvas.text_width(action.label, _STYLE) + 28 + GAP for action in side))
        for side in ([menu], tools)
    )
    button_row(page, bar.cut_left(left)[0], [menu], "left", _STYLE)
    button_row(page, bar.cut_right(right)[0], tools, "right", _STYLE)
    width = min(_WIDEST_RACE, bar.w - left - right - 20)
    return Box(min(bar.centre[0] - width / 2 - 2, bar.right - right - 10 - width), bar.y, width, bar.h)


def draw_corner(page: Page, layout: Layout, rows: Sequence[Sequence[Action]]) -> None:
    for row, line in zip(rows, layout.tools(len(rows)), strict=True):
        for action, box in zip(row, line.columns(len(row), 5), strict=True):
            button(page, box, action, _STYLE)
