"""What the people say: a call in the auction or a remark, in a bubble by the face."""

from itertools import product

from thousand.engine.seats import Seat
from thousand.engine.view import View
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.wrap import BREAK
from thousand.ui.table.cards.marks import draw_tail
from thousand.ui.table.layout import Chair
from thousand.ui.widgets.paper import slip
from thousand.ui.words.language import _
from thousand.ui.words.names import call_name

_PADDING = 9, 5
_WIDEST = 230
_BID = 22
_SIZES = (16, 14, 12.5, 11)
_SIZES_FOR_LARGER_TEXT = (*_SIZES, 9.5, 8)  # the canvas enlarges these again


def calls(view: View) -> dict[Seat, str]:
    """What each seat has last said in the auction."""
    said = {seat: call_name(amount) for seat, amount in view.calls}
    if view.went_dark and sum(call.seat == view.opener for call in view.calls) == 1:
        said[view.opener] = _("{amount}, dark").format(amount=said[view.opener])
    return said


def draw_bubble(canvas: Canvas, chair: Chair, text: str) -> Box:
    """Draw a speech bubble beside a face. Returns the bubble's box."""
    style, width, height = _best_fit(canvas, chair.speech, text)
    bubble = Box.around(chair.face.centre, width + 2 * _PADDING[0], height).within(chair.speech)
    slip(canvas, bubble, 13)
    draw_tail(canvas, bubble, chair.face.centre, 10)
    canvas.paragraph(text, bubble.inset(*_PADDING), style, "centre")
    return bubble


def _best_fit(canvas: Canvas, room: Box, text: str) -> tuple[theme.Style, float, float]:
    """The largest style in which the text fits with no word split, its width, and the bubble's height.

    Words are split only as a last resort.
    """
    sizes = _SIZES_FOR_LARGER_TEXT if canvas.appearance.large_text else _SIZES
    styles = [theme.Style(size, theme.INK, bold=True) for size in sizes]
    if text.isdecimal():
        styles.insert(0, theme.Style(_BID, theme.INK, bold=True, grows=False))
    for may_split, style in product((False, True), styles):
        width = max(30, min(room.w - 2 * _PADDING[0], _WIDEST, canvas.text_width(text, style) + 2))
        height = canvas.text_height(text, style, width) + 2 * _PADDING[1]
        longest_word = max(canvas.text_width(word, style) for word in text.replace(BREAK, " ").split())
        if height <= room.h and (may_split or longest_word <= width):
            break
    else:
        canvas.misfits.add(text)
    return style, width, height
