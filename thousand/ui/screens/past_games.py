"""The finished games, newest first. Each opens its score sheet, and from there any round's review."""

from collections.abc import Sequence
from functools import partial

from thousand.storage.store import Store
from thousand.storage.summary import Summary
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.shell.navigator import Navigator
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.controls import Control, Scroll
from thousand.ui.widgets.dialog import closing, dialog
from thousand.ui.widgets.page import Page
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.names import level_names, number, preset_names

_ROW = 54


class PastGames(Dialog):
    def __init__(self, go: Navigator, store: Store, summaries: Sequence[Summary]) -> None:
        super().__init__()
        self._go = go
        self._store = store
        self._summaries = summaries
        self._scroll = Scroll()

    def draw(self, page: Page) -> None:
        body = dialog(page, _("Past games"), 720, _ROW * min(len(self._summaries), 9), [closing(self.close)])
        with page.scrolling(self._scroll, body) as column:
            for index, row in column.rows(len(self._summaries), _ROW):
                self._draw_game(page, row.inset(0, 3), f"game:{index}", self._summaries[index])

    def _draw_game(self, page: Page, row: Box, name: str, summary: Summary) -> None:
        canvas = page.canvas
        canvas.fill(row, theme.RAISED if page.controls.hovered == name else theme.WELL, 8)
        outcome, rest = row.inset(12, 4).cut_left(110, 8)
        totals, rest = rest.cut_right(170, 8)
        when, what = rest.rows(2)
        won = theme.STRONG.inked(theme.GOLD)
        canvas.label(
            "★ " + _("Won") if summary.won else _("Lost"), outcome, won if summary.won else theme.BODY
        )
        canvas.label(f"{summary.moment:%Y-%m-%d %H:%M}", when, theme.BODY)
        facts = [preset_names()[summary.preset], " + ".join(level_names()[level] for level in summary.levels)]
        facts += [_("short")] * summary.short + [_("assisted")] * summary.assisted
        canvas.label(" · ".join(facts), what, theme.SMALL, may_cut=True)
        canvas.label(" : ".join(map(number, summary.totals)), totals, theme.STRONG, "right", may_cut=True)
        page.offer(Control(name, row, partial(self._open, summary)))

    def _open(self, summary: Summary) -> None:
        if match := self._store.open(summary):
            self._go.score_sheet(match.game, Players(match.players))
