"""The finished games, newest first. Each opens its score sheet, and from there any round's review."""

from collections.abc import Callable, Sequence
from functools import partial

from thousand.storage.settings import SavedRules
from thousand.storage.summary import Summary
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.controls import Control, Scroll
from thousand.ui.widgets.dialog import closing, dialog
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import ticket
from thousand.ui.widgets.standings import draw_standings, standings_height
from thousand.ui.words.games import summary_facts
from thousand.ui.words.language import _


class PastGames(Dialog):
    def __init__(
        self, summaries: Sequence[Summary], tables: Sequence[SavedRules], show: Callable[[Summary], None]
    ) -> None:
        super().__init__()
        self._summaries = summaries
        self._tables = tables
        self._show = show
        self._scroll = Scroll()

    def draw(self, page: Page) -> None:
        height = standings_height(page.canvas) + page.canvas.line_height(ink.SMALL) + 26
        body = dialog(page, _("Past games"), 776, height * len(self._summaries), [closing(self.close)])
        with page.scrolling(self._scroll, body) as column:
            for index, row in column.rows(len(self._summaries), height):
                self._draw_game(page, row.inset(0, 3), f"game:{index}", self._summaries[index])

    def _draw_game(self, page: Page, row: Box, name: str, summary: Summary) -> None:
        canvas = page.canvas
        ticket(canvas, row, lit=page.controls.hovered == name)
        top, facts = row.inset(14, 8).cut_top(standings_height(canvas), 4)
        outcome, faces = top.cut_right(top.w * 0.2, 8)
        draw_standings(canvas, faces, summary.players, summary.totals)
        if summary.won:
            cup, word = outcome.cut_right(36, 6)
            canvas.emblem("trophy", cup.centre, cup.w)
            canvas.label(_("Won"), word, ink.HEADING, "right")
        else:
            canvas.label(_("Lost"), outcome, ink.BODY.inked(theme.FADED_INK), "right")
        told = summary_facts(summary, self._tables)
        canvas.label(told, facts, ink.SMALL, may_cut=True)
        verdict = _("Won") if summary.won else _("Lost")
        page.offer(Control(name, row, partial(self._show, summary), label=told, value=verdict))
