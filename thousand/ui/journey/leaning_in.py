"""The short fade from the far view to the table."""

import pygame

from thousand.ui.intents import Intent, Key
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.buttons import offer_hurry
from thousand.ui.widgets.page import Page

_SECONDS = 0.45


class LeaningIn(Dialog):
    dims_table = False

    def __init__(self, title: str) -> None:
        super().__init__()
        self._title = title
        self._left = 1.0
        self._far_view: pygame.Surface | None = None

    def handle(self, intent: Intent) -> None:
        super().handle(Key.ACCEPT if isinstance(intent, Key) else intent)

    def update(self, seconds: float) -> bool:
        self._left -= seconds / _SECONDS
        if self._left <= 0:
            self.close()
        return True

    def prepare(self, canvas: Canvas) -> None:
        self._far_view = self._far_view or canvas.snapshot()

    def draw(self, page: Page) -> None:
        page.title = self._title
        if self._far_view:
            page.canvas.veil(self._far_view, self._left)
        offer_hurry(page, self.close)
