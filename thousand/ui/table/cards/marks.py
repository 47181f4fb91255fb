"""Small things that the table draws: the marks on a card, a plaque, and the tail of a bubble."""

from thousand.coach.advice import Grade
from thousand.engine.cards import Suit
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.deck import CORNER
from thousand.ui.table.cards.places import Pose
from thousand.ui.words.language import _

_STRIP = 0.14  # a share of a card's width: the middle of the strip that shows when it is in a hand
_TAG_HEIGHT = 20
_MOST_SHRINK = 0.8  # a mark whose word would have to be smaller than this is shown as a sign
_GRADE_SIGNS: dict[Grade, str] = {"best": "★", "fine": "✓", "worse": "?", "costly": "!", "chosen": "×"}
_GRADE_COLOURS: dict[Grade, tuple[theme.Colour, theme.Colour]] = {
    "best": (theme.GOLD, theme.INK),
    "fine": (theme.PLAQUE, theme.GOOD),
    "worse": (theme.PLAQUE, theme.GOLD),
    "costly": (theme.PLAQUE, theme.BAD),
    "chosen": (theme.CRIMSON, theme.LEAF),
}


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


def draw_tag(canvas: Canvas, strip: Box, text: str, grade: Grade, *, is_shared: bool) -> None:
    """A few words along a line across the hand. A tag that several cards share is a band over them all."""
    ground, ink = _GRADE_COLOURS[grade]
    style = capped_style(canvas, 14, ink).scaled(1.08)
    width = strip.w - 3 if is_shared else min(canvas.text_width(text, style) + 22, strip.w - 3)
    if canvas.text_width(text, style) * _MOST_SHRINK > width - 4:
        text = _GRADE_SIGNS[grade]
    tag = Box(strip.x + 2, strip.y - _TAG_HEIGHT / 2, width, _TAG_HEIGHT)
    canvas.fill(tag, ground, _TAG_HEIGHT / 2)
    canvas.label(text, tag.inset(2, 0), style, "centre")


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
    """Only a shade on the cloth, so that it stands back from the plates and the coach's words."""
    canvas.tint(box, theme.SHADE, 11, 110)


def draw_suit_chip(canvas: Canvas, suit: Suit, cell: Box) -> None:
    """A suit's sign on a scrap of white, where a black one would not show."""
    canvas.fill(cell, theme.LEAF, 4)
    canvas.sign(suit, cell.centre, min(cell.w, cell.h) * 0.78)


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
