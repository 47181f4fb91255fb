"""The score sheet, in which every score explains itself, and the chart of the race."""

from collections.abc import Callable
from functools import partial

from thousand.engine import Game
from thousand.engine.board import Board, Ending
from thousand.engine.standing import BARREL, GOAL
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.chart import Series, line_chart
from thousand.ui.widgets.controls import Control, Scroll
from thousand.ui.widgets.page import Page
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.names import number, signed
from thousand.ui.words.scores import doubling_name, explanation, mark, outcome

_NOTE = theme.Style(12, theme.FADED_INK)
_PADDING = 12
_FAR = 10**9


def change_colour(change: int) -> theme.Colour:
    return theme.GOOD if change > 0 else theme.BAD if change < 0 else theme.MUTED


class Sheet:
    """A row for each scored round. A redeal is none, and has no row."""

    def __init__(self, game: Game, players: Players, review: Callable[[int], None] | None = None) -> None:
        self._game = game
        self._players = players
        self._review = review
        self._rounds = [index for index, played in enumerate(game.rounds) if played.scored]
        self._scroll = Scroll(offset=_FAR, height=_FAR)  # opens on the latest round

    def height(self, canvas: Canvas, most_rows: int) -> float:
        return _header_height(canvas) + min(len(self._rounds), most_rows) * _row_height(canvas)

    def draw(self, page: Page, box: Box) -> None:
        canvas, pitch = page.canvas, _row_height(page.canvas)
        header, body = box.cut_top(_header_height(canvas))
        self._draw_header(canvas, header)
        self._scroll.height = len(self._rounds) * pitch
        with page.scrolling(self._scroll, body._replace(h=(body.h + 1) // pitch * pitch)) as column:
            for place, row in column.rows(len(self._rounds), pitch):
                index = self._rounds[place]
                played, row = self._game.rounds[index], row.inset(0, 1.5)
                if played.doubled:
                    canvas.fill(row, theme.HONEY, 6)
                    canvas.fill(row.inset(0, 4).cut_left(3)[0], theme.CRIMSON, 1.5)
                elif place % 2 == 0:
                    canvas.fill(row, theme.TINT, 6)
                count, contract, cells = _columns(canvas, row, self._game.rules.players)
                canvas.label(str(played.number), count, ink.SMALL, "centre")
                self._draw_contract(canvas, contract, played)
                for seat, cell in enumerate(cells):
                    self._draw_score(page, cell, index, seat)

    def _draw_header(self, canvas: Canvas, box: Box) -> None:
        count, contract, cells = _columns(canvas, box.cut_bottom(6)[1], self._game.rules.players)
        canvas.label(_("Round"), count, ink.SMALL, "centre")
        canvas.label(_("Contract"), contract, ink.SMALL)
        for seat, cell in enumerate(cells):
            colour, cell = theme.SEAT_COLOURS[seat], cell.inset(_PADDING, 0)
            rule, above = cell.cut_bottom(2, 3)
            draw_player(canvas, above, self._players, seat)
            canvas.fill(rule, colour, 1)

    def _draw_contract(self, canvas: Canvas, box: Box, played: Board) -> None:
        top, bottom = _lines(canvas, box)
        top = _run(canvas, top, str(played.contract), ink.STRONG)
        if played.doubling:
            chip, top = top.cut_left(canvas.text_width("×2", ink.TAG) + 10, 6)
            canvas.fill(chip.inset(0, 2), theme.CRIMSON, 5)
            canvas.label("×2", chip, ink.TAG.inked(theme.INK), "centre")
            bottom = _run(canvas, bottom, f"{doubling_name(played.doubling)} ·", _NOTE.inked(theme.CRIMSON))
        if played.declarer is not None:
            style = ink.BODY.inked(theme.SEAT_INKS[played.declarer])
            canvas.label(self._players.name(played.declarer), top, style, may_cut=True)
        verdict = theme.GAIN if played.contract_made else theme.LOSS
        canvas.label(
            outcome(played),
            bottom,
            _NOTE.inked(verdict if played.ending is Ending.PLAYED else theme.FADED_INK),
        )

    def _draw_score(self, page: Page, cell: Box, index: int, seat: int) -> None:
        canvas, played, result = page.canvas, self._game.rounds[index], self._game.results[index]
        name, note, gained = f"score:{index}:{seat}", mark(result.entries[seat]), result.change(seat)
        if page.controls.hovered == name:
            canvas.fill(cell.inset(2), theme.HONEY, 5)
        inner = cell.inset(_PADDING, 0)
        top, bottom = _lines(canvas, inner)
        figures = top if any(map(mark, result.entries)) else inner
        total, change = figures.cut_left(canvas.text_width("−000", ink.STRONG), 6)
        canvas.label(number(result.standings[seat].total), total, ink.STRONG, may_cut=True)
        if gained:
            canvas.label(signed(gained), change, ink.SMALL.inked(ink.of_change(gained)))
        canvas.label(note, bottom, _NOTE)
        review = partial(self._review, index) if self._review else None
        label = f"{_('Round {number}').format(number=played.number)}, {self._players.name(seat)}"
        value = f"{signed(gained)}, {number(result.standings[seat].total)}"
        tip = partial(explanation, played, result, seat)
        page.offer(
            Control(
                name,
                cell.inset(2),
                review,
                label=label,
                role="button" if review else "text",
                value=value,
                tip=tip,
            )
        )


def draw_player(canvas: Canvas, box: Box, players: Players, seat: int) -> None:
    """A small face and a name, in the seat's colour."""
    colour = theme.SEAT_COLOURS[seat]
    face, name = box.cut_left(box.h, 8)
    canvas.portrait(players[seat].face, "calm", face.centre, face.w, colour)
    canvas.label(players.name(seat), name, ink.STRONG.inked(theme.SEAT_INKS[seat]), may_cut=True)


def draw_totals_chart(canvas: Canvas, box: Box, game: Game, players: Players) -> None:
    rounds = zip(game.rounds, game.results, strict=False)
    history = [game.start, *(result.standings for played, result in rounds if played.scored)]
    series = [
        Series(players.name(seat), [standings[seat].total for standings in history], theme.SEAT_INKS[seat])
        for seat in game.rules.seats
    ]
    hurdle, name = (game.rules.lock_at, _("locked")) if game.rules.barrel == "lock" else (BARREL, _("barrel"))
    floor = min(standing.total for standing in game.start) // 500 * 500
    line_chart(canvas, box, series, {GOAL: str(GOAL), hurdle: f"{name} {hurdle}", floor: number(floor)})


def _header_height(canvas: Canvas) -> float:
    return canvas.line_height(ink.STRONG) + 17


def _row_height(canvas: Canvas) -> float:
    return canvas.line_height(ink.STRONG) + canvas.line_height(_NOTE) + 6


def _columns(canvas: Canvas, row: Box, seats: int) -> tuple[Box, Box, list[Box]]:
    count, rest = row.cut_left(max(48, canvas.text_width(_("Round"), ink.SMALL) + 8), 10)
    contract, rest = rest.cut_left(rest.w * 0.31)
    return count, contract, rest.columns(seats)


def _lines(canvas: Canvas, box: Box) -> tuple[Box, Box]:
    return box.inset(0, 3).cut_top(canvas.line_height(ink.STRONG), -2)


def _run(canvas: Canvas, line: Box, text: str, style: theme.Style) -> Box:
    """Write at the start of a line, and return the rest of it."""
    start, rest = line.cut_left(canvas.text_width(text, style), 6)
    canvas.label(text, start, style)
    return rest
