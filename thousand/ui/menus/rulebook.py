"""The rules in force, illustrated with the cards."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate

from thousand.engine.rules import Rules
from thousand.storage.settings import SavedRules
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.deck import ASPECT
from thousand.ui.shell.scene import Dialog
from thousand.ui.speech.position_phrases import listed
from thousand.ui.widgets.containers import Column, Row
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.dialog import WIDE, close_button, draw_dialog
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.side_tabs import SideTabs, Tab
from thousand.ui.widgets.tree import LARGE_GAP, SMALL_GAP, Drawing, Label, Text, Widget
from thousand.ui.widgets.wrappers import Scrolling, on_felt
from thousand.ui.words.games import rules_heading
from thousand.ui.words.rulebook import Figure, RulebookChapter, chapters

_NEARLY_THERE = 60  # a chapter this close to the top is the one being read; none is shorter
_BETWEEN_CHAPTERS = 24
_CARD, _CARD_STEP = 66, 36


class Rulebook(Dialog):
    clears_table = True

    def __init__(self, rules: Rules, tables: Sequence[SavedRules]) -> None:
        super().__init__()
        self._rules = rules
        self._tables = tables
        self._scroll = Scroll()
        self._starts: list[float] = []  # how far down each chapter began, when last drawn

    def draw(self, page: Page) -> None:
        book = chapters(self._rules)
        tabs = SideTabs([Tab(chapter.title) for chapter in book], self._reading, self._turn_to)
        pages = _Pages([_chapter(chapter) for chapter in book], self._scroll)
        body = Row(tabs, Scrolling(pages, self._scroll), gap=LARGE_GAP)
        title = rules_heading(self._rules, self._tables)
        draw_dialog(page, title, body, [close_button(self.close)], WIDE, steady=True)
        self._starts = pages.starts(page.canvas)

    def spoken(self) -> list[str]:
        """One chapter at a time."""
        chapter = chapters(self._rules)[self._reading]
        figures = (f"{listed(figure.cards)}: {figure.caption}" for figure in chapter.figures)
        return [chapter.title, *chapter.sentences, *figures]

    @property
    def _reading(self) -> int:
        return max(0, bisect(self._starts, self._scroll.offset + _NEARLY_THERE) - 1)

    def _turn_to(self, chapter: int) -> None:
        self._scroll.by(self._starts[chapter] - self._scroll.offset)


class _Pages(Column):
    """The chapters, with room below the last for it to scroll to the top."""

    def __init__(self, chapters: Sequence[Widget], scroll: Scroll) -> None:
        super().__init__(*chapters, gap=_BETWEEN_CHAPTERS, at_top=True)
        self._chapters = chapters
        self._scroll = scroll

    def starts(self, canvas: Canvas) -> list[float]:
        heights = (chapter.height(canvas, self._scroll.window.w) for chapter in self._chapters[:-1])
        return [0, *accumulate(height + _BETWEEN_CHAPTERS for height in heights)]

    def height(self, canvas: Canvas, width: float) -> float:
        last = self._chapters[-1].height(canvas, width)
        return super().height(canvas, width) + max(0, self._scroll.window.h - last)


def _chapter(chapter: RulebookChapter) -> Widget:
    figures = on_felt(Row(*map(_figure, chapter.figures))) if chapter.figures else None
    return Column(Label(chapter.title, ink.HEADING), *map(Text, chapter.sentences), figures)


def _figure(figure: Figure) -> Widget:
    def paint(canvas: Canvas, box: Box) -> None:
        x, y = box.centre
        for index, card in enumerate(figure.cards):
            canvas.card(card, (x + (index - (len(figure.cards) - 1) / 2) * _CARD_STEP, y), _CARD)

    return Column(
        Drawing(_CARD * ASPECT, paint), Label(figure.caption, theme.STRONG, "centre"), gap=SMALL_GAP
    )
