"""Buttons that lie on the cloth. The one that goes on is gold, and any other is dark."""

from collections.abc import Sequence

from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.page import Page

_MAIN = theme.Style(20, theme.INK, bold=True)
_CORNER = 14
_GAP = 10
_LOWER = 6  # a dark button is this much lower than a gold one, above and below


def cloth_button(page: Page, box: Box, action: Action) -> None:
    face = button_face(page, box, action)
    style = _style(action) if action.run else theme.BODY.inked(theme.MUTED)
    if action.icon:
        page.canvas.icon(action.icon, face.centre, face.h * 0.5, style.colour)
    else:
        page.canvas.caption(action.label, face.inset(8, 3), style)


def button_face(page: Page, box: Box, action: Action) -> Box:
    """Draw and offer a button with nothing on it. Returns where its words go."""
    canvas, hovered = page.canvas, action.run and page.controls.hovered == action.id
    face = box.moved(0, 2) if action.run and page.controls.pressed == action.id else box
    canvas.shadow(box, _CORNER)
    if action.primary and action.run:
        canvas.fill(box, theme.shaded(theme.GOLD, 0.66), _CORNER)
        face = face.cut_bottom(4)[1]
        canvas.fill(face, theme.BRIGHT_GOLD if hovered else theme.GOLD, _CORNER)
    else:
        canvas.fill(face, theme.PLAQUE, _CORNER)
        canvas.outline(face, theme.CREAM if hovered else theme.BRASS, _CORNER, 1.5)
    page.offer(action.control(box))
    return face


def cloth_row(page: Page, box: Box, actions: Sequence[Action]) -> None:
    """In the middle of the box. If they are too wide for it, those with words shrink in proportion."""
    side = box.h - 2 * _LOWER
    widths = [side if action.icon else _width(page.canvas, action) for action in actions]
    fixed = sum(side for action in actions if action.icon) + _GAP * (len(actions) - 1)
    worded = sum(width for width, action in zip(widths, actions, strict=True) if not action.icon)
    shrink = min(1, (box.w - fixed) / worded)
    rest = Box.around(box.centre, fixed + worded * shrink, box.h)
    for action, width in zip(actions, widths, strict=True):
        place, rest = rest.cut_left(width if action.icon else width * shrink, _GAP)
        cloth_button(page, place if action.primary else place.inset(0, _LOWER), action)


def _style(action: Action) -> theme.Style:
    return _MAIN if action.primary else theme.STRONG


def _width(canvas: Canvas, action: Action) -> float:
    return canvas.text_width(action.label, _style(action)) + (72 if action.primary else 40)
