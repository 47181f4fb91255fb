"""The score pad: a ruled leaf in a crimson binding, with a row of totals for each scored round."""

import math
from collections.abc import Callable
from functools import partial

from thousand.engine import Game
from thousand.engine.board import Board, Ending
from thousand.engine.scoring import Reason
from thousand.players import PERSON
from thousand.ui.paint import ink, theme
from thousand.ui.paint.art import Icon
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.controls import Control, Scroll
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import slip
from thousand.ui.widgets.reading import unspoken
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.names import number, signed
from thousand.ui.words.scores import doubling_name, explanation, mark, outcome

BLUE_RULE, _RED_RULE = (196, 208, 230), (226, 160, 156)
_NOTE = ink.SMALL._replace(size=12)
_TOTAL = ink.HAND._replace(size=20)
_TITLE = ink.HEADING.inked(theme.LEAF)
_SIGNS: dict[Reason, Icon] = {
    Reason.BOMB: "bomb",
    Reason.WRITE_OFF: "notepad",
    Reason.WRITE_OFF_BID: "notepad",
    Reason.BOLT: "lightning",
}
_MARGIN = 36
_FAR = 10**9  # further down than any game is long


def leaf(canvas: Canvas, box: Box, title: str) -> Box:
    """The blank pad. Returns where it can be written on."""
    slip(canvas, box, 5, theme.FAINT_RULE)
    for depth, colour in ((2, theme.TINT), (4, theme.FAINT_RULE), (5, theme.LEAF)):  # the leaves beneath
        canvas.fill(box.cut_bottom(depth)[1], colour, 5)
    binding, rest = box.cut_bottom(6)[1].cut_top(canvas.line_height(_TITLE) + 10)
    canvas.fill(binding.inset(-2, 0), theme.shaded(theme.CRIMSON, 0.62), 5)
    canvas.fill(binding.inset(-2, 0).cut_bottom(3)[1], theme.shaded(theme.CRIMSON, 0.86), 5)
    for x in (binding.x + 16, binding.right - 16):
        canvas.fill(Box.around((x, binding.centre[1] - 1), 7, 7), theme.GOLD, 4)
    canvas.label(title, binding.inset(28, 0).moved(0, -1), _TITLE, "centre")
    return rest


