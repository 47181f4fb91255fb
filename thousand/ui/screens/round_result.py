"""How a round ended: one headline and three changes, with the sums one click away."""

from collections.abc import Callable

from thousand.engine import Game
from thousand.players import PERSON
from thousand.ui.intents import Key
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.pictures import Mood
from thousand.ui.paint.room import table_in
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Actions
from thousand.ui.widgets.buttons import HEIGHT, Action, button_row
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import sheet
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.moments import with_doubling
from thousand.ui.words.names import number, signed
from thousand.ui.words.scores import Line, headline, mark, sum_lines

_AS_SEATED = (1, PERSON, 2)
_LINE = 34
_FACE = 84
_ORIGINAL = 70


class RoundResult(Dialog):
    def __init__(
        self,
        game: Game,
        players: Players,
        caption: Callable[[], str],
        actions: Actions,
        original: Game | None = None,
    ) -> None:
        """`original` is how the round ended when it counted, if this was practice."""
        super().__init__()
        self._round, self._result = game.rounds[-1], game.results[-1]
        self._players = players
        self._caption = caption
        self._actions = actions
        self._original = original
        self._shows_sums = False

    def draw(self, page: Page) -> None:
        canvas = page.canvas
        sums = [sum_lines(self._round, self._result, seat) for seat in self._round.seating.seats]
        marked = any(map(mark, self._result.entries))
        height = max(_FACE + 132 + 22 * marked, max(map(len, sums)) * _LINE + 84 if self._shows_sums else 0)
        height += _ORIGINAL if self._original else 0
        # It grows upward, so that the buttons stay where they are.
        bottom = min(canvas.box.bottom - 30, table_in(canvas.box).y + 560)
        frame = Box(canvas.box.centre[0] - 370, bottom - height - 164, 740, height + 164)
        frame = frame._replace(y=max(8, frame.y))
        sheet(canvas, frame)
        caption, rest = frame.inset(22, 16).cut_top(22)
        title, rest = rest.cut_top(44, 12)
        footer, body = rest.cut_bottom(HEIGHT, 16)
        if self._original:
            before_practice, body = body.cut_bottom(_ORIGINAL)
            self._draw_original(canvas, before_practice, self._original)
        style = ink.TAG.inked(theme.CRIMSON) if self._round.doubled else ink.SMALL
        canvas.label(with_doubling(self._caption(), self._round), caption, style, "centre")
        canvas.label(
            headline(self._round, self._result, self._players), title, theme.Style(26, bold=True), "centre"
        )
        for seat, box in zip(_AS_SEATED, body.columns(3, 10), strict=True):
            canvas.fill(box, theme.TINT, 12)
            if seat == self._round.declarer:
                canvas.outline(box, theme.SEAT_COLOURS[seat], 12, 1.5)
            total, rest = box.inset(12, 10).cut_bottom(26)
            before, after = (
                number(table[seat].total) for table in (self._round.standings, self._result.standings)
            )
            canvas.label(f"{before} → {after}", total, ink.STRONG.inked(theme.FADED_INK), "centre")
            if self._shows_sums:
                self._draw_sum(canvas, rest, seat, sums[seat])
            else:
                self._draw_change(canvas, rest, seat)
        actions = self._actions()
        switch = Action("sums", _("The sums"), self._switch, repeats=True, key=Key.SCORES)
        button_row(page, footer, [*actions[:1], switch, *actions[1:]])

    def _draw_original(self, canvas: Canvas, box: Box, original: Game) -> None:
        played, result = original.rounds[-1], original.results[-1]
        changes, title = box.cut_bottom(34)
        text = _("In the real game: {result}").format(result=headline(played, result, self._players))
        canvas.label(text, title.moved(0, 2), ink.SMALL, "centre")
        for seat, cell in zip(_AS_SEATED, changes.columns(3, 10), strict=True):
            change = result.change(seat)
            canvas.fill(cell, theme.TINT, 10)
            canvas.label(signed(change), cell, ink.HEADING.inked(ink.of_change(change)), "centre")

    def _draw_change(self, canvas: Canvas, box: Box, seat: int) -> None:
        change = self._result.change(seat)
        face, rest = box.cut_top(_FACE, 2)
        name, rest = rest.cut_top(28)
        figure, rest = rest.cut_top(52)
        mood: Mood = "worried" if change < 0 else "happy" if change >= 60 else "calm"
        canvas.portrait(
            self._players[seat].face, mood, face.centre, _FACE, theme.SEAT_COLOURS[seat], flipped=seat == 2
        )
        canvas.label(self._players.name(seat), name, ink.STRONG, "centre", may_cut=True)
        canvas.label(signed(change), figure, theme.Style(38, ink.of_change(change), bold=True), "centre")
        canvas.label(mark(self._result.entries[seat]), rest, ink.TAG.inked(theme.CRIMSON), "centre")

    def _draw_sum(self, canvas: Canvas, box: Box, seat: int, lines: list[Line]) -> None:
        name, rest = box.cut_top(30, 4)
        canvas.label(self._players.name(seat), name, ink.STRONG, "centre", may_cut=True)
        for line in lines:
            row, rest = rest.cut_top(_LINE)
            figure, text = row.cut_right(46, 2)
            canvas.fill(row._replace(h=1), theme.HONEY)
            canvas.caption(line.text, text, ink.SMALL, "left")
            colour = ink.of_change(line.change) if line.change else theme.INK
            canvas.label(line.figure, figure, ink.STRONG.inked(colour), "right")

    def _switch(self) -> None:
        self._shows_sums = not self._shows_sums
