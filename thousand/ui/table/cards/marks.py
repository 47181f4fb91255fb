"""Small things that the table draws: the marks on a card, a plaque, and the tail of a bubble."""

from thousand.coach.advice import Worth
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.deck import CORNER
from thousand.ui.table.cards.places import Pose
from thousand.ui.widgets.paper import slip
from thousand.ui.words.coaching import loss_text
from thousand.ui.words.language import _

_STRIP = 0.14  # across a card: the middle of the edge that shows in a hand
TAG_HEIGHT = 20


def draw_ring(canvas: Canvas, now: Pose, at_rest: Pose, colour: theme.Colour, reach: float = 4) -> None:
    """To lie under a card. It goes with the card, but has the size and the tilt in which that will lie."""
    box = now._replace(width=at_rest.width).box
    canvas.tint(box.inset(-reach), colour, at_rest.width * CORNER + reach, angle=at_rest.angle)


def draw_marks(canvas: Canvas, pose: Pose, *, trump: bool, married: bool, new: bool) -> None:
    size, down = pose.width * 0.2, 0.54
    if trump:
        badge = Box.around(pose.point(_STRIP, down), size, size)
        canvas.fill(badge, theme.GOLD, size)
        canvas.crown(badge.centre, size * 0.33, theme.INK)
        down += 0.16
    if married:
        draw_rings(canvas, Box.around(pose.point(_STRIP, down), size, size))
        down += 0.16
    if new:
        draw_new(canvas, pose, down)


def draw_rings(canvas: Canvas, badge: Box) -> None:
    size = badge.w
    canvas.fill(badge, theme.PLAQUE, size)
    for side in (-1, 1):
        canvas.outline(
            badge.inset(size * 0.27).moved(side * size * 0.14, 0), theme.BRIGHT_GOLD, size, size / 16
        )


def draw_new(canvas: Canvas, pose: Pose, down: float = 0.8) -> None:
    style = theme.Style(11, theme.INK, bold=True)
    text = _("new") if pose.width > 100 else "+"
    x, y = pose.point(0.015, down)
    height = min(20, pose.width * 0.3)
    tag = Box(x + 1, y - height / 2, min(pose.width * 0.31, canvas.text_width(text, style) + 10), height)
    canvas.fill(tag, theme.HONEY, height / 2)
    canvas.outline(tag, theme.BRASS, height / 2)
    canvas.label(text, tag.inset(1, 0), style, "centre")


def draw_tag(canvas: Canvas, pose: Pose, text: str, *, best: bool = False) -> Box:
    """Above the strip of a card that shows. Returns where it lies."""
    x, y = pose.point(0.17, 0)
    tag = Box.around((x, y - TAG_HEIGHT / 2 - 2 - 3 * best), max(37, pose.width * 0.33), TAG_HEIGHT)
    canvas.fill(tag, theme.GOLD if best else theme.PLAQUE, TAG_HEIGHT / 2)
    if text:
        canvas.label(text, tag.inset(1, 0), theme.TAG, "centre")
    else:
        canvas.icon("check", tag.centre, 15, theme.INK)
    return tag


def draw_worth(canvas: Canvas, pose: Pose, worth: Worth) -> Box:
    """A tick on the best card, and on any other what it loses."""
    return draw_tag(
        canvas, pose, loss_text(worth.loss, worth.percent) if worth.loss else "", best=not worth.loss
    )


def draw_plaque(canvas: Canvas, box: Box, rim: theme.Colour = theme.BRASS, width: float = 1) -> None:
    canvas.shadow(box, box.h / 2)
    canvas.fill(box, theme.PLAQUE, box.h / 2)
    canvas.outline(box, rim, box.h / 2, width)


def draw_reference_card(canvas: Canvas, box: Box) -> None:
    slip(canvas, box, 8)
    canvas.outline(box.inset(3), theme.RULE, 6)


def draw_tail(canvas: Canvas, bubble: Box, towards: Point, length: float) -> None:
    """From the side of the bubble that faces the point."""
    inner = bubble.inset(min(18, bubble.w / 2), min(18, bubble.h / 2))
    x, y = max(inner.x, min(towards[0], inner.right)), max(inner.y, min(towards[1], inner.bottom))
    if bubble.x <= towards[0] <= bubble.right:
        edge, out = (bubble.bottom - 1, 1) if towards[1] > y else (bubble.y + 1, -1)
        points = [(x - 8, edge), (x + 8, edge), (x, edge + out * (length + 1))]
    else:
        edge, out = (bubble.right - 3, 1) if towards[0] > x else (bubble.x + 3, -1)
        points = [
            (edge, y - 8),
            (edge, y + 8),
            (edge + out * (length + 3), y + max(-8, min(towards[1] - y, 8))),
        ]
    canvas.line(points, theme.PAPER, 0)


def figures(canvas: Canvas, size: float, colour: theme.Colour = theme.CREAM) -> theme.Style:
    """For a score or an amount. The smallest windows have too few pixels for the display face's hairlines."""
    if canvas.scale < 1.1:
        return theme.Style(size * 0.92, colour, bold=True)
    return theme.Style(size, colour, face="display")


def fitted(canvas: Canvas, most: float, colour: theme.Colour) -> theme.Style:
    """For a figure in a small fixed place, where larger text can grow only to the `most` that there is."""
    size = most / theme.LARGER_TEXT if canvas.appearance.large_text else min(most, theme.TAG.size)
    return theme.Style(size, colour, bold=True)
