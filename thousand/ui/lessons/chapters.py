"""The lessons as a path, on which the person stands at the next one. Those of other tables lie apart."""

import math
from functools import partial
from itertools import pairwise

from thousand.ui.intents import Key
from thousand.ui.paint import ink, theme
from thousand.ui.paint.art import Emblem
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.dialog import dialog
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import heading, tick
from thousand.ui.widgets.reading import read_as
from thousand.ui.words.chapters import OTHER_TABLES, PATH, Chapter, headings
from thousand.ui.words.language import _

_EMBLEMS: dict[Chapter, Emblem] = {
    "basics": "teapot",
    "auction": "bell",
    "counting": "abacus",
    "giving": "wrapped-gift",
    "declaring": "ring",
    "defending": "shield",
    "missing": "umbrella",
    "barrel": "trophy",
    "polish": "bomb",
    "russian": "nesting-dolls",
    "two": "bullseye",
}
_ROWS = 2
_MEDAL, _SMALL_MEDAL = 74, 50
_BEND = 22  # the room beside the rows in which the path turns
_STRIDE = 13
_NAME = ink.STRONG._replace(size=14)


class Chapters(Dialog):
    clears_table = True

    def __init__(self, go: Go, preferences: Preferences) -> None:
        super().__init__()
        self._go = go
        self._preferences = preferences

    def draw(self, page: Page) -> None:
        canvas, settings = page.canvas, self._preferences.settings
        due = next((chapter for chapter in PATH if chapter not in settings.chapters_done), None)
        actions = [
            Action("level", _("Your level"), partial(self._go, "level")),
            Action("puzzles", _("Puzzles"), partial(self._go, to.Puzzles())),
            Action("close", _("Close"), self.close, default=due is None, key=Key.BACK),
        ]
        if due:
            actions.append(Action("due", _("Next lesson"), partial(self._go, to.Lesson(due)), primary=True))
        body = dialog(page, _("Lessons"), 840, 460, actions)
        air = 0 if canvas.appearance.large_text else 10
        others, path = body.cut_bottom(_SMALL_MEDAL + canvas.line_height(_NAME) + 14 + air, 4)
        cells = _stops(path.inset(_BEND, 4).moved(0, air))
        walked = PATH.index(due) if due else len(PATH)
        for index, (start, end) in enumerate(pairwise(cells)):
            _draw_steps(canvas, start, end, theme.CRIMSON if index < walked else theme.RULE)
        for number, (chapter, cell) in enumerate(zip(PATH, cells, strict=True), 1):
            medal, words = Box.around(_medal_of(cell), _MEDAL, _MEDAL), cell.cut_top(_MEDAL, 3)[1]
            self._draw_lesson(page, cell, medal, chapter, due=chapter == due)
            about = canvas.paragraph(f"{number}.\u00a0{headings()[chapter].title}", words, _NAME, "centre")
            if not canvas.appearance.large_text:  # there the title takes its room
                text = headings()[chapter].about
                height = min(about.h, canvas.text_height(text, ink.SMALL, about.w))
                canvas.caption(text, about._replace(h=height), ink.SMALL)
        with read_as(canvas):
            row = heading(canvas, others, _("Other tables"), _NAME.inked(theme.FADED_INK))
        row = Box.around(row.centre, min(row.w, 270 * len(OTHER_TABLES)), _SMALL_MEDAL)
        for chapter, cell in zip(OTHER_TABLES, row.columns(len(OTHER_TABLES), 8), strict=True):
            medal, words = cell.cut_left(_SMALL_MEDAL, 8)
            self._draw_lesson(page, cell, medal, chapter, due=False)
            for text, style, line in zip(headings()[chapter], (_NAME, ink.SMALL), words.rows(2), strict=True):
                canvas.caption(text, line, style, "left")

    def _draw_lesson(self, page: Page, cell: Box, medal: Box, chapter: Chapter, *, due: bool) -> None:
        canvas, settings = page.canvas, self._preferences.settings
        id, done, (title, about) = (
            f"chapter:{chapter}",
            chapter in settings.chapters_done,
            headings()[chapter],
        )
        lit = due or page.controls.hovered == id
        canvas.shadow(medal.inset(1), medal.w / 2)
        canvas.fill(medal, theme.LEAF, medal.w / 2)
        canvas.outline(medal, theme.CRIMSON if lit else theme.RULE, medal.w / 2, 4 if due or done else 1.5)
        canvas.emblem(_EMBLEMS[chapter], medal.centre, medal.w * 0.6)
        corner = medal.right - medal.w * 0.1, medal.y + medal.w * 0.15
        if done:
            tick(canvas, corner)
        elif due:
            canvas.portrait(settings.face, "happy", (corner[0] + 10, corner[1] + 8), 34, theme.GOLD)
        study, told = partial(self._go, to.Lesson(chapter)), f"{about}, {_('done')}" if done else about
        page.offer(Action(id, title, study, on=done, value=told, default=due).control(cell.inset(-2)))


def _stops(box: Box) -> list[Box]:
    """Along one row, and back along the next."""
    rows = (row.columns(math.ceil(len(PATH) / _ROWS), 6) for row in box.rows(_ROWS, 6))
    return [cell for index, row in enumerate(rows) for cell in row[:: -1 if index % 2 else 1]][: len(PATH)]


def _medal_of(cell: Box) -> Point:
    return cell.centre[0], cell.y + _MEDAL / 2


def _draw_steps(canvas: Canvas, start: Box, end: Box, colour: theme.Colour) -> None:
    (x0, y0), (x1, y1) = _medal_of(start), _medal_of(end)
    reach = start.w / 2 + _BEND - 8
    count = round((abs(x1 - x0) or 2 * reach + y1 - y0 - 50) / _STRIDE)
    for share in (step / count for step in range(count)):
        if y0 == y1:
            spot = x0 + (x1 - x0) * share, y0 + 9 * math.sin(share * math.tau)
        else:  # round the words beneath the medal
            spot = (
                x0 + reach * math.sin(share * math.pi) ** 0.8,
                y0 + (y1 - y0) * (1 - math.cos(share * math.pi)) / 2,
            )
        canvas.fill(Box.around(spot, 5, 5), colour, 3)
