"""A large ticket on the cloth, on which stars land one after another."""

from collections.abc import Sequence
from typing import NamedTuple

from thousand.ui.far.things import draw_outlined
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.paper import fitting
from thousand.ui.widgets.reading import read_as

_GROUND = (250, 234, 190)
_TOOTH = 17  # the width of one scallop of a torn edge
_HEADLINE = theme.Style(42, theme.CRIMSON, face="display")
_WORDS = ink.BODY._replace(size=16)
_FIGURE = ink.STRONG._replace(size=16)


class Slot(NamedTuple):
    earned: bool
    text: str
    figure: str  # above the text, in bold
    spoken: str


def draw_star_ticket(
    canvas: Canvas, box: Box, caption: str, headline: str, slots: Sequence[Slot], landed: float
) -> None:
    """`landed` goes from 0 to 1 as the stars come."""
    _draw_paper(canvas, box)
    top, rest = box.inset(26, 18).cut_top(canvas.line_height(ink.SMALL_STRONG))
    title, rest = rest.cut_top(box.h * 0.19, 2)
    canvas.label(caption, top, ink.SMALL_STRONG.inked(theme.FADED_INK), "centre")
    width = max(1, canvas.text_width(headline, _HEADLINE))
    canvas.label(headline, title, _HEADLINE.scaled(max(0.5, min(1, title.w / width))), "centre")
    stars, words = rest.cut_top(rest.h * (0.38 if canvas.appearance.large_text else 0.54), 2)
    figures, texts = words.cut_top(canvas.line_height(_FIGURE))
    cells = texts.columns(len(slots), 10)
    style = fitting(canvas, [slot.text for slot in slots], cells[0], _WORDS)
    for index, (slot, cell) in enumerate(zip(slots, cells, strict=True)):
        share = max(0, min(1, landed * (len(slots) + 1) - index - 0.7))
        _draw_star(canvas, (cell.centre[0], stars.centre[1] + 3), stars.h * 0.52, share if slot.earned else 0)
        with read_as(canvas, slot.spoken):
            colour = theme.INK if slot.earned else theme.FADED_INK
            canvas.label(
                slot.figure, cell._replace(y=figures.y, h=figures.h), _FIGURE.inked(colour), "centre"
            )
            canvas.paragraph(slot.text, cell, style.inked(colour), "centre")


def _draw_paper(canvas: Canvas, box: Box) -> None:
    canvas.shadow(box.cut_bottom(14)[0].moved(0, 4), 6)
    teeth = [
        Box.around((x, row.centre[1]), row.h, row.h)
        for x in (box.x + 3, box.right - 3)
        for row in box.rows(round(box.h / _TOOTH))
    ]
    for tooth in teeth:
        canvas.fill(tooth.inset(-1.6), theme.OUTLINE, _TOOTH)
    draw_outlined(canvas, box.inset(3, 0), _GROUND, 0)
    for tooth in teeth:
        canvas.fill(tooth, _GROUND, _TOOTH)
    canvas.outline(box.inset(14, 10), theme.CRIMSON, 6, 1.4)


def _draw_star(canvas: Canvas, centre: Point, radius: float, landed: float) -> None:
    """An empty place for a star, on which one comes down from large to its size."""
    canvas.star(centre, radius * 0.9, theme.RULE)
    canvas.star(centre, radius * 0.76, theme.TINT)
    if landed:
        radius *= 1 + round(1.2 * (1 - landed) ** 2, 1)
        for share, colour in (
            (1, theme.OUTLINE),
            (0.89, (238, 170, 48)),
            (0.68, (255, 208, 88)),
            (0.36, theme.BRIGHT_GOLD),
        ):
            canvas.star(centre, radius * share, colour)
