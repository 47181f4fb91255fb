"""The styles of text on paper. Text written straight on the table uses the light styles in theme.py."""

from thousand.ui.paint.theme import CRIMSON, FADED_INK, GAIN, INK, LOSS, PEN, Colour, Style

TITLE = Style(28, CRIMSON, face="display")
HEADING = Style(19, CRIMSON, face="display")
SMALL_HEADING = Style(14, INK, face="display")
FIGURE = Style(30, INK, face="display")
LARGE_FIGURE = Style(36, INK, face="display")
STRONG = Style(15, INK, bold=True)
BODY = Style(15, INK)
NOTE = Style(14, INK)
SMALL = Style(13, FADED_INK)
SMALL_STRONG = Style(13, INK, bold=True)
TAG = Style(12, INK, bold=True)
HAND = Style(18, PEN, face="hand")
LARGE_HAND = Style(28, PEN, face="hand")


def of_change(change: int, *, own: bool = True) -> Colour:
    """Only the person's own gains and losses are coloured: another's success is no good news."""
    if not own or change == 0:
        return INK
    return GAIN if change > 0 else LOSS
