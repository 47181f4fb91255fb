"""The Esc menu. The game waits while it is open."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from thousand.engine.rules import Rules
from thousand.ui.intents import Key
from thousand.ui.paint import ink
from thousand.ui.paint.box import Box
from thousand.ui.shell import to
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import GAP, Action, button
from thousand.ui.widgets.icon_row import icon_row, icon_row_height
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import sheet
from thousand.ui.words.language import _

_BUTTON = 40


class Menu(Dialog):
    def __init__(self, go: Go, rules: Rules, entries: Callable[[], list[Action]]) -> None:
        super().__init__()
        self._go = go
        self._rules = rules
        self._entries = entries
        self._turned = False  # to the second page

    def draw(self, page: Page) -> None:
        canvas, entries = page.canvas, self._entries()
        rare = [entry for entry in entries if entry.rare]
        pages = (
            [
                Action("close", _("Continue"), self.close, primary=True, default=True, key=Key.BACK),
                *(entry for entry in entries if not entry.rare),
                Action("leave", _("Title screen"), partial(self._go, "title")),
                Action("quit", _("Quit the program"), partial(self._go, "quit")),
            ],
            [Action("back", _("Back"), self._turn, primary=True, default=True, key=Key.BACK), *rare],
        )
        height = max(map(len, pages)) * (_BUTTON + GAP) + icon_row_height(canvas) + 122
        frame = Box.around(canvas.box.centre, 230 + 8 * canvas.line_height(ink.BODY), height)
        sheet(canvas, frame)
        page.title = _("Menu")
        title, rest = frame.inset(40, 24).cut_top(38, 12)
        canvas.label(page.title, title, ink.TITLE, "centre")
        icons, rest = rest.cut_bottom(icon_row_height(canvas) + 16)
        for action in pages[self._turned]:
            box, rest = rest.cut_top(_BUTTON, GAP)
            button(page, box, replace(action, icon=None))  # here there is room for its words
        more = Action("other", _("Other"), self._turn, icon="dots-three")
        icon_row(page, icons.inset(-8, 0), [*self._aids(), *[more] * bool(rare)])

    def _aids(self) -> list[Action]:
        go = self._go
        return [
            Action("rules", _("Rules"), partial(go, to.Rulebook(self._rules)), icon="book-open"),
            Action("settings", _("Settings"), partial(go, "settings"), icon="gear"),
            Action("keys", _("Keys"), partial(go, "keys"), icon="keyboard"),
        ]

    def _turn(self) -> None:
        self._turned = not self._turned
