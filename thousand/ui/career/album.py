"""The album, open over the room. Its pages are the feats, the records, the statistics and the level."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from thousand.album.feats import FEATS
from thousand.storage.level import Ledger
from thousand.storage.statistics import Career, Report
from thousand.ui.career.feats import feats_page
from thousand.ui.career.figures import figures_page
from thousand.ui.career.level import LevelPage
from thousand.ui.career.records import records_page
from thousand.ui.career.turner import Turner
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.shell import to
from thousand.ui.shell.collection import Collection
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.buttons import HEIGHT, Action, button_row
from thousand.ui.widgets.containers import Column, Row
from thousand.ui.widgets.controls import Control, Scroll
from thousand.ui.widgets.dialog import close_button
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import slip
from thousand.ui.widgets.tree import LARGE_GAP, Text, Widget
from thousand.ui.widgets.wrappers import Scrolling
from thousand.ui.words.album import feats_text
from thousand.ui.words.language import _
from thousand.ui.words.names import table_size

PageName = Literal["feats", "records", "figures", "level"]
_LARGEST = 990, 666
_COVER = (112, 26, 38)
_TABS = 44


class AlbumDialog(Dialog):
    def __init__(
        self,
        go: to.Go,
        preferences: Preferences,
        collection: Collection,
        ledger: Callable[[], Ledger],
        page: PageName,
    ) -> None:
        super().__init__()
        self.figures: Report | None = None  # until the games have been read
        self.some_unreadable = False
        self._go = go
        self._collection = collection
        self._level = LevelPage(go, preferences, ledger)
        self._kind = "overall"
        self._size: int | None = None  # of the table; at first, that of the latest game
        self._turn_to(page)

    def update(self, seconds: float) -> bool:
        return self._level.catch_up()

    def draw(self, page: Page) -> None:
        canvas, room = page.canvas, page.canvas.box.inset(8)
        page.title = _("Album")
        cover = Box.around(room.centre, min(room.w, _LARGEST[0]), min(room.h, _LARGEST[1]))
        slip(canvas, cover, 14, _COVER)
        tabs, leaves = cover.inset(9, 8).cut_top(_TABS)
        for depth, colour in ((0, theme.FAINT_RULE), (3, theme.TINT), (5, theme.PAPER)):
            canvas.fill(leaves.cut_bottom(depth)[1], colour, 7)
        self._draw_tabs(page, tabs.inset(20, 0))
        foot, box = leaves.inset(24, 14).cut_top(6)[1].cut_bottom(HEIGHT, 14)
        body = self._body(page)
        if body.height(canvas, box.w) > box.h + 1 and not body.fills_height:
            body = Scrolling(body, self._scroll)
        body.draw(page, box)
        if self._page == "feats":
            words, foot = foot.cut_left(foot.w * 0.5, 8)
            tally, rule = words.inset(0, -7).moved(0, -3).cut_top(canvas.line_height(ink.HEADING))
            canvas.label(feats_text(self._collection.album.count, len(FEATS)), tally, ink.HEADING)
            canvas.label(_("Rounds with a hint or undo do not count."), rule, ink.SMALL)
        button_row(page, foot, [*self._actions(), close_button(self.close)], "right")

    def _draw_tabs(self, page: Page, row: Box) -> None:
        names: dict[PageName, str] = {
            "feats": _("Feats"),
            "records": _("Records"),
            "figures": _("Statistics"),
            "level": _("Your level"),
        }
        for (name, label), box in zip(names.items(), row.columns(len(names), 6), strict=True):
            id, is_open = f"page:{name}", name == self._page
            is_lit = page.controls.hovered == id
            tab = box.cut_top(2 if is_open else 7)[1]
            with page.canvas.clipped(tab._replace(h=tab.h + 1)):
                page.canvas.fill(
                    tab._replace(h=tab.h + 12),
                    theme.PAPER if is_open else theme.HONEY if is_lit else theme.FAINT_RULE,
                    10,
                )
            page.canvas.label(
                label, tab.inset(8, 0), ink.HEADING.inked(theme.CRIMSON if is_open else theme.INK), "centre"
            )
            page.offer(Control(id, box, partial(self._turn_to, name), label=label, role="tab", on=is_open))

    def _body(self, page: Page) -> Widget:
        if self._page == "feats":
            return feats_page(self._collection.album, self._go, page.controls.hovered)
        if self._page == "level":
            return self._level.body()
        if not (self.figures and self.figures.by_table):
            return Text(self._why_no_figures(), ink.HEADING.inked(theme.FADED_INK), "centre")
        turners, career = self._chosen_games(self.figures)
        shown = records_page if self._page == "records" else figures_page
        return Column(
            turners, shown(career, whole=self.figures.whole), gap=LARGE_GAP, at_top=turners is not None
        )

    def _why_no_figures(self) -> str:
        if not self.figures:
            return _("Counting your games…")
        return _("Your games could not be read.") if self.some_unreadable else _("No game played yet.")

    def _chosen_games(self, figures: Report) -> tuple[Widget | None, Career]:
        """The choices of kind and of table, if there are any, and the figures of the games chosen."""
        tables = figures.by_table
        size = self._size or next(iter(tables))
        names = {"overall": _("All games"), "full": _("Full"), "short": _("Short"), "assisted": _("Assisted")}
        kinds = {kind: name for kind, name in names.items() if getattr(tables[size], kind).rounds}
        kind = self._kind if self._kind in kinds else "overall"
        sizes = {size: table_size(size) for size in sorted(tables)}
        turners: list[Widget] = []
        if len(kinds) > 2:  # with a single kind, it would show the same games as "All games"
            turners.append(Turner("kind", kinds, kind, self._show_kind))
        if len(sizes) > 1:
            turners.append(Turner("players", sizes, size, self._show_table))
        return Row(*turners) if turners else None, getattr(tables[size], kind)

    def _actions(self) -> list[Action]:
        if self._page == "level":
            return self._level.actions()
        finished = self.figures.finished if self.figures else []
        return [
            Action(
                "past-games", _("Past games"), partial(self._go, to.PastGames(finished)) if finished else None
            )
        ]

    def _turn_to(self, page: PageName) -> None:
        self._page, self._scroll = page, Scroll()

    def _show_kind(self, kind: str) -> None:
        self._kind = kind

    def _show_table(self, size: int) -> None:
        self._size = size
