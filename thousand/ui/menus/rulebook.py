"""The rules in force, illustrated with the cards."""

from bisect import bisect
from collections.abc import Sequence

from thousand.engine.rules import Rules
from thousand.storage.settings import SavedRules
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.dialog import closing, dialog
from thousand.ui.widgets.page import Column, Page
from thousand.ui.widgets.side_tabs import Tab, side_tabs
from thousand.ui.words.games import rules_heading
from thousand.ui.words.rulebook import Chapter, Figure, chapters
from thousand.ui.words.telling import listed

_NEARLY_THERE = 60  # a chapter this close to the top is the one being read; none is shorter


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
        body = dialog(page, rules_heading(self._rules, self._tables), 860, 500, [closing(self.close)])
        pane = side_tabs(page, body, [Tab(chapter.title) for chapter in book], self._reading, self._turn_to)
        with page.scrolling(self._scroll, pane) as column:
            top, self._starts = column.rest.y, []
            for chapter in book:
                self._starts.append(column.rest.y - top)
                _draw_chapter(page.canvas, column, chapter)
            # Room for the last chapter to reach the top.
            column.take(max(0, top + self._starts[-1] + pane.h - column.rest.y))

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


def _draw_chapter(canvas: Canvas, column: Column, chapter: Chapter) -> None:
    canvas.label(chapter.title, column.take(canvas.line_height(ink.HEADING), 6), ink.HEADING)
    for sentence in chapter.sentences:
        column.rest = canvas.paragraph(sentence, column.rest, ink.BODY)
        column.take(8)
    if chapter.figures:
        _draw_figures(canvas, column.take(116 + canvas.line_height(ink.STRONG), 8), chapter.figures)
    column.take(18)


def _draw_figures(canvas: Canvas, box: Box, figures: tuple[Figure, ...]) -> None:
    canvas.fill(box, theme.FELTS[canvas.appearance.felt], 10)
    for figure, cell in zip(figures, box.inset(12, 8).columns(len(figures), 8), strict=True):
        caption, picture = cell.cut_bottom(canvas.line_height(ink.STRONG))
        for index, card in enumerate(figure.cards):
            x, y = picture.centre
            canvas.card(card, (x + (index - (len(figure.cards) - 1) / 2) * 36, y), 66)
        canvas.label(figure.caption, caption.inset(6, 0), theme.STRONG, "centre")
