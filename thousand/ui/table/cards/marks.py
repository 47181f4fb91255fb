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

_STRIP = 0.14  # a share of a card's width: the middle of the strip that shows when it is in a hand
_TAG_HEIGHT = 19


def draw_ring(canvas: Canvas, now: Pose, at_rest: Pose, colour: theme.Colour, reach: float = 4) -> None:
    """A coloured border, drawn before its card. It moves with the card, but has its final size and tilt."""
    box = now._replace(width=at_rest.width).box
    canvas.tint(box.inset(-reach), colour, at_rest.width * CORNER + reach, angle=at_rest.angle)


def draw_marks(canvas: Canvas, pose: Pose, *, trump: bool, married: bool, new: bool) -> None:
    """The badges down the left edge of a card in the person's hand."""
    size = pose.width * 0.21
    down = 0.54  # a share of the card's height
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
    """Two wedding rings: the badge of a marriage."""
    size = badge.w
    canvas.fill(badge, theme.PLAQUE, size)
    for side in (-1, 1):
        canvas.outline(
            badge.inset(size * 0.27).moved(side * size * 0.14, 0), theme.BRIGHT_GOLD, size, size / 12
        )


def draw_new(canvas: Canvas, pose: Pose, down: float = 0.8) -> None:
    """The tag on a card that has just been received."""
    style = theme.Style(11, theme.INK, bold=True)
    text = _("new") if pose.width > 100 else "+"
    x, y = pose.point(0.015, down)
    height = min(20, pose.width * 0.3)
    tag = Box(x + 1, y - height / 2, min(pose.width * 0.31, canvas.text_width(text, style) + 10), height)
    canvas.fill(tag, theme.HONEY, height / 2)
    canvas.outline(tag, theme.BRASS, height / 2)
    canvas.label(text, tag.inset(1, 0), style, "centre")


def draw_tag(canvas: Canvas, pose: Pose, text: str, *, best: bool = False) -> None:
    """A short text above a card, or a tick if the text is empty."""
    x, top = pose.point(0.18, 0)
    tag = Box.around((x, top - _TAG_HEIGHT * 0.4), max(37, pose.width * 0.33), _TAG_HEIGHT)
    canvas.fill(tag, theme.GOLD if best else theme.PLAQUE, _TAG_HEIGHT / 2)
    if text:
        canvas.label(text, tag.inset(1, 0), theme.TAG, "centre")
    else:
        canvas.icon("check", tag.centre, 15, theme.INK)


def draw_worth(canvas: Canvas, pose: Pose, worth: Worth) -> None:
    """A tick above the best card. Above any other card, how much playing it would lose."""
    if worth.loss:
        draw_tag(canvas, pose, loss_text(worth.loss, worth.percent))
    else:
        draw_tag(canvas, pose, "", best=True)


def draw_plaque(
    canvas: Canvas,
    box: Box,
    rim: theme.Colour = theme.BRASS,
    width: float = 1,
    corner: float | None = None,
    *,
    ground: theme.Colour = theme.PLAQUE,
) -> None:
    """A plate with a thin rim. Its ends are round, unless a corner is given."""
    radius = box.h / 2 if corner is None else corner
    canvas.shadow(box, radius)
    canvas.fill(box, ground, radius)
    canvas.outline(box, rim, radius, width)


def draw_reference_card(canvas: Canvas, box: Box) -> None:
    slip(canvas, box, 8)
    canvas.outline(box.inset(3), theme.RULE, 6)


def draw_tail(canvas: Canvas, bubble: Box, towards: Point, length: float) -> None:
    """The tail of a speech bubble, on the side that faces the point."""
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


def capped_style(canvas: Canvas, most: float, colour: theme.Colour) -> theme.Style:
    """The style for text in a small fixed place. Even with larger text, its size is no more than `most`."""
    size = most / theme.LARGER_TEXT if canvas.appearance.large_text else min(most, theme.TAG.size)
    return theme.Style(size, colour, bold=True)
