"""The games in progress, and the question before one is given up."""

from collections.abc import Callable, Sequence
from functools import partial

from thousand.storage.settings import SavedRules
from thousand.storage.unfinished import Unfinished
from thousand.ui.intents import Key
from thousand.ui.paint import ink
from thousand.ui.shell import to
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.containers import Column, LongList, Row
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.dialog import NARROW, draw_dialog
from thousand.ui.widgets.inputs import Button
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import ticket
from thousand.ui.widgets.standings import TICKET_MARGIN, standings
from thousand.ui.widgets.tree import LARGE_GAP, SMALL_GAP, Label, Text, Widget
from thousand.ui.widgets.wrappers import Panel, Sized
from thousand.ui.words.games import game_facts
from thousand.ui.words.language import _

_BUTTONS_WIDTH = 136


class UnfinishedGames(Dialog):
    def __init__(self, go: Go, games: Sequence[Unfinished], tables: Sequence[SavedRules]) -> None:
        super().__init__()
        self._go = go
        self._games = games
        self._tables = tables
        self._scroll = Scroll()

    def draw(self, page: Page) -> None:
        close = Action("close", _("Close"), self.close, default=True, key=Key.BACK)
        draw_dialog(
            page, _("Games in progress"), LongList(len(self._games), self._row, self._scroll), [close]
        )

    def _row(self, index: int) -> Widget:
        game = self._games[index]
        facts = game_facts(game, self._tables)
        resume, give_up = partial(self._go, to.Resume(game)), partial(self._go, to.GiveUp(game))
        buttons = Column(
            Button(Action(f"continue:{index}", _("Continue"), resume, primary=index == 0, value=facts)),
            Button(Action(f"give-up:{index}", _("Give up"), give_up, value=facts)),
            gap=SMALL_GAP,
        )
        return Panel(Row(_summary(game, facts), Sized(buttons, _BUTTONS_WIDTH)), TICKET_MARGIN, ticket)


class GiveUp(Dialog):
    def __init__(self, game: Unfinished, tables: Sequence[SavedRules], agreed: Callable[[], None]) -> None:
        super().__init__()
        self._game = game
        self._tables = tables
        self._agreed = agreed

    def draw(self, page: Page) -> None:
        text = _("Its record will be kept, but you will not be able to continue it.")
        if self._game.ends_a_streak:
            text += "\n" + _("Giving it up ends any winning streak.")
        body = Column(
            Panel(_summary(self._game, game_facts(self._game, self._tables)), TICKET_MARGIN, ticket),
            Text(text, align="centre"),
            gap=LARGE_GAP,
        )
        actions = [
            Action("close", _("Cancel"), self.close, default=True, key=Key.BACK),
            Action("abandon", _("Give up"), self._agreed, primary=True),
        ]
        draw_dialog(page, _("Give up the game in progress?"), body, actions, NARROW)


def _summary(game: Unfinished, facts: str) -> Widget:
    return Column(standings(game.heading.players, game.totals), Label(facts, ink.SMALL, may_cut=True))
