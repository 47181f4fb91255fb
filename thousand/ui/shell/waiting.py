"""Shown while a screen cannot open without an answer from the disk. A short wait needs no words."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.dialog import PADDING, draw_in_middle
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import slip
from thousand.ui.widgets.tree import LARGE_GAP, Label
from thousand.ui.widgets.wrappers import Panel
from thousand.ui.words.language import _

_QUIET_SECONDS = 0.4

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
        return self.closed or before < _QUIET_SECONDS <= self._waited

    def draw(self, page: Page) -> None:
        page.title = _("Waiting for your files…")
        if self._waited >= _QUIET_SECONDS:
            draw_in_middle(page, Panel(Label(page.title), (PADDING, LARGE_GAP), slip))
