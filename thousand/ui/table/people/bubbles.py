"""What the people say: a call in the auction or a remark, in a bubble by the face."""

from itertools import product

from thousand.engine.seats import Seat
from thousand.engine.view import View
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.wrap import BREAK
from thousand.ui.table.cards.marks import draw_tail, figures
from thousand.ui.table.layout import Chair
from thousand.ui.widgets.paper import slip
from thousand.ui.words.language import _
from thousand.ui.words.names import call_name

_PADDING = 10, 5
_SIZES = (14, 12.5, 11, 9.5, 8)  # the last two are for larger text, which grows them again


def calls(view: View) -> dict[Seat, str]:
    """What each seat has last said in the auction."""
    said = {seat: call_name(amount) for seat, amount in view.calls}
    if view.went_dark and sum(call.seat == view.opener for call in view.calls) == 1:
        said[view.opener] = _("{amount}, dark").format(amount=said[view.opener])
    return said


def draw_bubble(canvas: Canvas, chair: Chair, text: str) -> Box:
    """In the first of the seat's rooms that holds it, in the largest type that splits no word.

    Returns where it lies.
    """
    styles = [
        theme.Style(size, theme.INK, bold=True) for size in _SIZES[: 5 if canvas.appearance.large_text else 3]
    ]
    if text.isdecimal():
        styles.insert(0, figures(canvas, 20, theme.INK))
    for may_split, style, room in product((False, True), styles, chair.speech):
        width = max(30, min(room.w - 2 * _PADDING[0], 230, canvas.text_width(text, style) + 2))
        height = canvas.text_height(text, style, width) + 2 * _PADDING[1]
        longest = max(canvas.text_width(word, style) for word in text.replace(BREAK, " ").split())
        if height <= room.h and (may_split or longest <= width):
            break
    else:
        canvas.misfits.add(text)
    face = chair.portrait.centre
    bubble = Box.around((face[0], face[1] - chair.portrait.h * 0.12), width + 2 * _PADDING[0], height)
    bubble = bubble.within(room)
    slip(canvas, bubble, 13)
    draw_tail(canvas, bubble, face, 10)
    canvas.paragraph(text, bubble.inset(*_PADDING), style, "centre")
    return bubble
