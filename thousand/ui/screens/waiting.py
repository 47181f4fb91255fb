"""Shown for the second or so in which another program holds a file that the game needs."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from thousand.ui.paint import ink
from thousand.ui.paint.box import Box
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import slip
from thousand.ui.words.language import _

T = TypeVar("T")


class Waiting(Dialog, Generic[T]):
    def __init__(self, answer: Future[T], then: Callable[[T], None]) -> None:
        super().__init__()
        self._answer = answer
        self._then = then

    def update(self, seconds: float) -> bool:
        if self._answer.done():
            self.close()
            self._then(self._answer.result())
        return self.closed

    def draw(self, page: Page) -> None:
        canvas, text = page.canvas, _("Waiting for a file that is in use…")
        box = Box.around(canvas.box.centre, canvas.text_width(text, ink.BODY) + 56, 64)
        slip(canvas, box)
        canvas.label(text, box, ink.BODY, "centre")
