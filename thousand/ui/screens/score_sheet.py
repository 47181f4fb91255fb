"""The whole score sheet under the chart of the race. Any round opens in a review."""

from collections.abc import Callable

from thousand.engine import Game
from thousand.ui.intents import Intent, Key
from thousand.ui.paint import theme
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.dialog import closing, dialog
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.sheet import ROW, Sheet, draw_race
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _

_CHART = 160


class ScoreSheet(Dialog):
    def __init__(self, game: Game, players: Players, review: Callable[[int], None]) -> None:
        super().__init__()
        self._game = game
        self._players = players
        self._sheet = Sheet(game, players, review)

    def handle(self, intent: Intent) -> None:
        super().handle(Key.BACK if intent is Key.SCORES else intent)

    def draw(self, page: Page) -> None:
        height = _CHART + 8 + min(self._sheet.height, 14 * ROW)
        body = dialog(page, _("Score sheet"), 800, height, [closing(self.close)])
        chart, rest = body.cut_top(_CHART, 8)
        draw_race(page.canvas, chart, self._game, self._players)
        self._sheet.draw(page, rest._replace(h=(rest.h + 1) // ROW * ROW))
        if self._game.results:
            note = _("Point at a score to see its sum. Choose it to review that round.")
        else:
            note = _("No round has been scored yet.")
        page.canvas.label(note, body._replace(y=body.bottom + 16, h=38, w=body.w - 140), theme.SMALL)
