"""The rows of a scrolling form, as tall as their text needs."""

from thousand.ui.paint import ink
from thousand.ui.paint.art import Emblem
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.theme import Style
from thousand.ui.widgets.page import Column

GAP = 8
_CAPTION = 0.22  # of the width


def row_height(canvas: Canvas) -> float:
    return canvas.line_height(ink.BODY) + 13


def form_row(
    canvas: Canvas,
    column: Column,
    caption: str = "",
    height: float = 0,
    emblem: Emblem | None = None,
    style: Style = ink.BODY,
) -> Box:
    """A caption, beside the box that is returned; in larger text, above it."""
    if canvas.appearance.large_text:
        if caption:
            canvas.label(caption, column.take(canvas.line_height(ink.BODY), 2), style)
        return column.take(height or row_height(canvas), GAP)
    words, widget = column.take(height or row_height(canvas), GAP).cut_left(column.rest.w * _CAPTION, GAP)
    if emblem:
        picture, words = words.cut_left(34, 10)
        canvas.emblem(emblem, picture.centre, picture.w)
    canvas.caption(caption, words, style, "left")
    return widget


def form_width(canvas: Canvas, column: Column) -> float:
    """Of the box that `form_row` returns."""
    return column.rest.w if canvas.appearance.large_text else column.rest.w * (1 - _CAPTION) - GAP
