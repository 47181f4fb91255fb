"""The marks on a card: a ring, its badges as a trump, married or just received, and its worth."""

from thousand.coach.advice import Worth
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.deck import CORNER
from thousand.ui.table.places import Pose
from thousand.ui.table.sprites import Sprite
from thousand.ui.words.coaching import loss_text
from thousand.ui.words.language import _

_STRIP = 0.14  # across a card: the middle of the edge that shows in a hand
TAG_HEIGHT = 20


def draw_ring(canvas: Canvas, sprite: Sprite, colour: theme.Colour, reach: float) -> None:
    """To lie under the card."""
    pose = sprite.pose._replace(width=sprite.place.pose.width)
    canvas.tint(pose.box.inset(-reach), colour, pose.width * CORNER + reach, angle=sprite.place.pose.angle)


def draw_marks(canvas: Canvas, pose: Pose, *, trump: bool, married: bool) -> None:
    size, down = pose.width * 0.2, 0.54
    if trump:
        badge = Box.around(pose.point(_STRIP, down), size, size)
        canvas.fill(badge, theme.GOLD, size)
        canvas.crown(badge.centre, size * 0.33, theme.INK)
        down += 0.16
    if married:
        badge = Box.around(pose.point(_STRIP, down), size, size)
        canvas.fill(badge, theme.PANEL, size)
        for side in (-1, 1):
            ring = badge.inset(size * 0.25).moved(side * size * 0.14, 0)
            canvas.outline(ring, theme.BRIGHT_GOLD, size, 1.5)


def draw_new(canvas: Canvas, pose: Pose) -> None:
    style = theme.Style(11, theme.INK, bold=True)
    text = _("new") if pose.width > 100 else "+"
    x, y = pose.point(0.015, 0.86)
    tag = Box(x, y - 10, min(pose.width * 0.33, canvas.text_width(text, style) + 10), 20)
    canvas.fill(tag, theme.SKY, 10)
    canvas.label(text, tag.inset(2, 0), style, "centre")


def draw_worth(canvas: Canvas, pose: Pose, worth: Worth) -> None:
    """Above the card: a tick on the best and on its equals, and on any other what it loses."""
    x, y = pose.point(0.17, 0)
    tag = Box.around((x, y - TAG_HEIGHT / 2 - 2), max(37, pose.width * 0.33), TAG_HEIGHT)
    canvas.fill(tag, theme.PANEL if worth.loss else theme.GOLD, TAG_HEIGHT / 2)
    if worth.loss:
        canvas.label(loss_text(worth.loss, worth.percent), tag.inset(1, 0), theme.TAG, "centre")
    else:
        canvas.label("✓", tag, theme.STRONG.inked(theme.INK), "centre")


def fitted(canvas: Canvas, most: float, colour: theme.Colour) -> theme.Style:
    """For a figure in a small fixed place, where larger text can grow only to the `most` that there is."""
    size = most / theme.LARGER_TEXT if canvas.look.large_text else min(most, theme.TAG.size)
    return theme.Style(size, colour, bold=True)
