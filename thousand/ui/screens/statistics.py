"""The person's figures over their finished games."""

from collections.abc import Mapping, Sequence

from thousand.storage.statistics import FORM_GAMES, Figures, Tally, statistics
from thousand.storage.summary import Summary
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell.navigator import Navigator
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.buttons import Action, choice
from thousand.ui.widgets.chart import Series, line_chart
from thousand.ui.widgets.dialog import closing, dialog
from thousand.ui.widgets.page import Page
from thousand.ui.words.language import _
from thousand.ui.words.names import level_names, preset_names, signed


class StatisticsDialog(Dialog):
    def __init__(self, go: Navigator, summaries: Sequence[Summary]) -> None:
        super().__init__()
        self._go = go
        self._summaries = [summary for summary in summaries if not summary.given_up]
        self._statistics = statistics(summaries)
        self._shown = "overall"

    def draw(self, page: Page) -> None:
        past = Action("past-games", _("Past games"), self._show_past_games if self._summaries else None)
        tabs, body = dialog(page, _("Statistics"), 800, 450, [past, closing(self.close)]).cut_top(32, 10)
        kinds = {"overall": _("All games"), "full": _("Full"), "short": _("Short"), "assisted": _("Assisted")}
        choice(page, tabs, "kind", kinds, self._shown, self._show)
        figures: Figures = getattr(self._statistics, self._shown)
        if not figures.games.played:
            page.canvas.label(
                _("No finished game of this kind yet."), body, theme.BODY.inked(theme.MUTED), "centre"
            )
            return
        headline, body = body.cut_top(66, 8)
        tables, chart = body.cut_top(156, 8)
        _draw_headline(page.canvas, headline, figures)
        levels, rules, contracts = tables.columns(3, 8)
        by_level = {level_names()[level]: tally for level, tally in figures.by_level.items()}
        by_rules = {preset_names()[preset]: tally for preset, tally in figures.by_rules.items()}
        by_size = {
            f"{low}–{high}" if high else f"{low}+": tally for (low, high), tally in figures.contracts.items()
        }
        _draw_tallies(page.canvas, levels, _("Won, by level"), by_level)
        _draw_tallies(page.canvas, rules, _("Won, by rules"), by_rules)
        _draw_tallies(page.canvas, contracts, _("Contracts made"), by_size)
        caption, chart = chart.cut_top(22)
        page.canvas.label(
            _("Share won of the last {count} games, over time").format(count=FORM_GAMES), caption, theme.SMALL
        )
        form = [100 * point.rate for point in figures.chart]
        line_chart(
            page.canvas,
            chart,
            [Series(f"{form[-1]:.0f}%", form, theme.GOLD)],
            {0: "0%", 50: "50%", 100: "100%"},
        )

    def _show(self, kind: str) -> None:
        self._shown = kind

    def _show_past_games(self) -> None:
        self._go.past_games(self._summaries)


def _draw_headline(canvas: Canvas, box: Box, figures: Figures) -> None:
    def average(points: float | None) -> str:
        return "—" if points is None else signed(round(points))

    tiles = {
        _("Games won"): f"{figures.games.won} / {figures.games.played}",
        _("Streak (best)"): f"{figures.streak} ({figures.best_streak})",
        _("Average as declarer"): average(figures.as_declarer),
        _("Average as defender"): average(figures.as_defender),
    }
    for (caption, figure), tile in zip(tiles.items(), box.columns(len(tiles), 8), strict=True):
        canvas.fill(tile, theme.WELL, 8)
        top, bottom = tile.inset(8, 6).cut_top(32)
        canvas.label(figure, top, theme.Style(22, theme.GOLD, bold=True), "centre")
        canvas.label(caption, bottom, theme.SMALL, "centre")


def _draw_tallies(canvas: Canvas, box: Box, title: str, tallies: Mapping[str, Tally]) -> None:
    canvas.fill(box, theme.WELL, 8)
    heading, *rows = box.inset(12, 8).rows(6)
    canvas.label(title, heading, theme.STRONG)
    for (name, tally), row in zip(tallies.items(), rows, strict=False):
        rate, row = row.cut_right(42, 4)
        count, label = row.cut_right(72, 4)
        canvas.label(name, label, theme.SMALL)
        canvas.label(
            f"{tally.won} / {tally.played}", count, theme.SMALL.inked(theme.CREAM), "right", may_cut=True
        )
        canvas.label(
            "—" if tally.rate is None else f"{tally.rate:.0%}", rate, theme.SMALL.inked(theme.GOLD), "right"
        )
