"""The leaf of the pad that shows how each player's score for a round adds up."""

from thousand.engine.board import Board
from thousand.engine.scoring import Result
from thousand.players import PERSON
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.pad import BLUE_RULE
from thousand.ui.widgets.page import FreeSpace, Page
from thousand.ui.widgets.paper import centred
from thousand.ui.words.cast import Players
from thousand.ui.words.names import number
from thousand.ui.words.scores import Line, sum_lines

_WORDS = ink.NOTE.inked(theme.FADED_INK)
_FIGURE = ink.STRONG.inked(theme.PEN)


class Sums:
    def __init__(self, played: Board, result: Result, players: Players) -> None:
        self._round = played
        self._result = result
        self._players = players
        self._scroll = Scroll()

    def draw(self, page: Page, box: Box) -> None:
        with page.scrolling(self._scroll, box.inset(20, 2), theme.LEAF) as column:
            for seat in self._round.seating.seats:
                self._draw_head(page.canvas, column, seat)
                for line in sum_lines(self._round, self._result, seat):
                    _draw_line(page.canvas, column, line, is_own=seat == PERSON)

    def _draw_head(self, canvas: Canvas, column: FreeSpace, seat: int) -> None:
        """The name, and the total before and after the round."""
        column.take(4)
        head = column.take(canvas.line_height(ink.HAND))
        before, after = (number(table.standings[seat].total) for table in (self._round, self._result))
        course = f"{before} → {after}"
        totals, name = head.cut_right(canvas.text_width(course, _FIGURE), 8)
        canvas.label(self._players.name(seat), name, ink.HAND.inked(theme.SEAT_INKS[seat]), may_cut=True)
        canvas.label(course, totals, _FIGURE, "right")
        canvas.fill(head.cut_bottom(1)[0], theme.SEAT_INKS[seat])


def _draw_line(canvas: Canvas, column: FreeSpace, line: Line, *, is_own: bool) -> None:
    figures = canvas.text_width("−000", _FIGURE) + 6
    row = column.take(canvas.text_height(line.text, _WORDS, column.rest.w - figures) + 3)
    figure, words = row.cut_right(figures)
    centred(canvas, words, line.text, _WORDS, "left")
    colour = ink.of_change(line.change) if line.change and is_own else theme.PEN
    canvas.label(line.figure, figure, _FIGURE.inked(colour), "right")
    canvas.fill(row.cut_bottom(1)[0], BLUE_RULE)
