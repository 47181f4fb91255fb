"""The whole score pad, with the chart of the race on its next leaf. Any round opens in a review."""

from collections.abc import Callable
from dataclasses import dataclass

from thousand.engine import Game
from thousand.engine.standing import BARREL, GOAL
from thousand.ui.intents import Intent, Key
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.chart import Mark, Series, line_chart
from thousand.ui.widgets.containers import Column, Row
from thousand.ui.widgets.controls import SHEET
from thousand.ui.widgets.dialog import close_button
from thousand.ui.widgets.inputs import Button
from thousand.ui.widgets.pad import Scores, leaf
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.tree import LARGE_GAP, Drawing, Label, Widget, space
from thousand.ui.widgets.wrappers import Panel, Spoken
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.names import number

_COLUMN = 136  # for each player, and for the contracts
_MARGINS = 120
_TALLEST = 640
_INSET = 20, 12


@dataclass
class _AllScores(Widget):
    scores: Scores
    fills_height = True

    def width(self, canvas: Canvas) -> float:
        return 0

    def height(self, canvas: Canvas, width: float) -> float:
        return 0

    def draw(self, page: Page, box: Box) -> None:
        self.scores.draw_all(page, box)


class ScoreSheet(Dialog):
    clears_table = is_a_glance = True

    def __init__(self, game: Game, players: Players, review: Callable[[int], None]) -> None:
        super().__init__()
        self._game = game
        self._players = players
        self._scores = Scores(game, players, review)
        self._shows_chart = False

    def handle(self, intent: Intent) -> None:
        super().handle(Key.BACK if intent is Key.SCORES else intent)

    def draw(self, page: Page) -> None:
        canvas, room = page.canvas, page.canvas.box.inset(LARGE_GAP)
        page.title = _("Score sheet")
        width = _MARGINS + (self._game.rules.players + 1) * _COLUMN * canvas.text_growth
        frame = Box.around(room.centre, min(room.w, width), min(room.h, _TALLEST))
        page.claim(SHEET, frame)
        Column(self._leaf(), Panel(self._footer(), _INSET), gap=0).draw(page, leaf(canvas, frame, page.title))

    def _leaf(self) -> Widget:
        if self._shows_chart:
            return Panel(Drawing(0, self._draw_chart, fills_height=True), _INSET)
        totals = (
            f"{self._players.name(seat)}: {number(total)}" for seat, total in enumerate(self._game.totals)
        )
        return Spoken(
            _AllScores(self._scores), *totals
        )  # each score is a control, and tells of its own round

    def _footer(self) -> Widget:
        rounds = self._game.rounds_scored
        hint = _("Choose a score to review its round.") if rounds else _("No round has been scored yet.")
        chart = Action("chart", _("Chart"), self._turn, on=self._shows_chart, role="switch", repeats=True)
        return Row(
            space() if self._shows_chart else Label(hint, ink.SMALL),
            Button(chart) if rounds > 1 else None,
            Button(close_button(self.close)),
        )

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
