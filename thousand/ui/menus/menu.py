"""The Esc menu. The game waits while it is open."""

from dataclasses import replace
from functools import partial

from thousand.engine.rules import Rules
from thousand.ui.intents import Key
from thousand.ui.paint import ink
from thousand.ui.shell import to
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.containers import Column
from thousand.ui.widgets.dialog import PADDING, draw_in_middle
from thousand.ui.widgets.icon_row import IconRow
from thousand.ui.widgets.inputs import Button
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import sheet
from thousand.ui.widgets.tree import LARGE_GAP, Label, Widget
from thousand.ui.widgets.wrappers import Panel, Sized, Steady
from thousand.ui.words.language import _

_WIDTH = 320


class Menu(Dialog):
    is_a_glance = True

    def __init__(self, go: Go, rules: Rules, entries: to.Actions) -> None:
        """The entries are those of whatever is being played. The rare ones go on a second page."""
        super().__init__()
        self._go = go
        self._rules = rules
        self._entries = entries
        self._on_second_page = False

    def draw(self, page: Page) -> None:
        page.title, entries = _("Menu"), self._entries()
        rare = [entry for entry in entries if entry.rare]
        first = _buttons(
            Action("close", _("Continue"), self.close, primary=True, default=True, key=Key.BACK),
            *(entry for entry in entries if not entry.rare),
            Action("leave", _("Title screen"), partial(self._go, "title")),
            Action("quit", _("Quit the program"), partial(self._go, "quit")),
        )
        back = Action("back", _("Back"), self._turn_page, primary=True, default=True, key=Key.BACK)
        second = _buttons(back, *rare)
        body = Column(
            Label(page.title, ink.TITLE, "centre"),
            Steady(second if self._on_second_page else first, [first, second]),
            IconRow(self._icons(has_second_page=bool(rare))),
            gap=LARGE_GAP,
        )
        draw_in_middle(page, Panel(Sized(body, _WIDTH), (PADDING, PADDING), sheet))

    def _icons(self, *, has_second_page: bool) -> list[Action]:
        go = self._go
        icons = [
            Action("rules", _("Rules"), partial(go, to.Rulebook(self._rules)), icon="book-open"),
            Action("settings", _("Settings"), partial(go, "settings"), icon="gear"),
            Action("keys", _("Keys"), partial(go, "keys"), icon="keyboard"),
        ]
        if has_second_page:
            icons.append(Action("other", _("Other"), self._turn_page, icon="dots-three"))
        return icons

    def _turn_page(self) -> None:
        self._on_second_page = not self._on_second_page


def _buttons(*actions: Action) -> Widget:
    """In words, even for an action that has an icon elsewhere."""
    return Column(*(Button(replace(action, icon=None)) for action in actions), at_top=True)
