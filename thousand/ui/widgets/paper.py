"""Paper in the style of the card backs: a framed sheet for a screen, and a plain slip for a few words."""

from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas

CORNER = 12
_TULIP = 22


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


def centred(canvas: Canvas, box: Box, text: str, style: theme.Style) -> None:
    """Wrapped words in the middle of the box."""
    middle = Box.around(box.centre, box.w, min(box.h, canvas.text_height(text, style, box.w)))
    canvas.paragraph(text, middle, style, "centre")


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
    canvas.label(text, band.inset(28, 0), ink.TAG, "centre")
