"""A few words and a button or two."""

from collections.abc import Sequence

from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.dialog import NARROW, close_button, draw_dialog
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.tree import GAP, Text
from thousand.ui.widgets.wrappers import Centred, Panel


class Message(Dialog):
    def __init__(self, title: str, text: str, actions: Sequence[Action] = ()) -> None:
        super().__init__()
        self.title = title
        self.text = text
        self._actions = actions or [close_button(self.close)]

    def draw(self, page: Page) -> None:
        words = Text(self.text, align="left" if "\n" in self.text else "centre")
        draw_dialog(page, self.title, Panel(Centred(words), (0, GAP)), self._actions, NARROW)
