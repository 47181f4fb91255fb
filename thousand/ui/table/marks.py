"""The marks on a card: a ring around it, and the badges for a trump, a marriage and a card just received."""

from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.deck import CORNER
from thousand.ui.table.places import Pose
from thousand.ui.table.sprites import Sprite
from thousand.ui.words.language import _

_STRIP = 0.14  # across a card: the middle of the edge that shows in a hand


def draw_ring(canvas: Canvas, sprite: Sprite, colour: theme.Colour, reach: float) -> None:
    """To lie under the card."""
    pose = sprite.pose._replace(width=sprite.place.pose.width)
    canvas.tint(pose.box.inset(-reach), colour, pose.width * CORNER + reach, angle=sprite.place.pose.angle)


def draw_marks(canvas: Canvas, pose: Pose, *, trump: bool, married: bool) -> None:
    size, down = pose.width * 0.2, 0.54
    if trump:
        badge = Box.around(pose.point(_STRIP, down), size, size)
        canvas.fill(badge, theme.GOLD, size)
        canvas.star(badge.centre, size * 0.38, theme.INK)
        down += 0.16
    if married:
        badge = Box.around(pose.point(_STRIP, down), size, size)
        canvas.fill(badge, theme.PANEL, size)
        for side in (-1, 1):
            ring = badge.inset(size * 0.25).moved(side * size * 0.14, 0)
            canvas.outline(ring, theme.BRIGHT_GOLD, size, 1.5)


def draw_new(canvas: Canvas, pose: Pose) -> None:
    style = theme.Style(11, theme.INK, bold=True)
    text = _("new") if pose.width > 90 else "+"
    x, y = pose.point(0.04, 0.86)
    tag = Box(x, y - 10, min(pose.width * 0.42, canvas.text_width(text, style) + 10), 20)
    canvas.fill(tag, theme.SKY, 10)
    canvas.label(text, tag.inset(2, 0), style, "centre")
