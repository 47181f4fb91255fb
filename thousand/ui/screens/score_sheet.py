"""The whole score sheet under the chart of the race. Any round opens in a review."""

from collections.abc import Callable

from thousand.engine import Game
from thousand.ui.intents import Intent, Key
from thousand.ui.paint import ink
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.buttons import HEIGHT
from thousand.ui.widgets.dialog import closing, dialog
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.sheet import Sheet, draw_totals_chart
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _

_CHART, _LEAST_CHART = 170, 104
_GAP = 10
_MOST_ROWS = 9


class ScoreSheet(Dialog):
    def __init__(self, game: Game, players: Players, review: Callable[[int], None]) -> None:
        super().__init__()
        self._game = game
        self._players = players
        self._sheet = Sheet(game, players, review)

    def handle(self, intent: Intent) -> None:
        super().handle(Key.BACK if intent is Key.SCORES else intent)

    def draw(self, page: Page) -> None:
        canvas = page.canvas
        if not self._game.rounds_scored:
            body = dialog(page, _("Score sheet"), 560, 60, [closing(self.close)])
            canvas.paragraph(_("No round has been scored yet."), body, ink.BODY)
            return
        wanted = _CHART + _GAP + self._sheet.height(canvas, _MOST_ROWS)
        body = dialog(page, _("Score sheet"), 860, wanted, [closing(self.close)])
        # The sheet takes whole rows, and the chart whatever they leave.
        heights = (self._sheet.height(canvas, rows) for rows in range(_MOST_ROWS, 0, -1))
        sheet, chart = body.cut_bottom(next(h for h in heights if h <= body.h - _LEAST_CHART - _GAP), _GAP)
        draw_totals_chart(canvas, chart, self._game, self._players)
        self._sheet.draw(page, sheet)
        footer = body._replace(y=body.bottom + 16, h=HEIGHT, w=body.w - 150)
        canvas.label(_("Choose a score to review its round."), footer, ink.SMALL)
