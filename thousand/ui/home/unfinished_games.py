"""The games in progress, and the question before one is given up."""

from collections.abc import Callable, Sequence
from functools import partial

from thousand.storage.settings import SavedRules
from thousand.storage.unfinished import Unfinished
from thousand.ui.intents import Key
from thousand.ui.paint import ink
from thousand.ui.paint.box import Box
from thousand.ui.shell import to
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import HEIGHT, Action, button
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.dialog import PADDING, dialog
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import ticket
from thousand.ui.widgets.standings import draw_standings, standings_height
from thousand.ui.words.games import game_facts
from thousand.ui.words.language import _

_QUESTION_WIDTH = 600


class UnfinishedGames(Dialog):
    def __init__(self, go: Go, games: Sequence[Unfinished], tables: Sequence[SavedRules]) -> None:
        super().__init__()
        self._go = go
        self._games = games
        self._tables = tables
        self._scroll = Scroll()

    def draw(self, page: Page) -> None:
        canvas = page.canvas
        height = max(standings_height(canvas) + canvas.line_height(ink.SMALL) + 6, 2 * HEIGHT - 2) + 28
        close = Action("close", _("Close"), self.close, default=True, key=Key.BACK)
        body = dialog(page, _("Games in progress"), 760, height * len(self._games), [close])
        with page.scrolling(self._scroll, body) as column:
            for index, row in column.rows(len(self._games), height):
                self._draw_game(page, row.inset(0, 4), index)

    def _draw_game(self, page: Page, row: Box, index: int) -> None:
        canvas, game = page.canvas, self._games[index]
        ticket(canvas, row)
        buttons, rest = row.inset(14, 10).cut_right(canvas.line_height(ink.STRONG) * 6.4, 12)
        faces, facts = rest.cut_top(standings_height(canvas), 6)
        draw_standings(canvas, faces, game.heading.players, game.totals)
        told = game_facts(game, self._tables)
        canvas.label(told, facts, ink.SMALL, may_cut=True)
        upper, lower = buttons.rows(2, 6)
        resume, give_up = partial(self._go, to.Resume(game)), partial(self._go, to.GiveUp(game))
        action = partial(Action, value=told)
        button(page, upper, action(f"continue:{index}", _("Continue"), resume, primary=index == 0))
        button(page, lower, action(f"give-up:{index}", _("Give up"), give_up))


class GiveUp(Dialog):
    def __init__(self, game: Unfinished, tables: Sequence[SavedRules], agreed: Callable[[], None]) -> None:
        super().__init__()
        self._game = game
        self._tables = tables
        self._agreed = agreed

    def draw(self, page: Page) -> None:
        canvas, game = page.canvas, self._game
        text = _("Its record will be kept, but you will not be able to continue it.")
        if game.ends_a_streak:
            text += "\n" + _("Giving it up ends any winning streak.")
        actions = [
            Action("close", _("Cancel"), self.close, default=True, key=Key.BACK),
            Action("abandon", _("Give up"), self._agreed, primary=True),
        ]
        card = standings_height(canvas) + canvas.line_height(ink.SMALL) + 26
        words = canvas.text_height(text, ink.BODY, _QUESTION_WIDTH - 2 * PADDING)
        body = dialog(page, _("Give up the game in progress?"), _QUESTION_WIDTH, card + 14 + words, actions)
        top, rest = body.cut_top(card, 14)
        ticket(canvas, top)
        faces, facts = top.inset(14, 10).cut_top(standings_height(canvas), 6)
        draw_standings(canvas, faces, game.heading.players, game.totals)
        canvas.label(game_facts(game, self._tables), facts, ink.SMALL, may_cut=True)
        canvas.paragraph(text, rest, ink.BODY, "centre")
