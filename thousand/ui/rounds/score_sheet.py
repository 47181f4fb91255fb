"""The whole score pad, with the chart of the race on its next leaf. Any round opens in a review."""

from collections.abc import Callable

from thousand.engine import Game
from thousand.engine.standing import BARREL, GOAL
from thousand.ui.intents import Intent, Key
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.buttons import HEIGHT, Action, button_row
from thousand.ui.widgets.chart import Mark, Series, line_chart
from thousand.ui.widgets.dialog import closing
from thousand.ui.widgets.pad import Scores, leaf
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.reading import read_as
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.names import number


class ScoreSheet(Dialog):
    clears_table = True

    def __init__(self, game: Game, players: Players, review: Callable[[int], None]) -> None:
        super().__init__()
        self._game = game
        self._players = players
        self._scores = Scores(game, players, review)
        self._shows_chart = False

    def handle(self, intent: Intent) -> None:
        super().handle(Key.BACK if intent is Key.SCORES else intent)

    def draw(self, page: Page) -> None:
        canvas, room, rounds = page.canvas, page.canvas.box.inset(14), self._game.rounds_scored
        page.title = _("Score sheet")
        width = 120 + (self._game.rules.players + 1) * 6.4 * canvas.line_height(ink.BODY)
        frame = Box.around(room.centre, min(room.w, width), min(room.h, 640))
        footer, body = leaf(canvas, frame, page.title).cut_bottom(HEIGHT + 24)
        chart = Action("chart", _("Chart"), self._turn, on=self._shows_chart, role="switch", repeats=True)
        buttons, words = footer.inset(20, 12).cut_right(footer.w * 0.48, 10)
        button_row(page, buttons, [*[chart] * (rounds > 1), closing(self.close)], "right")
        if self._shows_chart:
            self._draw_chart(canvas, body.inset(20, 14))
            return
        totals = (
            f"{self._players.name(seat)}: {number(total)}" for seat, total in enumerate(self._game.totals)
        )
        with read_as(canvas, *totals):  # each score is a control, and tells of its own round
            self._scores.draw_all(page, body)
        hint = _("Choose a score to review its round.") if rounds else _("No round has been scored yet.")
        canvas.caption(hint, words, ink.SMALL, "left")

    def _turn(self) -> None:
        self._shows_chart = not self._shows_chart

    def _draw_chart(self, canvas: Canvas, box: Box) -> None:
        game, rules = self._game, self._game.rules
        rounds = zip(game.rounds, game.results, strict=False)
        history = [game.start, *(result.standings for played, result in rounds if played.scored)]
        series = [
            Series(
                number(history[-1][seat].total),
                [table[seat].total for table in history],
                theme.SEAT_INKS[seat],
                self._players[seat].face,
            )
            for seat in rules.seats
        ]
        hurdle, emblem = (rules.lock_at, "locked") if rules.barrel == "lock" else (BARREL, "barrel")
        floor = min(standing.total for standing in game.start) // 500 * 500
        marks = {GOAL: "trophy", hurdle: emblem, floor: None}
        line_chart(canvas, box, series, {total: Mark(number(total), name) for total, name in marks.items()})
