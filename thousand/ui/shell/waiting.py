"""Shown while a screen cannot open without an answer from the disk. A short wait needs no words."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from thousand.ui.paint import ink
from thousand.ui.paint.box import Box
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import slip
from thousand.ui.words.language import _

_UNREMARKED = 0.4  # seconds

T = TypeVar("T")


class Waiting(Dialog, Generic[T]):
    def __init__(self, answer: Future[T], then: Callable[[T], None]) -> None:
        super().__init__()
        self._answer = answer
        self._then = then
        self._waited = 0.0

    def update(self, seconds: float) -> bool:
        if self._answer.done():
            self.close()
            self._then(self._answer.result())
        before, self._waited = self._waited, self._waited + seconds
        return self.closed or before < _UNREMARKED <= self._waited

    def draw(self, page: Page) -> None:
        canvas, text = page.canvas, _("Waiting for your files…")
        page.title = text
        if self._waited < _UNREMARKED:
            return
        box = Box.around(canvas.box.centre, canvas.text_width(text, ink.BODY) + 56, 64)
        slip(canvas, box)
        canvas.label(text, box, ink.BODY, "centre")
