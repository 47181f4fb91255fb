"""The round tools at the edges of the window, and the name of what is being played."""

from collections.abc import Sequence
from functools import partial

from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.table.cards.marks import draw_plaque
from thousand.ui.table.layout import TOOL, Layout
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.page import Page

_STYLE = theme.STRONG._replace(size=13)
_SIGN = theme.Style(19, theme.GOLD, bold=True)
_GAP = 6
_WIDEST_MIDDLE = 560


def tool_button(page: Page, box: Box, action: Action) -> None:
    """An icon, a sign or a few words, on a dark plaque."""
    lit = action.run is not None and page.controls.hovered == action.id
    face = box.inset(1) if lit and page.controls.pressed == action.id else box
    looks = face, lit, action.run is None, action.on, action.primary, action.icon, action.shown
    page.part(("tool", action.id), looks, partial(_draw_tool, page.canvas, face, action, lit))
    page.offer(action.control(box))


def _draw_tool(canvas: Canvas, face: Box, action: Action, lit: bool) -> None:
    on = action.run is not None and action.on
    draw_plaque(canvas, face, theme.GOLD if lit or on else theme.BRASS, 1.5)
    ink = theme.BRASS if action.run is None else theme.BRIGHT_GOLD if lit or on else theme.CREAM
    if action.run and action.primary:
        canvas.fill(face, theme.BRIGHT_GOLD if lit else theme.GOLD, face.h / 2)
        ink = theme.INK
    if action.icon:
        canvas.icon(action.icon, face.centre, face.h * 0.52, ink)
    elif action.sign:
        canvas.label(action.sign, face.inset(8, 0), _SIGN, "centre")
    else:
        canvas.caption(action.shown, face.inset(10, 1), _STYLE.inked(ink if action.run else theme.MUTED))


def draw_top_bar(
    page: Page, bar: Box, menu: Action, tools: Sequence[Action], caption: str, *, doubled: bool
) -> Box:
    """Returns the room left between them, in the middle of the window if that is wide enough."""
    canvas = page.canvas
    box, rest = bar.cut_left(TOOL, 10)
    tool_button(page, box, menu)
    for tool in reversed(tools):
        worded = (
            canvas.text_width(tool.shown, _SIGN) + 18
            if tool.sign
            else canvas.text_width(tool.shown, _STYLE) + 30
        )
        box, rest = rest.cut_right(TOOL if tool.icon else min(160, worded), _GAP)
        tool_button(page, box, tool)
    words, rest = rest.cut_left(
        min(canvas.text_width(caption, _STYLE) + 20 * doubled, bar.w * (0.27 if doubled else 0.23)), 12
    )
    if doubled:
        canvas.fill(words.inset(0, 2), theme.GOLD, 10)
    canvas.caption(
        caption, words.inset(8 * doubled, 2), _STYLE.inked(theme.INK if doubled else theme.CREAM), "left"
    )
    page.claim("caption", words)
    width = min(_WIDEST_MIDDLE, rest.w - _GAP)
    return Box(max(rest.x, min(bar.centre[0] - width / 2, rest.right - _GAP - width)), bar.y, width, bar.h)


def draw_corner(page: Page, layout: Layout, tools: Sequence[Action]) -> None:
    for tool, box in zip(tools, layout.tools(len(tools)), strict=True):
        tool_button(page, box, tool)
