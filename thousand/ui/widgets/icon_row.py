"""Rows of round icons, each with its name."""

from collections.abc import Sequence
from dataclasses import dataclass

from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.theme import Colour
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.tree import GAP, LARGE_GAP, SMALL_GAP, Widget

_DISC = 42
_NAME = ink.SMALL.inked(theme.INK)


@dataclass
class IconRow(Widget):
    actions: Sequence[Action]

    def width(self, canvas: Canvas) -> float:
        widest = max(_DISC, *(canvas.text_width(action.label, _NAME) for action in self.actions))
        return (widest + LARGE_GAP) * len(self.actions)

    def height(self, canvas: Canvas, width: float) -> float:
        return _DISC + SMALL_GAP + canvas.line_height(_NAME)

    def draw(self, page: Page, box: Box) -> None:
        canvas = page.canvas
        row = Box.around(box.centre, min(box.w, self.width(canvas)), self.height(canvas, box.w))
        for action, cell in zip(self.actions, row.columns(len(self.actions)), strict=True):
            top, name = cell.cut_top(_DISC, SMALL_GAP)
            colour = theme.CRIMSON if page.controls.hovered == action.id else theme.INK
            _draw_disc(canvas, Box.around(top.centre, _DISC, _DISC), action, theme.LEAF, theme.RULE, colour)
            canvas.label(action.label, name.inset(2, 0), _NAME, "centre")
            page.offer(action.control(cell, with_tip=False))


def draw_icon_line(page: Page, box: Box, actions: Sequence[Action]) -> None:
    """On the cloth, with each name beside its icon."""
    canvas = page.canvas
    widths = [box.h + GAP + canvas.text_width(action.label, theme.BODY) + GAP for action in actions]
    rest = Box.around(box.centre, sum(widths) + LARGE_GAP * (len(actions) - 1), box.h)
    for action, width in zip(actions, widths, strict=True):
        cell, rest = rest.cut_left(width, LARGE_GAP)
        disc, name = cell.cut_left(box.h, GAP)
        colour = theme.BRIGHT_GOLD if page.controls.hovered == action.id else theme.CREAM
        _draw_disc(canvas, disc, action, theme.PLAQUE, theme.BRASS, colour)
        canvas.label(action.label, name, theme.BODY.inked(colour))
        page.offer(action.control(cell, with_tip=False))


def _draw_disc(
    canvas: Canvas, disc: Box, action: Action, ground: Colour, rim: Colour, colour: Colour
) -> None:
    canvas.fill(disc, ground, disc.w / 2)
    canvas.outline(disc, rim, disc.w / 2, width=1.4)
    if action.icon:
        canvas.icon(action.icon, disc.centre, disc.w / 2, colour)
