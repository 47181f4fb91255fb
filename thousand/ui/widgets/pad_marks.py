"""A total on the score pad, and the marks that go with it: a ring, an underline, a barrel or a struck 555."""

import math

from thousand.engine.board import Board, Ending
from thousand.engine.scoring import Reason, Result
from thousand.players import PERSON
from thousand.ui.paint import ink, theme
from thousand.ui.paint.art import Icon
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.reading import unspoken
from thousand.ui.words.language import _
from thousand.ui.words.names import number

NOTE = ink.SMALL._replace(size=12)
_SIGNS: dict[Reason, Icon] = {
    Reason.BOMB: "bomb",
    Reason.WRITE_OFF: "notepad",
    Reason.WRITE_OFF_BID: "notepad",
    Reason.BOLT: "lightning",
}
_SIGN = 12
_FALLS = {Reason.FELL, Reason.KNOCKED_OFF}
_BARREL_GAP = 8
_RING_ROOM = 10  # at either side of a total


def draw_total(
    canvas: Canvas, box: Box, played: Board, result: Result, seat: int, style: theme.Style
) -> None:
    """A seat's total after a round, with its marks. It is printed, as handwritten digits are misread."""
    entries = {entry.reason: entry for entry in result.entries[seat]}
    standing = result.standings[seat]
    total = number(standing.total)
    if seat == PERSON and result.change(seat) < 0:
        style = style.inked(theme.LOSS)
    fell = not _FALLS.isdisjoint(entries)
    if reset := entries.get(Reason.RESET_AT_555):
        wiped, box = Box.around(box.centre, min(box.w, 100), box.h).columns(2)
        _draw_struck_out(canvas, wiped, number(-reset.change))
    elif fell or standing.on_barrel(played.rules):
        size = min(box.h * 0.9, box.w * 0.2)
        # The total stays in the middle of its column, unless the barrel needs the room.
        x = max(box.x, box.centre[0] - canvas.text_width(total, style) / 2 - _BARREL_GAP - size)
        barrel = Box(x, box.centre[1] - size / 2, size, size)
        canvas.barrel(barrel, fallen=fell)
        if x == box.x:
            box = box.cut_left(size)[1]
    width = min(box.w, max(40, canvas.text_width(total, style) + 2 * _RING_ROOM))
    around = Box.around(box.centre, width, min(box.h, canvas.line_height(style) + 2))
    canvas.label(total, box.inset(box.w * 0.09, 0), style, "centre")
    if signs := [_SIGNS[reason] for reason in entries if reason in _SIGNS]:
        canvas.icon(signs[0], (min(around.right, box.right - 2), around.y + 5), _SIGN, style.colour)
    if seat == played.declarer and played.ending is Ending.PLAYED:
        (_ring if played.contract_made else _squiggle)(canvas, around, style.colour)


def draw_key(canvas: Canvas, box: Box) -> None:
    """The two words for how a contract ended, each marked as a declarer's total would be."""
    with unspoken(canvas):
        for (word, draw), cell in zip(
            ((_("made"), _ring), (_("missed"), _squiggle)), box.columns(2), strict=True
        ):
            width = min(cell.w - 4, canvas.text_width(word, NOTE) + 30)
            canvas.label(word, cell.inset(10, 0), NOTE, "centre")
            draw(canvas, Box.around(cell.centre, width, canvas.line_height(NOTE) + 7), theme.FADED_INK)


def _draw_struck_out(canvas: Canvas, box: Box, text: str) -> None:
    style = ink.STRONG.inked(theme.FADED_INK)
    canvas.label(text, box, style, "centre")
    line = Box.around(box.centre, min(box.w, canvas.text_width(text, style) + 6), 6)
    canvas.line([(line.x, line.bottom), (line.right, line.y)], theme.PEN, 1.3)


def _squiggle(canvas: Canvas, box: Box, colour: theme.Colour) -> None:
    """A wavy underline, for a missed contract."""
    line = box.inset(7, 0)
    steps = round(line.w)
    canvas.line([(line.x + x, line.bottom - 1 + 1.2 * math.sin(x * 0.8)) for x in range(steps)], colour, 1.2)


def _ring(canvas: Canvas, box: Box, colour: theme.Colour) -> None:
    """A pen's ring, which runs on past where it began, for a contract that was made."""
    (x, y), turns = box.centre, ((step / 32 * math.tau - 2.2, 0.92 + step / 380) for step in range(36))
    points = [
        (x + box.w / 2 * wide * math.cos(turn), y + box.h / 2 * wide * math.sin(turn) - math.cos(turn))
        for turn, wide in turns
    ]
    canvas.line(points, colour, 1.1)
