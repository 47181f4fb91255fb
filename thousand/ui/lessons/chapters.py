"""The lessons as a path, on which the person stands at the next one. Those of other tables lie apart."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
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
from thousand.ui.widgets.containers import Column, Grid, Row
from thousand.ui.widgets.dialog import WIDE, draw_dialog
from thousand.ui.widgets.inputs import Clickable
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import tick
from thousand.ui.widgets.tree import GAP, LARGE_GAP, SMALL_GAP, Heading, Picture, Text, Widget
from thousand.ui.widgets.wrappers import Panel, Spoken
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
_MEDAL, _SMALL_MEDAL = 74, 50
_OWN_FACE = 34
_BEND = 22  # the room beside the rows in which the path turns
_STRIDE = 13  # from one dot of the path to the next
_DOT = 5
_OTHER_TABLE_WIDTH = 220


class Chapters(Dialog):
    clears_table = True

    def __init__(self, go: Go, preferences: Preferences) -> None:
        super().__init__()
        self._go = go
        self._preferences = preferences

    def draw(self, page: Page) -> None:
        done = self._preferences.settings.chapters_done
        due = next((chapter for chapter in PATH if chapter not in done), None)
        actions = [
            Action("level", _("Your level"), partial(self._go, "level")),
            Action("puzzles", _("Puzzles"), partial(self._go, to.Puzzles())),
            Action("close", _("Close"), self.close, default=due is None, key=Key.BACK),
        ]
        if due:
            actions.append(Action("due", _("Next lesson"), partial(self._go, to.Lesson(due)), primary=True))
        stops = [self._stop_on_the_path(chapter, due=chapter == due) for chapter in PATH]
        others = [self._other_table(chapter) for chapter in OTHER_TABLES]
        body = Column(
            Panel(_Path(stops, walked=PATH.index(due) if due else len(PATH)), (_BEND, GAP)),
            Spoken(Heading(_("Other tables"), ink.STRONG.inked(theme.FADED_INK))),
            Grid(others, narrowest=_OTHER_TABLE_WIDTH, balanced=True),
        )
        draw_dialog(page, _("Lessons"), Panel(body, (0, SMALL_GAP)), actions, WIDE)

    def _stop_on_the_path(self, chapter: Chapter, *, due: bool) -> Widget:
        title, about = headings()[chapter]
        words = Column(
            Text(f"{PATH.index(chapter) + 1}. {title}", ink.STRONG, "centre"),
            Text(about, ink.SMALL, "centre"),
            gap=0,
        )
        stop = Column(self._medal(chapter, _MEDAL, due=due), words, gap=SMALL_GAP, at_top=True)
        return Clickable(stop, self._action(chapter, due=due))

    def _other_table(self, chapter: Chapter) -> Widget:
        title, about = headings()[chapter]
        words = Column(Text(title, ink.STRONG), Text(about, ink.SMALL), gap=0)
        return Clickable(Row(self._medal(chapter, _SMALL_MEDAL), words), self._action(chapter))

    def _action(self, chapter: Chapter, *, due: bool = False) -> Action:
        (title, about), done = headings()[chapter], chapter in self._preferences.settings.chapters_done
        study, told = partial(self._go, to.Lesson(chapter)), f"{about}, {_('done')}" if done else about
        return Action(f"chapter:{chapter}", title, study, on=done, value=told, default=due)

    def _medal(self, chapter: Chapter, size: float, *, due: bool = False) -> Widget:
        """With a seal once the lesson is done, and with the person's face while it is the next."""
        settings = self._preferences.settings
        done, lit = chapter in settings.chapters_done, due or self.controls.hovered == f"chapter:{chapter}"

        def paint(canvas: Canvas, medal: Box) -> None:
            canvas.shadow(medal.inset(1), size / 2)
            canvas.fill(medal, theme.LEAF, size / 2)
            canvas.outline(medal, theme.CRIMSON if lit else theme.RULE, size / 2, 4 if due or done else 1.5)
            canvas.emblem(_EMBLEMS[chapter], medal.centre, size * 0.6)
            if done:
                tick(canvas, (medal.right - size * 0.1, medal.y + size * 0.15))
            elif due:
                canvas.portrait(
                    settings.face, "happy", (medal.right, medal.y + size / 4), _OWN_FACE, theme.GOLD
                )

        return Picture((size, size), paint)


@dataclass
class _Path(Widget):
    """Along one row and back along the next, with a dotted trail from each stop's medal to the next one's."""

    stops: Sequence[Widget]
    walked: int  # so many legs of the trail are behind the person

    def width(self, canvas: Canvas) -> float:
        return _MEDAL * self._in_a_row

    def height(self, canvas: Canvas, width: float) -> float:
        cell_width = (width + GAP) / self._in_a_row - GAP
        return 2 * max(stop.height(canvas, cell_width) for stop in self.stops) + LARGE_GAP

    def draw(self, page: Page, box: Box) -> None:
        there, back = (row.columns(self._in_a_row, GAP) for row in box.rows(2, LARGE_GAP))
        cells = [*there, *reversed(back)][: len(self.stops)]
        for leg, (start, end) in enumerate(pairwise(cells)):
            colour = theme.CRIMSON if leg < self.walked else theme.RULE
            for dot in _dots_across(start, end) if start.y == end.y else _dots_round_the_bend(start, end):
                page.canvas.fill(Box.around(dot, _DOT, _DOT), colour, _DOT)
        for stop, cell in zip(self.stops, cells, strict=True):
            stop.draw(page, cell)

    @property
    def _in_a_row(self) -> int:
        return math.ceil(len(self.stops) / 2)


def _dots_across(start: Box, end: Box) -> Iterator[Point]:
    """In one gentle wave."""
    x, y, distance = start.centre[0], start.y + _MEDAL / 2, end.x - start.x
    count = round(abs(distance) / _STRIDE)
    for share in (step / count for step in range(count)):
        yield x + distance * share, y + GAP * math.sin(share * math.tau)


def _dots_round_the_bend(start: Box, end: Box) -> Iterator[Point]:
    """In a loop to the right, which keeps clear of the words beneath the medal."""
    x, y, drop, reach = start.centre[0], start.y + _MEDAL / 2, end.y - start.y, start.w / 2 + _BEND - GAP
    count = round((1.5 * reach + drop) / _STRIDE)
    for angle in (math.pi * step / count for step in range(count)):
        yield x + reach * math.sin(angle) ** 0.8, y + drop * (1 - math.cos(angle)) / 2
