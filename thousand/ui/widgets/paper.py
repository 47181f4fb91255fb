"""Paper in the style of the card backs: a framed sheet for a screen, and a plain slip for a few words."""

from thousand.ui.paint import theme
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
