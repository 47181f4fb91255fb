"""The score sheet, in which every score explains itself, and the chart of the race."""

from collections.abc import Callable
from functools import partial

from thousand.engine import Game
from thousand.engine.seats import SEATS
from thousand.engine.standing import BARREL, GOAL
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.chart import Series, line_chart
from thousand.ui.widgets.controls import Control, Scroll
from thousand.ui.widgets.page import Page
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.names import number, signed
from thousand.ui.words.scores import contract_note, explanation, mark

ROW = 28


def change_colour(change: int) -> theme.Colour:
    return theme.GOOD if change > 0 else theme.BAD if change < 0 else theme.MUTED


class Sheet:
    def __init__(self, game: Game, players: Players, review: Callable[[int], None] | None = None) -> None:
        self._game = game
        self._players = players
        self._review = review
        rows = len(game.results) * ROW
        self.height = ROW + rows
        self._scroll = Scroll(offset=rows, height=rows)  # opens on the latest round

    def draw(self, page: Page, box: Box) -> None:
        header, body = box.cut_top(ROW)
        contract, cells = _columns(header)
        page.canvas.label(_("Round and contract"), contract, theme.SMALL)
        for seat, cell in zip(SEATS, cells, strict=True):
            page.canvas.label(self._players.name(seat), cell.inset(6, 0), theme.STRONG, may_cut=True)
        with page.scrolling(self._scroll, body) as column:
            for index, row in column.rows(len(self._game.results), ROW):
                self._draw_row(page, row, index)

    def _draw_row(self, page: Page, row: Box, index: int) -> None:
        canvas, played, result = page.canvas, self._game.rounds[index], self._game.results[index]
        if index % 2 == 0:
            canvas.fill(row, theme.WELL, 5)
        first, cells = _columns(row)
        count, contract = first.cut_left(36, 2)
        canvas.label(str(index + 1), count, theme.SMALL)
        canvas.label(
            contract_note(played, result, self._players),
            contract,
            theme.SMALL.inked(theme.CREAM),
            may_cut=True,
        )
        for seat, cell in zip(SEATS, cells, strict=True):
            if not result.entries[seat]:
                continue
            name = f"score:{index}:{seat}"
            if page.controls.hovered == name:
                canvas.fill(cell, theme.RAISED, 5)
            total, rest = cell.inset(6, 0).cut_left(46, 5)
            change, note = rest.cut_left(38, 6)
            canvas.label(number(result.standings[seat].total), total, theme.STRONG, may_cut=True)
            gained = result.change(seat)
            canvas.label(signed(gained), change, theme.SMALL.inked(change_colour(gained)))
            canvas.label(mark(result.entries[seat]), note, theme.TAG.inked(theme.GOLD))
            review = partial(self._review, index) if self._review else None
            page.offer(
                Control(name, cell.inset(0, 2), review, tip=partial(explanation, played, result, seat))
            )


def draw_race(canvas: Canvas, box: Box, game: Game, players: Players) -> None:
    history = [game.start, *(result.standings for result in game.results)]
    series = [
        Series(players.name(seat), [standings[seat].total for standings in history], theme.SEAT_COLOURS[seat])
        for seat in SEATS
    ]
    hurdle, name = (game.rules.lock_at, _("locked")) if game.rules.barrel == "lock" else (BARREL, _("barrel"))
    floor = min(standing.total for standing in game.start) // 500 * 500
    line_chart(canvas, box, series, {GOAL: str(GOAL), hurdle: f"{name} {hurdle}", floor: number(floor)})


def _columns(row: Box) -> tuple[Box, list[Box]]:
    first, rest = row.cut_left(row.w * 0.23)
    return first.inset(8, 0), rest.columns(3)
