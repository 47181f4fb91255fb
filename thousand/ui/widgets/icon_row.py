"""A row of round icons, each with its name beneath it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.tree import LARGE_GAP, SMALL_GAP, Widget

_DISC = 42
_NAME = ink.SMALL.inked(theme.INK)


@dataclass
class IconRow(Widget):
    actions: Sequence[Action]
    on_felt: bool = False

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
            self._draw_disc(canvas, Box.around(top.centre, _DISC, _DISC), action, page.controls.hovered)
            style = _NAME.inked(theme.CREAM) if self.on_felt else _NAME
            canvas.label(action.label, name.inset(2, 0), style, "centre")
            page.offer(replace(action.control(cell), tip=None))  # its name is already written

    def _draw_disc(self, canvas: Canvas, disc: Box, action: Action, hovered: str | None) -> None:
        lit = hovered == action.id
        if self.on_felt:
            canvas.shadow(disc, _DISC / 2)
            ground, rim, colour = theme.PLAQUE, theme.BRASS, theme.BRIGHT_GOLD if lit else theme.CREAM
        else:
            ground, rim, colour = theme.LEAF, theme.RULE, theme.CRIMSON if lit else theme.INK
        canvas.fill(disc, ground, _DISC / 2)
        canvas.outline(disc, colour if lit else rim, _DISC / 2, width=1.4)
        if action.icon:
            canvas.icon(action.icon, disc.centre, _DISC / 2, colour)
