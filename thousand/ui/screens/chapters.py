"""The list of lessons, with those that are done ticked and the next one ready."""

import math
from functools import partial

from thousand.ui.intents import Key
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action, button
from thousand.ui.widgets.dialog import dialog
from thousand.ui.widgets.page import Page
from thousand.ui.words.chapters import CHAPTERS, Heading, headings
from thousand.ui.words.language import _

_GAP = 8
_BADGE = 30


class Chapters(Dialog):
    def __init__(self, go: Go, preferences: Preferences) -> None:
        super().__init__()
        self._go = go
        self._preferences = preferences

    def draw(self, page: Page) -> None:
        canvas, done = page.canvas, self._preferences.settings.chapters_done
        due = next((chapter for chapter in CHAPTERS if chapter not in done), None)
        count = math.ceil(len(CHAPTERS) / 2)
        height = canvas.line_height(ink.STRONG) + canvas.line_height(ink.SMALL) + 22 + _GAP
        progress = sum(chapter in done for chapter in CHAPTERS)
        actions = [
            Action("level", _("Your level"), partial(self._go, "level")),
            Action("puzzles", _("Puzzles"), partial(self._go, to.Puzzles())),
            Action("close", _("Close"), self.close, default=due is None, key=Key.BACK),
        ]
        body = dialog(page, f"{_('Lessons')} · {progress}/{len(CHAPTERS)}", 820, count * height, actions)
        cells = [cell for column in body.columns(2, _GAP) for cell in column.rows(count, _GAP)]
        for number, (chapter, cell) in enumerate(zip(CHAPTERS, cells, strict=False), 1):
            begin, is_due = partial(self._go, to.Lesson(chapter)), chapter == due
            button(
                page,
                cell,
                Action(
                    f"chapter:{chapter}",
                    headings()[chapter][0],
                    begin,
                    sign="",
                    on=chapter in done,
                    primary=is_due,
                    default=is_due,
                ),
            )
            _draw_entry(page, cell, "✓" if chapter in done else str(number), headings()[chapter], is_due)


def _draw_entry(page: Page, cell: Box, mark: str, heading: Heading, is_due: bool) -> None:
    canvas = page.canvas
    side, words = cell.inset(12, 9).cut_left(_BADGE, 12)
    badge = Box.around(side.centre, _BADGE, _BADGE)
    ground, colour = (theme.GAIN, theme.INK) if mark == "✓" else (theme.LEAF, theme.INK)
    canvas.fill(badge, ground, _BADGE / 2)
    canvas.label(mark, badge, ink.TAG.inked(colour), "centre")
    for text, style, row in zip(heading, (ink.STRONG, ink.SMALL), words.rows(2), strict=True):
        canvas.label(text, row, style.inked(theme.INK) if is_due else style)
