"""The score pad: a ruled leaf in a crimson binding, with a row of totals for each scored round."""

import math
from collections.abc import Callable
from functools import partial

from thousand.engine import Game
from thousand.engine.board import Board
from thousand.players import PERSON
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.controls import Control, Scroll
from thousand.ui.widgets.pad_marks import NOTE, draw_total
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import centred, fitting, slip
from thousand.ui.widgets.pencil import draw_pencil
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.names import number, signed
from thousand.ui.words.scores import doubling_name, explanation, mark, outcome, reason

BLUE_RULE, _RED_RULE = (196, 208, 230), (226, 160, 156)
_FIGURE = theme.Style(16, theme.PEN, bold=True)
_LARGEST_TOTAL = 28
_NEW_GROUND = theme.mixed(theme.LEAF, theme.TINT, 0.6)
_CHANGE_HEIGHT, _TOTAL_HEIGHT, _MOST_REASON_HEIGHT = 30, 46, 54  # the three parts of the new line
_TITLE = ink.HEADING.inked(theme.LEAF)
_SLIM_TITLE, _SLIM_BINDING = _TITLE._replace(size=15), 30
_MARGIN = 32
_SCROLL_BAR = 16
_FAR = 10**9  # further down than any game is long


def leaf(canvas: Canvas, box: Box, title: str, *, slim: bool = False) -> Box:
    """The blank pad, whose binding may be slim. Returns where it can be written on."""
    slip(canvas, box, 5, theme.FAINT_RULE)
    for depth, colour in ((2, theme.TINT), (4, theme.FAINT_RULE), (5, theme.LEAF)):  # the leaves beneath
        canvas.fill(box.cut_bottom(depth)[1], colour, 5)
    binding, rest = box.cut_bottom(6)[1].cut_top(_SLIM_BINDING if slim else canvas.line_height(_TITLE) + 10)
    canvas.fill(binding.inset(-2, 0), theme.shaded(theme.CRIMSON, 0.62), 5)
    canvas.fill(binding.inset(-2, 0).cut_bottom(3)[1], theme.shaded(theme.CRIMSON, 0.86), 5)
    for x in (binding.x + 16, binding.right - 16):
        canvas.fill(Box.around((x, binding.centre[1] - 1), 7, 7), theme.GOLD, 4)
    canvas.caption(title, binding.inset(28, 0).moved(0, -1), _SLIM_TITLE if slim else _TITLE)
    return rest


