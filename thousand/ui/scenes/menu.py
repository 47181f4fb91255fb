"""The Esc menu. The game waits while it is open."""

from collections.abc import Callable

from thousand.engine.rules import Rules
from thousand.ui.app import App
from thousand.ui.intents import Key
from thousand.ui.paint.box import Box
from thousand.ui.scene import Dialog
from thousand.ui.scenes.keys import Keys
from thousand.ui.scenes.rulebook import Rulebook
from thousand.ui.scenes.settings import SettingsDialog
from thousand.ui.widgets.buttons import Action, button
from thousand.ui.widgets.page import Page
from thousand.ui.words.language import _


class Menu(Dialog):
    def __init__(self, app: App, rules: Rules, entries: Callable[[], list[Action]]) -> None:
        super().__init__(app)
        self._rules = rules
        self._entries = entries

    def draw(self, page: Page) -> None:
        app = self.app
        actions = [
            Action("close", _("Continue"), self.close, primary=True, default=True, key=Key.BACK),
            Action("rules", _("Rules"), lambda: app.push(Rulebook(app, self._rules))),
            Action("settings", _("Settings"), lambda: app.push(SettingsDialog(app))),
            Action("keys", _("Keys"), lambda: app.push(Keys(app))),
            *self._entries(),
            Action("quit", _("Quit"), app.quit),
        ]
        panel = Box.around(page.canvas.box.centre, 320, 48 * len(actions) + 32)
        page.canvas.panel(panel)
        for action, box in zip(actions, panel.inset(20).rows(len(actions), 8), strict=True):
            button(page, box, action)
