"""How a round ended: a headline and each player's change, beside the pad, whose next leaf has the sums."""

from collections.abc import Callable, Sequence

from thousand.engine import Game
from thousand.players import PERSON
from thousand.storage.bests import Bests
from thousand.ui.intents import Key
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.pictures import Mood
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Actions
from thousand.ui.speech.position_phrases import changes
from thousand.ui.widgets.buttons import HEIGHT, Action, button, button_row
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.pad import BLUE_RULE, Scores, draw_key, leaf
from thousand.ui.widgets.page import FreeSpace, Page
from thousand.ui.widgets.paper import centred, ribbon, ribbon_height, rule, sheet
from thousand.ui.words.bests import new_bests
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.moments import with_doubling
from thousand.ui.words.names import number, signed
from thousand.ui.words.scores import count_line, dealers_line, explanation, headline, mark, sum_lines

_FACE = 100
_NOTE = ink.NOTE.inked(theme.FADED_INK)
_SIDE = 26
_USUAL_HEIGHT = 430


class RoundResult(Dialog):
    clears_table = True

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
        self._new_bests: Sequence[str] = ()
        self._round, self._result = game.rounds[-1], game.results[-1]
        self._players = players
        self._caption = caption
        self._actions = actions
        self._original = original
        self._scores = Scores(game, players)
        self._scroll = Scroll()
        self._shows_sums = False
        self._seats = list(game.rules.seats[1:])
        # Between two opponents, as at the table. Otherwise first, as on the pad.
        self._seats.insert(1 if len(self._seats) == 2 else 0, PERSON)

    def show_bests(self, beaten: Bests) -> None:
        self._new_bests = new_bests(beaten)

    def draw(self, page: Page) -> None:
        canvas, room = page.canvas, page.canvas.box.inset(14)
        both = Box.around(room.centre, min(room.w, 900), min(room.h, 520))
        pad, beside = both.cut_right(both.w * (0.2 + 0.047 * len(self._seats)), both.w * 0.024)
        notes = "\n".join(self._notes())
        fixed = 208 + self._players_height(canvas) + len(self._new_bests) * ribbon_height(canvas)
        # In larger text the notes may not fit the window, and are then set smaller.
        for style in (_NOTE, _NOTE._replace(size=12), _NOTE._replace(size=10)):
            needed = fixed + canvas.text_height(notes, style, beside.w - 2 * _SIDE)
            if needed <= room.h:
                break
        height = min(room.h, max(_USUAL_HEIGHT, needed))
        # It grows upward, so that the buttons stay where they are.
        bottom = max(room.centre[1] + _USUAL_HEIGHT / 2, room.y + height)
        self._draw_sheet(page, Box(beside.x, bottom - height, beside.w, height), notes, style)
        self._draw_pad(page, pad)

    def spoken(self) -> list[str]:
        played, result, players = self._round, self._result, self._players
        told = [*changes(result, players), *self._notes(), *self._new_bests]
        if self._shows_sums:
            told += [
                f"{players.name(seat)}: {explanation(played, result, seat)}" for seat in sorted(self._seats)
            ]
        return told

    def _notes(self) -> list[str]:
        notes = [
            count_line(self._round, self._players),
            dealers_line(self._round, self._result, self._players),
        ]
        if self._original:
            played, result = self._original.rounds[-1], self._original.results[-1]
            gains = (f"{self._players.name(seat)} {signed(result.change(seat))}" for seat in self._seats)
            notes.append(
                _("In the real game: {result}").format(result=headline(played, result, self._players))
            )
            notes.append(" · ".join(gains))
        return [note for note in notes if note]

    def _players_height(self, canvas: Canvas) -> float:
        marks = canvas.line_height(ink.TAG) if any(map(mark, self._result.entries)) else 0
        return _FACE + 4 + canvas.line_height(ink.STRONG) + 44 + marks

    def _draw_sheet(self, page: Page, frame: Box, notes: str, small: theme.Style) -> None:
        canvas = page.canvas
        page.title = headline(self._round, self._result, self._players)
        sheet(canvas, frame)
        caption, rest = frame.inset(_SIDE, 26).cut_top(24)
        title, rest = rest.cut_top(44, 12)
        footer, rest = rest.cut_bottom(HEIGHT + 4, 14)
        style = ink.TAG if self._round.doubled else _NOTE
        canvas.label(with_doubling(self._caption(), self._round), caption.inset(16, 0), style, "centre")
        canvas.label(page.title, title, ink.TITLE._replace(size=33), "centre", may_cut=True)
        players, rest = rest.cut_top(self._players_height(canvas), 4)
        row = Box.around(players.centre, min(players.w, 160 * len(self._seats)), players.h)
        for seat, box in zip(self._seats, row.columns(len(self._seats)), strict=True):
            self._draw_player(canvas, box, seat, flipped=box.centre[0] > row.centre[0] + 1)
        for best in self._new_bests:
            strip, rest = rest.cut_bottom(ribbon_height(canvas))
            ribbon(canvas, strip, best)
        centred(canvas, rest, notes, small)
        button_row(page, footer.inset(18, 0), self._actions())

    def _draw_player(self, canvas: Canvas, box: Box, seat: int, *, flipped: bool) -> None:
        change, declared = self._result.change(seat), seat == self._round.declarer
        face, rest = box.cut_top(_FACE, 4)
        name, rest = rest.cut_top(canvas.line_height(ink.STRONG))
        figure, rest = rest.cut_top(44)
        failed = change < 0 or (declared and self._round.scored and not self._round.contract_made)
        mood: Mood = "worried" if failed else "happy" if change >= 60 else "calm"
        size = _FACE * (1 if declared else 0.8)
        canvas.shadow(Box.around(face.centre, size - 2, size - 2), size / 2)
        canvas.portrait(
            self._players[seat].face, mood, face.centre, size, theme.SEAT_COLOURS[seat], flipped=flipped
        )
        style = ink.STRONG.inked(theme.SEAT_INKS[seat])
        canvas.label(self._players.name(seat), name.inset(3, 0), style, "centre", may_cut=True)
        style = (ink.LARGE_FIGURE if seat == PERSON else ink.FIGURE).inked(
            ink.of_change(change, own=seat == PERSON)
        )
        canvas.label(signed(change), figure, style, "centre")
        canvas.label(mark(self._result.entries[seat]), rest, ink.TAG, "centre")

    def _draw_pad(self, page: Page, box: Box) -> None:
        canvas = page.canvas
        title = _("The sums") if self._shows_sums else _("Score sheet")
        foot, body = leaf(canvas, box, title).cut_bottom(HEIGHT + 14)
        if self._shows_sums:
            with page.scrolling(self._scroll, body.inset(16, 4), theme.LEAF) as column:
                for seat in sorted(self._seats):
                    self._draw_sum(canvas, column, seat)
                for y in range(round(column.rest.y) + 14, round(column.window.bottom), 32):
                    canvas.fill(Box(column.rest.x, y, column.rest.w, 1), BLUE_RULE)
        else:
            note, body = body.cut_bottom(canvas.line_height(ink.SMALL) + 10)
            self._scores.draw_latest(page, body)
            draw_key(canvas, note.inset(12, 0).moved(0, -2))
        label = _("Score sheet") if self._shows_sums else _("The sums")
        turn = Action("sums", label, self._turn, repeats=True, key=Key.SCORES)
        button(page, Box.around(foot.centre, foot.w * 0.7, HEIGHT - 6), turn)

    def _draw_sum(self, canvas: Canvas, column: FreeSpace, seat: int) -> None:
        head = column.take(canvas.line_height(ink.HAND) + 4, 2)
        before, after = (number(table.standings[seat].total) for table in (self._round, self._result))
        course = f"{before} → {after}"
        totals, name = head.cut_right(min(head.w * 0.65, canvas.text_width(course, ink.HAND)), 8)
        canvas.label(self._players.name(seat), name, ink.HAND.inked(theme.SEAT_INKS[seat]), may_cut=True)
        canvas.label(course, totals, ink.HAND, "right")
        rule(canvas, head)
        figures = canvas.text_width("−000", ink.HAND)
        for line in sum_lines(self._round, self._result, seat):
            height = canvas.text_height(line.text, _NOTE, head.w - figures - 6)
            row = column.take(height + 8)
            figure, words = row.cut_right(figures, 6)
            centred(canvas, words, line.text, _NOTE, "left")
            colour = ink.of_change(line.change) if line.change and seat == PERSON else theme.PEN
            canvas.label(line.figure, figure, ink.HAND.inked(colour), "right")
            canvas.fill(row.cut_bottom(1)[0], BLUE_RULE)
        column.take(18)

    def _turn(self) -> None:
        self._shows_sums = not self._shows_sums
