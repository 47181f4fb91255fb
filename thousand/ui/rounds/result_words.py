"""The words of a round's result that lie round the pad: the headline on its ribbon, and the notes."""

from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import centred, fitting, slip

_LETTERS = 0.62  # of the ribbon's height
_TAIL = 0.07  # of the ribbon's whole width, at each end
_PADDING = 10, 8
_STAR = 22  # the height that a note gives to its star


def draw_headline(page: Page, box: Box, text: str, own_change: int) -> None:
    """The words are green or red only for a gain or a loss on the person's own contract."""
    canvas = page.canvas
    colour = ink.of_change(own_change)
    tail = box.w * _TAIL
    band = box.inset(tail, 0).cut_bottom(6)[1]
    for side, edge in ((-1, band.x), (1, band.right)):
        corners = ((-8, 10), (tail, 10), (tail * 0.6, box.h / 2 + 5), (tail, box.h), (-8, box.h))
        points = [(edge + side * out, box.y + down) for out, down in corners]
        canvas.line(points, theme.FAINT_RULE, 0)
    slip(canvas, band, 3)
    canvas.outline(band.inset(3), colour if own_change else theme.RULE, 2, 1.4)
    style = theme.Style(band.h * _LETTERS, colour, face="display", grows=False)
    canvas.label(text, band.inset(10, 0), style, "centre")
    page.claim("headline", box)


def draw_note(page: Page, name: str, room: Box, text: str, *, starred: bool = False) -> None:
    """A few lines in a dark patch of the cloth, at the top of their room."""
    if not text:
        return
    canvas, star = page.canvas, _STAR if starred else 0
    within = room.inset(*_PADDING).cut_top(star)[1]
    style = fitting(canvas, [text], within, theme.BODY)
    height = min(room.h, canvas.text_height(text, style, within.w) + room.h - within.h)
    box = room._replace(h=height)
    canvas.tint(box, theme.SHADE, 10, 130)
    top, words = box.inset(*_PADDING).cut_top(star)
    if starred:
        canvas.star(top.centre, 10, theme.CREAM)
    centred(canvas, words, text, style)
    page.claim(name, box)
