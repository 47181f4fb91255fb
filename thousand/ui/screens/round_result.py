"""The sum for each player after a round, over the score sheet of the game so far."""

from collections.abc import Callable

from thousand.engine import Game
from thousand.engine.seats import SEATS
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.dialog import dialog
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.sheet import Sheet, change_colour
from thousand.ui.words.cast import Players
from thousand.ui.words.names import number
from thousand.ui.words.scores import Line, headline, sum_lines

_LINE = 23


class RoundResult(Dialog):
    def __init__(
        self,
        game: Game,
        players: Players,
        caption: Callable[[], str],
        actions: Callable[[], list[Action]],
    ) -> None:
        super().__init__()
        self._round, self._result = game.rounds[-1], game.results[-1]
        self._players = players
        self._caption = caption
        self._actions = actions
        self._sheet = Sheet(game, players)

    def draw(self, page: Page) -> None:
        sums = [sum_lines(self._round, self._result, seat) for seat in SEATS]
        height = max(map(len, sums)) * _LINE + 92
        title = headline(self._round, self._result, self._players)
        body = dialog(page, title, 800, height + 10 + self._sheet.height(page.canvas, 5), self._actions())
        page.canvas.label(
            self._caption(), body.moved(0, -46).cut_top(36)[0].cut_right(230)[0], theme.SMALL, "right"
        )
        top, rest = body.cut_top(height, 10)
        for seat, box in zip(SEATS, top.columns(3, 8), strict=True):
            self._draw_sum(page.canvas, box, seat, sums[seat])
        self._sheet.draw(page, rest)

    def _draw_sum(self, canvas: Canvas, box: Box, seat: int, lines: list[Line]) -> None:
        canvas.fill(box, theme.WELL, 10)
        if seat == self._round.declarer:
            canvas.outline(box, theme.GOLD, 10, 1.5)
        name, rest = box.inset(12, 8).cut_top(30, 2)
        canvas.label(self._players.name(seat), name, theme.HEADING.inked(theme.CREAM), may_cut=True)
        total, rest = rest.cut_bottom(34)
        for line in lines:
            row, rest = rest.cut_top(_LINE)
            figure, text = row.cut_right(40, 2)
            canvas.label(line.text, text, theme.SMALL._replace(size=14))
            colour = change_colour(line.change) if line.change else theme.CREAM
            canvas.label(line.figure, figure, theme.STRONG.inked(colour), "right")
        canvas.fill(total._replace(h=1).moved(0, -2), theme.EDGE)
        after = number(self._result.standings[seat].total)
        style = theme.Style(21, theme.GOLD, bold=True)
        right, left = total.cut_right(canvas.text_width(after, style), 8)
        canvas.label(f"{number(self._round.standings[seat].total)}  →", left, theme.SMALL, "right")
        canvas.label(after, right, style)
