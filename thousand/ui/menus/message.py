"""A few words and a button or two."""

from collections.abc import Sequence

from thousand.ui.paint import ink
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.dialog import PADDING, closing, dialog
from thousand.ui.widgets.page import Page

_WIDTH = 600


class Message(Dialog):
    def __init__(self, title: str, text: str, actions: Sequence[Action] = ()) -> None:
        super().__init__()
        self.title = title
        self.text = text
        self._actions = actions or [closing(self.close)]
        self._scroll = Scroll()

    def draw(self, page: Page) -> None:
        height = page.canvas.text_height(self.text, ink.BODY, _WIDTH - 2 * PADDING)
        with page.scrolling(
            self._scroll, dialog(page, self.title, _WIDTH, height + 24, self._actions)
        ) as column:
            column.take(8)
            widest = max(page.canvas.text_width(line, ink.BODY) for line in self.text.split("\n"))
            block = column.take(height).inset(max(0, column.rest.w - widest - 4) / 2, 0)
            page.canvas.paragraph(self.text, block, ink.BODY, "left" if "\n" in self.text else "centre")
