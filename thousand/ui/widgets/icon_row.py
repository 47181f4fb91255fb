"""A row of round icons, each with its name beneath it."""

from collections.abc import Sequence
from dataclasses import replace

from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.page import Page

_DISC = 42
_NAME = ink.SMALL.inked(theme.INK)


def icon_row_height(canvas: Canvas) -> float:
    return _DISC + 4 + canvas.line_height(_NAME)


def icon_row(page: Page, box: Box, actions: Sequence[Action], *, on_felt: bool = False) -> None:
    canvas, style = page.canvas, _NAME.inked(theme.CREAM) if on_felt else _NAME
    widest = max(_DISC + 20, *(canvas.text_width(action.label, style) + 16 for action in actions))
    row = Box.around(box.centre, min(box.w, widest * len(actions)), icon_row_height(canvas))
    for action, cell in zip(actions, row.columns(len(actions)), strict=True):
        top, name = cell.cut_top(_DISC, 4)
        disc, lit = Box.around(top.centre, _DISC, _DISC), page.controls.hovered == action.id
        if on_felt:
            canvas.shadow(disc, _DISC / 2)
            ground, rim, colour = theme.PLAQUE, theme.BRASS, theme.BRIGHT_GOLD if lit else theme.CREAM
        else:
            ground, rim, colour = theme.LEAF, theme.RULE, theme.CRIMSON if lit else theme.INK
        canvas.fill(disc, ground, _DISC / 2)
        canvas.outline(disc, colour if lit else rim, _DISC / 2, 1.4)
        if action.icon:
            canvas.icon(action.icon, disc.centre, _DISC / 2, colour)
        canvas.label(action.label, name.inset(2, 0), style, "centre")
        page.offer(replace(action.control(cell), tip=None))
