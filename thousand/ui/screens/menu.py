"""The Esc menu. The game waits while it is open."""

from collections.abc import Callable
from functools import partial

from thousand.engine.rules import Rules
from thousand.ui.intents import Key
from thousand.ui.paint.box import Box
from thousand.ui.shell import to
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action, button
from thousand.ui.widgets.page import Page
from thousand.ui.words.language import _


class Menu(Dialog):
    def __init__(self, go: Go, rules: Rules, entries: Callable[[], list[Action]]) -> None:
        super().__init__()
        self._go = go
        self._rules = rules
        self._entries = entries

    def draw(self, page: Page) -> None:
        go = self._go
        actions = [
            Action("close", _("Continue"), self.close, primary=True, default=True, key=Key.BACK),
            Action("rules", _("Rules"), lambda: go(to.Rulebook(self._rules))),
            Action("settings", _("Settings"), partial(go, "settings")),
            Action("keys", _("Keys"), partial(go, "keys")),
            *self._entries(),
            Action("quit", _("Quit"), partial(go, "quit")),
        ]
        panel = Box.around(page.canvas.box.centre, 320, 48 * len(actions) + 32)
        page.canvas.panel(panel)
        for action, box in zip(actions, panel.inset(20).rows(len(actions), 8), strict=True):
            button(page, box, action)