class Scores:
    """What is written on the pad. A redeal has no row, and every score explains itself."""

    def __init__(self, game: Game, players: Players, review: Callable[[int], None] | None = None) -> None:
        self._game = game
        self._players = players
        self._review = review
        self._rounds = [index for index, played in enumerate(game.rounds) if played.scored]
        self._scroll = Scroll(offset=_FAR, height=_FAR)  # opens on the latest round

    def draw_latest(self, page: Page, box: Box) -> None:
        """The totals alone, of as many rounds as fit."""
        canvas, pitch = page.canvas, page.canvas.line_height(ink.HAND) + 9
        rows = self._ruled(canvas, box, pitch, 0)
        start = [standing.total for standing in self._game.rounds[0].standings]
        if any(start) and len(self._rounds) < len(
            rows
        ):  # a row for the starting totals, or the first round would not add up
            for total, cell in zip(start, self._cells(rows.pop(0), 0), strict=True):
                canvas.label(number(total), cell.inset(3, 0), ink.HAND.inked(theme.FADED_INK), "centre")
        for index, row in zip(self._rounds[-len(rows) :], rows, strict=False):
            self._draw_number(canvas, row, self._game.rounds[index])
            for seat, cell in enumerate(self._cells(row, 0)):
                self._draw_total(canvas, cell, index, seat)
                self._offer(page, cell, index, seat)

    def draw_all(self, page: Page, box: Box) -> None:
        """Every round, in a scrolling list, with its contract, gains and marks."""
        canvas = page.canvas
        pitch = canvas.line_height(ink.HAND) + canvas.line_height(_NOTE) + 9
        contracts = box.w / (self._game.rules.players + 1.2)
        rows = self._ruled(canvas, box, pitch, contracts)
        window = Box(box.x, rows[0].y, box.w - 16, len(rows) * pitch)
        self._scroll.height = len(self._rounds) * pitch
        with page.scrolling(self._scroll, window, theme.LEAF) as column:
            for place, row in column.rows(len(self._rounds), pitch):
                self._draw_round(page, row._replace(w=box.w), self._rounds[place], contracts)

    def _cells(self, row: Box, contracts: float) -> list[Box]:
        """A cell for each seat. `contracts` is the width of the column of contracts, or 0 with none."""
        cells = row.cut_left(_MARGIN + contracts)[1].cut_right(14 if contracts else 0)[1]
        return cells.columns(self._game.rules.players)

    def _ruled(self, canvas: Canvas, box: Box, pitch: float, contracts: float) -> list[Box]:
        """Rules the leaf and heads its columns. Returns its rows."""
        head, body = box.cut_top(canvas.line_height(ink.HAND) + 14)
        rows = [Box(body.x, body.y + index * pitch, body.w, pitch) for index in range(int(body.h // pitch))]
        for row in (head, *rows):
            canvas.fill(row.cut_bottom(1)[0], BLUE_RULE)
        canvas.fill(Box(box.x + _MARGIN, box.y, 1, rows[-1].bottom - box.y), _RED_RULE)
        if contracts:
            cell = head.cut_left(_MARGIN + 10)[1]._replace(w=contracts - 14)
            canvas.label(_("Contract"), cell, ink.HAND.inked(theme.FADED_INK))
        for seat, cell in enumerate(self._cells(head, contracts)):
            if seat or contracts:
                canvas.fill(Box(cell.x, cell.y + 8, 1, rows[-1].bottom - cell.y - 8), BLUE_RULE)
            style = _TOTAL.inked(theme.SEAT_INKS[seat])
            canvas.label(self._players.name(seat), cell.inset(3, 0), style, "centre", may_cut=True)
        return rows

    def _draw_number(self, canvas: Canvas, row: Box, played: Board) -> None:
        margin = row.cut_left(_MARGIN)[0]
        if played.doubled:
            canvas.fill(margin.inset(4, row.h / 2 - 11), theme.HONEY, 6)
        style = ink.HAND._replace(size=15, colour=theme.FADED_INK)
        canvas.label(str(played.number), margin.inset(2, 0), style, "centre")

    def _draw_round(self, page: Page, row: Box, index: int, contracts: float) -> None:
        canvas, played, result = page.canvas, self._game.rounds[index], self._game.results[index]
        line = canvas.line_height(ink.HAND)
        self._draw_number(canvas, row, played)
        top, note = Box(row.x + _MARGIN + 10, row.y + 4, contracts - 14, row.h - 8).cut_top(line, 2)
        contract = f"{played.contract} ×2" if played.doubled else str(played.contract)
        figure, name = top.cut_left(canvas.text_width(contract, ink.HAND), 8)
        canvas.label(contract, figure, ink.HAND)
        if (declarer := played.declarer) is not None:
            style = ink.HAND.inked(theme.SEAT_INKS[declarer])
            canvas.label(self._players.name(declarer), name, style, may_cut=True)
        why = f"{doubling_name(played.doubling)} · " if played.doubling else ""
        canvas.label(why + outcome(played), note, _NOTE)
        for seat, cell in enumerate(self._cells(row, contracts)):
            if page.controls.hovered == f"score:{index}:{seat}":
                canvas.fill(cell.inset(3), theme.TINT, 6)
            gained = result.change(seat)
            top, note = cell.inset(4, 4).cut_top(line, 2)
            self._draw_total(canvas, top, index, seat)
            words = filter(None, (signed(gained) if gained else "", mark(result.entries[seat])))
            colour = ink.of_change(gained) if gained and seat == PERSON else theme.FADED_INK
            canvas.label(" · ".join(words), note, _NOTE.inked(colour), "centre")
            self._offer(page, cell, index, seat)

    def _draw_total(self, canvas: Canvas, box: Box, index: int, seat: int) -> None:
        played, result = self._game.rounds[index], self._game.results[index]
        total = number(result.standings[seat].total)
        style = _TOTAL.inked(theme.LOSS if seat == PERSON and result.change(seat) < 0 else theme.PEN)
        signs = [_SIGNS[entry.reason] for entry in result.entries[seat] if entry.reason in _SIGNS]
        width = min(box.w - 4, max(40, canvas.text_width(total, style) + 20))
        around = Box.around(box.centre, width, canvas.line_height(ink.HAND))
        room = box.inset(box.w * 0.09, 0)
        if signs:  # at the total's top right; a wide total moves left to make room
            sign = Box.around((min(around.right, box.right - 8), around.y + 6), 12, 12)
            canvas.icon(signs[0], sign.centre, sign.w, style.colour)
            room = room if sign.x > around.right - 10 else Box(box.x + 2, box.y, sign.x - box.x - 2, box.h)
        canvas.label(total, room, style, "centre")
        if seat == played.declarer and played.ending is Ending.PLAYED:
            (_ring if played.contract_made else _squiggle)(canvas, around, style.colour)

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


def draw_key(canvas: Canvas, box: Box) -> None:
    """The two words for how a contract ended, each marked as a declarer's total would be."""
    with unspoken(canvas):
        for (word, draw), cell in zip(
            ((_("made"), _ring), (_("missed"), _squiggle)), box.columns(2), strict=True
        ):
            width = min(cell.w - 4, canvas.text_width(word, _NOTE) + 30)
            canvas.label(word, cell.inset(10, 0), _NOTE, "centre")
            draw(canvas, Box.around(cell.centre, width, canvas.line_height(_NOTE) + 7), theme.FADED_INK)


def _squiggle(canvas: Canvas, box: Box, colour: theme.Colour) -> None:
    """A wavy underline, for a missed contract."""
    line = box.inset(7, 0)
    steps = round(line.w)
    canvas.line(
        [(line.x + x, line.bottom + 0.5 + 1.2 * math.sin(x * 0.8)) for x in range(steps)], colour, 1.2
    )


def _ring(canvas: Canvas, box: Box, colour: theme.Colour) -> None:
    """A pen's ring, which runs on past where it began, for a contract that was made."""
    (x, y), turns = box.centre, ((step / 32 * math.tau - 2.2, 0.92 + step / 380) for step in range(36))
    points = [
        (x + box.w / 2 * wide * math.cos(turn), y + box.h / 2 * wide * math.sin(turn) - math.cos(turn))
        for turn, wide in turns
    ]
    canvas.line(points, colour, 1.1)
