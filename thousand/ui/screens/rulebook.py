"""The rules in force, illustrated with the cards."""

from thousand.engine.rules import Rules
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.dialog import closing, dialog
from thousand.ui.widgets.page import Page
from thousand.ui.words.names import rules_name
from thousand.ui.words.rulebook import Figure, chapters


class Rulebook(Dialog):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self._scroll = Scroll()

    def draw(self, page: Page) -> None:
        canvas = page.canvas
        title = rules_name(self._rules)
        with page.scrolling(self._scroll, dialog(page, title, 720, 600, [closing(self.close)])) as column:
            for chapter in chapters(self._rules):
                canvas.label(chapter.title, column.take(32), theme.HEADING)
                for sentence in chapter.sentences:
                    column.rest = canvas.paragraph(sentence, column.rest, theme.BODY)
                    column.take(6)
                if chapter.figures:
                    _draw_figures(canvas, column.take(140), chapter.figures)
                column.take(12)


def _draw_figures(canvas: Canvas, box: Box, figures: tuple[Figure, ...]) -> None:
    canvas.fill(box, theme.WELL, 10)
    for figure, cell in zip(figures, box.inset(30, 8).columns(len(figures)), strict=True):
        caption, picture = cell.cut_bottom(24)
        for index, card in enumerate(figure.cards):
            x, y = picture.centre
            canvas.card(card, (x + (index - (len(figure.cards) - 1) / 2) * 40, y), 66)
        canvas.label(figure.caption, caption, theme.STRONG, "centre")
