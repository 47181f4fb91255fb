"""Paper in the style of the card backs: a framed sheet for a screen, and a plain slip for a few words."""

import re
from collections.abc import Sequence

from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Align, Canvas

CORNER = 12
_TULIP = 22
_SMALLEST_TEXT = 11


def slip(canvas: Canvas, box: Box, radius: float = CORNER, colour: theme.Colour = theme.PAPER) -> None:
    # Only the strip that shows has a shadow: a see-through picture of a whole sheet would weigh megabytes.
    canvas.shadow(box.cut_bottom(min(box.h, 2 * radius + 2))[0], radius)
    canvas.fill(box, colour, radius)


def sheet(canvas: Canvas, box: Box, *, tulips: bool = True) -> None:
    """With a double gold rule, which takes the outer 12 units."""
    slip(canvas, box)
    canvas.outline(box.inset(6), theme.RULE, CORNER - 4, 1.6)
    canvas.outline(box.inset(10), theme.FAINT_RULE, CORNER - 7)
    if tulips:
        spots = box.inset(14 + _TULIP / 2)
        canvas.tulip((spots.x, spots.y), _TULIP, 225)
        canvas.tulip((spots.right, spots.y), _TULIP, 135)
        canvas.tulip((spots.x, spots.bottom), _TULIP, 315)
        canvas.tulip((spots.right, spots.bottom), _TULIP, 45)


def baize(canvas: Canvas, box: Box, felt: theme.Colour | None = None) -> Box:
    """A small table with a wooden rim, in this felt or the one in use. Returns the felt."""
    rim, felt = min(6, box.h / 10), felt or theme.FELTS[canvas.appearance.felt]
    canvas.fill(box, theme.WOOD, 2 * rim + 4)
    canvas.fill(box.inset(rim), felt, rim + 4)
    canvas.outline(box.inset(rim), theme.shaded(felt, 0.62), rim + 4, rim / 4)
    return box.inset(rim)


def ticket(canvas: Canvas, box: Box, *, lit: bool = False) -> None:
    """One of a list, lying on a sheet: a white stub, punched at both ends."""
    edge = theme.CRIMSON if lit else theme.RULE
    canvas.fill(box, theme.LEAF, 6)
    canvas.outline(box, edge, 6)
    for x in (box.x, box.right):
        hole = Box.around((x, box.centre[1]), 14, 14)
        with canvas.clipped(box):
            canvas.fill(hole, theme.PAPER, 7)
            canvas.outline(hole, edge, 7)


def rule(canvas: Canvas, box: Box) -> None:
    """A fine line along the foot of the box."""
    canvas.fill(box.cut_bottom(1)[0], theme.FAINT_RULE)


def heading(canvas: Canvas, box: Box, text: str, style: theme.Style = ink.HEADING) -> Box:
    """Centred at the top of the box, between two gold lines. Returns the rest of the box."""
    row, rest = box.cut_top(canvas.line_height(style), 4)
    canvas.label(text, row, style, "centre")
    reach = (row.w - canvas.text_width(text, style)) / 2 - 12
    for x in (row.x, row.right - reach):
        canvas.fill(Box(x, row.centre[1], reach, 1), theme.RULE)
    return rest


def centred(canvas: Canvas, box: Box, text: str, style: theme.Style, align: Align = "centre") -> None:
    """Wrapped words, midway between the top of the box and its foot."""
    middle = Box.around(box.centre, box.w, min(box.h, canvas.text_height(text, style, box.w)))
    canvas.paragraph(text, middle, style, align)


def fitting(canvas: Canvas, texts: Sequence[str], box: Box, style: theme.Style) -> theme.Style:
    """The style, made smaller if need be, so that each text wraps in the box with its words whole."""
    words = re.findall(r"[\w\u00a0+−]+", " ".join(texts))  # a figure may be tied to its word
    while style.size * canvas.text_growth > _SMALLEST_TEXT and (
        any(canvas.text_height(text, style, box.w) > box.h for text in texts)
        or any(canvas.text_width(word, style) > box.w for word in words)
    ):
        style = style._replace(size=style.size - 0.5)
    return style


def meter(canvas: Canvas, box: Box, share: float, colour: theme.Colour = theme.CRIMSON) -> None:
    canvas.fill(box, theme.FAINT_RULE, box.h / 2)
    if share > 0:
        canvas.fill(box._replace(w=max(box.h, box.w * min(1, share))), colour, box.h / 2)


def ribbon_height(canvas: Canvas) -> float:
    return canvas.line_height(ink.TAG) + 12


def ribbon(canvas: Canvas, box: Box, text: str) -> None:
    """Good news, in the middle of a box that high."""
    band = Box.around(box.centre, min(box.w, canvas.text_width(text, ink.TAG) + 64), box.h - 4)
    canvas.fill(band, theme.GOLD, 4)
    for x in (band.x + 15, band.right - 15):
        canvas.star((x, band.centre[1]), 7, theme.CRIMSON)
    canvas.caption(text, band.inset(26, 0), ink.TAG)


def tick(canvas: Canvas, centre: Point) -> None:
    """A seal for the corner of what is chosen or done."""
    seal = Box.around(centre, 20, 20)
    canvas.fill(seal, theme.LEAF, 10)
    canvas.fill(seal.inset(1.5), theme.CRIMSON, 10)
    canvas.icon("check", centre, 12, theme.LEAF)


def star(canvas: Canvas, centre: Point, radius: float, *, earned: bool = True) -> None:
    """One that is not earned is hollow, so that colour is not all that says so."""
    canvas.star(centre, radius, theme.SEAT_INKS[0] if earned else theme.RULE)
    canvas.star(centre, radius * 0.72, theme.GOLD if earned else theme.LEAF)
