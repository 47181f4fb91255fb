"""What people say in the far view."""

from collections.abc import Sequence

from thousand.players import CAST
from thousand.ui.far.company import between_heads
from thousand.ui.far.things import draw_outlined
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.figures import Figure, head_of
from thousand.ui.widgets.paper import fitting
from thousand.ui.widgets.reading import read_as
from thousand.ui.words.cast import player_name

_WORDS = theme.Style(18, theme.INK)
_NAME = ink.STRONG._replace(colour=theme.CRIMSON, grows=False)
_PADDING = 14, 8
_NAME_HEIGHT = 21
_GAP = 10
_TAIL = 18


def draw_conversation(canvas: Canvas, figures: Sequence[Figure], lines: Sequence[str]) -> None:
    """On the wall, one above another. The figures speak in turn, and one who is alone says it all."""
    said = ["\n".join(lines)] if len(figures) == 1 else lines
    rows = between_heads(canvas.far.staging, figures).rows(len(said), _GAP)
    spoken = [(figure, line, row) for figure, line, row in zip(figures, said, rows, strict=False) if line]
    draw_bubbles(canvas, spoken, _WORDS)


def draw_bubbles(canvas: Canvas, spoken: Sequence[tuple[Figure, str, Box]], style: theme.Style) -> None:
    """Each speaker's words, as near to them as their room allows. All are in one size."""
    for _figure, text, room in spoken:
        style = fitting(canvas, [text], room.inset(*_PADDING).cut_top(_NAME_HEIGHT)[1], style)
    for figure, text, room in spoken:
        _draw_bubble(canvas, figure, text, room, style)


def _draw_bubble(canvas: Canvas, figure: Figure, text: str, room: Box, style: theme.Style) -> None:
    name = player_name(CAST[figure.face])
    longest = max(canvas.text_width(line, style) for line in (name, *text.split("\n"))) + 4
    width = min(longest, room.w - 2 * _PADDING[0])
    height = _NAME_HEIGHT + canvas.text_height(text, style, width)
    head = head_of(figure.seat, figure.height).centre
    bubble = Box.around(head, width, height).inset(-_PADDING[0], -_PADDING[1]).within(room)
    tail = _tail(bubble, head)
    canvas.line(tail, theme.OUTLINE, 3.2)
    draw_outlined(canvas, bubble, theme.LEAF, 16)
    canvas.line(tail, theme.LEAF, 0)
    top, words = bubble.inset(*_PADDING).cut_top(_NAME_HEIGHT)
    with read_as(canvas, f"{name}: {text}"):
        canvas.label(name, top, _NAME)
        canvas.paragraph(text, words, style)


def _tail(bubble: Box, head: Point) -> list[Point]:
    """A triangle that points up at a head above the bubble, or else out at one beside it."""
    x, y = Box(*head, 0, 0).within(bubble.inset(28, min(26, bubble.h / 2))).centre
    if bubble.x < head[0] < bubble.right:
        return [(x - 12, bubble.y + 2), (x, bubble.y - _TAIL), (x + 12, bubble.y + 2)]
    edge, out = (bubble.right - 3, _TAIL) if head[0] > x else (bubble.x + 3, -_TAIL)
    return [(edge, y - 9), (edge + out * 1.2, y + max(-12, min(head[1] - y, 12))), (edge, y + 9)]
