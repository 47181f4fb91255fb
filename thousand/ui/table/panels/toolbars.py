"""The round tools at the edges of the window, and the name of what is being played."""

from collections.abc import Sequence

from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.table.cards.marks import draw_plaque
from thousand.ui.table.layout import TOOL, Layout
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.page import Page

_STYLE = theme.SMALL_STRONG
_SIGN = theme.Style(19, theme.GOLD, bold=True)
_GAP = 6
_WIDEST_MIDDLE = 560
_WIDEST_TOOL = 160


def tool_button(page: Page, box: Box, action: Action) -> None:
    """A button on a dark plaque, showing an icon, a sign or a few words."""
    canvas = page.canvas
    enabled = action.run is not None
    hovered = enabled and page.controls.hovered == action.id
    bright = hovered or (enabled and action.on)
    face = box.inset(1) if hovered and page.controls.pressed == action.id else box
    draw_plaque(canvas, face, theme.GOLD if bright else theme.BRASS, 1.5)
    if not enabled:
        ink = theme.BRASS
    elif action.primary:
        canvas.fill(face, theme.BRIGHT_GOLD if hovered else theme.GOLD, face.h / 2)
        ink = theme.INK
    else:
        ink = theme.BRIGHT_GOLD if bright else theme.CREAM
    if action.icon:
        canvas.icon(action.icon, face.centre, face.h * 0.52, ink)
    elif action.sign:
        canvas.label(action.sign, face.inset(8, 0), _SIGN, "centre")
    else:
        canvas.caption(action.shown, face.inset(10, 1), _STYLE.inked(ink if enabled else theme.MUTED))
    page.offer(action.control(box))


def draw_top_bar(
    page: Page, bar: Box, menu: Action, tools: Sequence[Action], caption: str, *, doubled: bool
) -> Box:
    """The menu button and the caption at the left, and the tools at the right.

    Returns the room between them, which is centred in the window if that is wide enough.
    """
    canvas = page.canvas
    box, rest = bar.cut_left(TOOL, 10)
    tool_button(page, box, menu)
    for tool in reversed(tools):
        box, rest = rest.cut_right(_width_of(canvas, tool), _GAP)
        tool_button(page, box, tool)
    text_width = canvas.text_width(caption, _STYLE)
    if doubled:  # the caption of a round that counts double is on gold
        words, rest = rest.cut_left(min(text_width + 20, bar.w * 0.27), 12)
        canvas.fill(words.inset(0, 2), theme.GOLD, 10)
        canvas.caption(caption, words.inset(8, 2), _STYLE.inked(theme.INK), "left")
    else:
        words, rest = rest.cut_left(min(text_width, bar.w * 0.23), 12)
        canvas.caption(caption, words.inset(0, 2), _STYLE, "left")
    page.claim("caption", words)
    width = min(_WIDEST_MIDDLE, rest.w - _GAP)
    return Box.around(bar.centre, width, bar.h).within(rest.cut_right(_GAP)[1])


def _width_of(canvas: Canvas, tool: Action) -> float:
    if tool.icon:
        return TOOL
    if tool.sign:
        return min(_WIDEST_TOOL, canvas.text_width(tool.shown, _SIGN) + 18)
    return min(_WIDEST_TOOL, canvas.text_width(tool.shown, _STYLE) + 30)


def draw_corner(page: Page, layout: Layout, tools: Sequence[Action]) -> None:
    """The tools at the bottom right of the window."""
    for tool, box in zip(tools, layout.tools(len(tools)), strict=True):
        tool_button(page, box, tool)
