"""The finished games, newest first. Each opens its score sheet, and from there any round's review."""

from collections.abc import Callable, Sequence
from functools import partial

from thousand.storage.settings import SavedRules
from thousand.storage.summary import Summary
from thousand.ui.paint import ink, theme
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.containers import Column, LongList, Row
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.dialog import close_button, draw_dialog
from thousand.ui.widgets.inputs import Clickable
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import ticket
from thousand.ui.widgets.standings import TICKET_MARGIN, standings
from thousand.ui.widgets.tree import SMALL_GAP, Label, Widget, emblem
from thousand.ui.widgets.wrappers import Panel, Sized
from thousand.ui.words.games import summary_facts
from thousand.ui.words.language import _

_CUP = 36
_VERDICT_WIDTH = 130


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
        games = LongList(len(self._summaries), self._row, self._scroll)
        draw_dialog(page, _("Past games"), games, [close_button(self.close)])

    def _row(self, index: int) -> Widget:
        summary, id = self._summaries[index], f"game:{index}"
        facts = summary_facts(summary, self._tables)
        if summary.won:
            verdict = _("Won")
            outcome = Row(Label(verdict, ink.HEADING, "right"), emblem("trophy", _CUP))
        else:
            verdict = _("Lost")
            outcome = Row(Label(verdict, ink.BODY.inked(theme.FADED_INK), "right"))
        contents = Column(
            Row(standings(summary.players, summary.totals), Sized(outcome, _VERDICT_WIDTH)),
            Label(facts, ink.SMALL, may_cut=True),
            gap=SMALL_GAP,
        )
        stub = Panel(contents, TICKET_MARGIN, partial(ticket, lit=self.controls.hovered == id))
        return Clickable(stub, Action(id, facts, partial(self._show, summary), value=verdict))