class Scores:
    """What is written on the pad. A redeal has no row, and every score explains itself."""

    def __init__(self, game: Game, players: Players, review: Callable[[int], None] | None = None) -> None:
        self._game = game
        self._players = players
        self._review = review
        self._rounds = [index for index, played in enumerate(game.rounds) if played.scored]
        self._scroll = Scroll(offset=_FAR, height=_FAR)  # opens on the latest round

    def draw_latest(self, page: Page, box: Box, written: float) -> None:
        """The earlier totals, which scroll, and the last round in full. `written` runs from 0 to 1."""
        canvas, game = page.canvas, self._game
        pitch = canvas.line_height(_FIGURE) + 6
        earlier: list[int | None] = [index for index in self._rounds if index < len(game.rounds) - 1]
        if any(standing.total for standing in game.rounds[0].standings):
            earlier.insert(0, None)  # the starting totals, without which the first round would not add up
        head, body = box.cut_top(canvas.line_height(ink.HAND) + 4)
        reasons = [reason(game.rounds[-1], game.results[-1], seat) for seat in game.rules.seats]
        room = self._cells(body, 0)[0].inset(2, 0)._replace(h=_MOST_REASON_HEIGHT)
        style = fitting(canvas, reasons, room, NOTE)
        height = (
            _CHANGE_HEIGHT + max(canvas.text_height(text, style, room.w) for text in reasons) + _TOTAL_HEIGHT
        )
        window, rest = body.cut_top(min(len(earlier), (body.h - height) // pitch) * pitch)
        new_line, blank = rest.cut_top(height + (rest.h - height) % pitch)  # it takes what fills no row
        canvas.fill(new_line, _NEW_GROUND)
        self._rule(canvas, head, [*_rows(window, pitch), new_line, *_rows(blank, pitch)], 0)
        if earlier:
            self._scroll.height = len(earlier) * pitch
            with page.scrolling(self._scroll, window.cut_right(_SCROLL_BAR)[1], theme.LEAF) as column:
                for place, row in column.rows(len(earlier), pitch):
                    self._draw_totals(page, row._replace(w=box.w), earlier[place])
        self._draw_new_line(page, Box.around(new_line.centre, box.w, height), reasons, style, written)

    def draw_all(self, page: Page, box: Box) -> None:
        """Every round, in a scrolling list, with its contract, gains and marks."""
        canvas = page.canvas
        pitch = canvas.line_height(ink.HAND) + canvas.line_height(NOTE) + 9
        contracts = box.w / (self._game.rules.players + 1.2)
        head, body = box.cut_top(canvas.line_height(ink.HAND) + 14)
        rows = _rows(body, pitch)
        self._rule(canvas, head, rows, contracts)
        window = Box(box.x, body.y, box.w - _SCROLL_BAR, len(rows) * pitch)
        self._scroll.height = len(self._rounds) * pitch
        with page.scrolling(self._scroll, window, theme.LEAF) as column:
            for place, row in column.rows(len(self._rounds), pitch):
                self._draw_round(page, row._replace(w=box.w), self._rounds[place], contracts)

    def _cells(self, row: Box, contracts: float) -> list[Box]:
        """A cell for each seat. `contracts` is the width of the column of contracts, or 0 with none."""
        cells = row.cut_left(_MARGIN + contracts)[1].cut_right(_SCROLL_BAR - 2)[1]
        return cells.columns(self._game.rules.players)

    def _rule(self, canvas: Canvas, head: Box, rows: list[Box], contracts: float) -> None:
        """Rule the leaf and head its columns."""
        for row in (head, *rows):
            canvas.fill(row.cut_bottom(1)[0], BLUE_RULE)
        canvas.fill(Box(head.x + _MARGIN, head.y, 1, rows[-1].bottom - head.y), _RED_RULE)
        if contracts:
            cell = head.cut_left(_MARGIN + 10)[1]._replace(w=contracts - 14)
            canvas.label(_("Contract"), cell, ink.HAND.inked(theme.FADED_INK))
        for seat, cell in enumerate(self._cells(head, contracts)):
            if seat or contracts:
                canvas.fill(Box(cell.x, cell.y + 8, 1, rows[-1].bottom - cell.y - 8), BLUE_RULE)
            style = ink.HAND.inked(theme.SEAT_INKS[seat])
            canvas.label(self._players.name(seat), cell.inset(3, 0), style, "centre", may_cut=True)

    def _draw_totals(self, page: Page, row: Box, index: int | None) -> None:
        """Those after a round, or with no index, those at the start of the game."""
        canvas, game = page.canvas, self._game
        cells = self._cells(row, 0)
        if index is None:
            for standing, cell in zip(game.rounds[0].standings, cells, strict=True):
                canvas.label(
                    number(standing.total), cell.inset(3, 0), _FIGURE.inked(theme.FADED_INK), "centre"
                )
            return
        self._draw_number(canvas, row, game.rounds[index])
        for seat, cell in enumerate(cells):
            draw_total(canvas, cell.inset(3, 3), game.rounds[index], game.results[index], seat, _FIGURE)
            self._offer(page, cell, index, seat)

    def _draw_new_line(
        self, page: Page, row: Box, reasons: list[str], style: theme.Style, written: float
    ) -> None:
        """Each player's change, its reason and the new total, as far as the pencil has come."""
        canvas, played, result = page.canvas, self._game.rounds[-1], self._game.results[-1]
        cells, done = self._cells(row, 0), row._replace(w=row.w * written)
        # These figures are as large as their column allows, with or without larger text.
        large = _FIGURE._replace(size=min(_LARGEST_TOTAL, cells[0].w * 0.28), grows=False)
        with canvas.clipped(done):
            self._draw_number(canvas, row, played)
            for seat, cell in enumerate(cells):
                top, rest = cell.inset(2, 0).cut_top(_CHANGE_HEIGHT)
                total, words = rest.cut_bottom(_TOTAL_HEIGHT)
                change = result.change(seat)
                colour = ink.of_change(change, own=seat == PERSON)
                canvas.label(
                    signed(change),
                    top.moved(0, 3),
                    large._replace(size=large.size * 0.8, colour=colour),
                    "centre",
                )
                centred(canvas, words, reasons[seat], style)
                draw_total(canvas, total.inset(1, 4), played, result, seat, large)
                self._offer(page, cell, len(self._game.rounds) - 1, seat)
        if 0 < written < 1:
            draw_pencil(canvas, (done.right, row.centre[1] + row.h / 5 * math.sin(written * 20)))

    def _draw_number(self, canvas: Canvas, row: Box, played: Board) -> None:
        margin = row.cut_left(_MARGIN)[0]
        if played.doubled:
            canvas.fill(margin.inset(4, row.h / 2 - 11), theme.HONEY, 6)
        canvas.label(str(played.number), margin.inset(2, 0), ink.SMALL, "centre")

    def _draw_round(self, page: Page, row: Box, index: int, contracts: float) -> None:
        canvas, played, result = page.canvas, self._game.rounds[index], self._game.results[index]
        line = canvas.line_height(ink.HAND)
        self._draw_number(canvas, row, played)
        top, note = Box(row.x + _MARGIN + 10, row.y + 4, contracts - 14, row.h - 8).cut_top(line, 2)
        contract = f"{played.contract} ×2" if played.doubled else str(played.contract)
        figure, name = top.cut_left(canvas.text_width(contract, _FIGURE), 8)
        canvas.label(contract, figure, _FIGURE)
        if (declarer := played.declarer) is not None:
            style = ink.HAND.inked(theme.SEAT_INKS[declarer])
            canvas.label(self._players.name(declarer), name, style, may_cut=True)
        why = f"{doubling_name(played.doubling)} · " if played.doubling else ""
        canvas.label(why + outcome(played), note, NOTE)
        for seat, cell in enumerate(self._cells(row, contracts)):
            if page.controls.hovered == f"score:{index}:{seat}":
                canvas.fill(cell.inset(3), theme.TINT, 6)
            gained = result.change(seat)
            top, note = cell.inset(4, 4).cut_top(line, 2)
            draw_total(canvas, top, played, result, seat, _FIGURE)
            words = filter(None, (signed(gained) if gained else "", mark(result.entries[seat])))
            colour = ink.of_change(gained) if gained and seat == PERSON else theme.FADED_INK
            canvas.label(" · ".join(words), note, NOTE.inked(colour), "centre")
            self._offer(page, cell, index, seat)

    def _offer(self, page: Page, cell: Box, index: int, seat: int) -> None:
        played, result = self._game.rounds[index], self._game.results[index]
        page.offer(
            Control(
                f"score:{index}:{seat}",
                cell.inset(3),
                partial(self._review, index) if self._review else None,
                label=f"{_('Round {number}').format(number=played.number)}, {self._players.name(seat)}",
                role="button" if self._review else "text",
                value=f"{signed(result.change(seat))}, {number(result.standings[seat].total)}",
                tip=partial(explanation, played, result, seat),
                focusable=bool(self._review),
            )
        )


def _rows(box: Box, pitch: float) -> list[Box]:
    """As many whole rows as fit, from the top."""
    return [Box(box.x, box.y + index * pitch, box.w, pitch) for index in range(int((box.h + 0.5) // pitch))]
