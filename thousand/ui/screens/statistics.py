"""The person's figures over their finished games."""

from collections.abc import Mapping, Sequence
from functools import partial

from thousand.storage.statistics import FORM_GAMES, Career, Tally, statistics
from thousand.storage.summary import Summary
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell import to
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.chart import Series, line_chart
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.dialog import closing, dialog
from thousand.ui.widgets.page import Column, Page
from thousand.ui.widgets.tabs import tabs
from thousand.ui.words.language import _
from thousand.ui.words.names import level_names, preset_names, signed

_FIGURE = theme.Style(26, theme.CRIMSON, bold=True)
_GAP = 8
_LEAST_CHART = 100


class StatisticsDialog(Dialog):
    def __init__(self, go: Go, summaries: Sequence[Summary]) -> None:
        super().__init__()
        self._go = go
        self._finished = [summary for summary in summaries if not summary.given_up]
        self._statistics = statistics(summaries)
        self._shown = "overall"
        self._scroll = Scroll()

    def draw(self, page: Page) -> None:
        canvas = page.canvas
        past = Action("past-games", _("Past games"), self._show_past_games if self._finished else None)
        height = 500 if self._statistics.overall.games.played else 170
        level = Action("level", _("Your level"), partial(self._go, "level"))
        body = dialog(page, _("Statistics"), 860, height, [level, past, closing(self.close)])
        kinds = {"overall": _("All games"), "full": _("Full"), "short": _("Short"), "assisted": _("Assisted")}
        body = tabs(page, body, "kind", kinds, self._shown, self._show)
        career: Career = getattr(self._statistics, self._shown)
        if not career.games.played:
            canvas.label(
                _("No finished game of this kind yet."), body, ink.BODY.inked(theme.FADED_INK), "centre"
            )
            return
        with page.scrolling(self._scroll, body) as column:
            _draw_headline(canvas, column, career)
            _draw_tables(canvas, column, career)
            _draw_form(canvas, column, career)

    def _show(self, kind: str) -> None:
        self._shown = kind

    def _show_past_games(self) -> None:
        self._go(to.PastGames(self._finished))


def _grid(column: Column, count: int, across: int, height: float) -> list[Box]:
    rows = [column.take(height, _GAP) for _ in range(0, count, across)]
    return [cell for row in rows for cell in row.columns(across, _GAP)][:count]


def _draw_headline(canvas: Canvas, column: Column, career: Career) -> None:
    def average(points: float | None) -> str:
        return "—" if points is None else signed(round(points))

    tiles = {
        _("Games won"): f"{career.games.won} / {career.games.played}",
        _("Streak (best)"): f"{career.streak} ({career.best_streak})",
        _("Average as declarer"): average(career.as_declarer),
        _("Average as defender"): average(career.as_defender),
    }
    line = canvas.line_height(ink.SMALL)
    height = canvas.line_height(_FIGURE) + line + 10
    boxes = _grid(column, len(tiles), 2 if canvas.look.large_text else 4, height)
    for (caption, figure), tile in zip(tiles.items(), boxes, strict=True):
        canvas.fill(tile, theme.TINT, 8)
        bottom, top = tile.inset(8, 6).cut_bottom(line)
        canvas.label(figure, top, _FIGURE, "centre")
        canvas.label(caption, bottom, ink.SMALL, "centre")


def _draw_tables(canvas: Canvas, column: Column, career: Career) -> None:
    tables = {
        _("Won, by level"): {level_names()[level]: tally for level, tally in career.by_level.items()},
        _("Won, by rules"): {preset_names()[preset]: tally for preset, tally in career.by_rules.items()},
        _("Contracts made"): {
            f"{low}–{high}" if high else f"{low}+": tally for (low, high), tally in career.contracts.items()
        },
    }
    lines = 1 + max(map(len, tables.values()))
    height = lines * (canvas.line_height(ink.SMALL) + 4) + 16
    boxes = _grid(column, len(tables), 2 if canvas.look.large_text else 3, height)
    for (title, tallies), box in zip(tables.items(), boxes, strict=True):
        canvas.fill(box, theme.TINT, 8)
        heading, *rows = box.inset(12, 8).rows(lines)
        canvas.label(title, heading, ink.STRONG)
        _draw_tallies(canvas, rows, tallies)


def _draw_tallies(canvas: Canvas, rows: Sequence[Box], tallies: Mapping[str, Tally]) -> None:
    for (name, tally), row in zip(tallies.items(), rows, strict=False):
        if tally.rate is None:
            canvas.label("—", row, ink.SMALL, "right")
        else:
            rate, row = row.cut_right(canvas.text_width("100%", ink.SMALL), 6)
            canvas.label(f"{tally.rate:.0%}", rate, ink.SMALL.inked(theme.CRIMSON), "right")
            text = f"{tally.won}/{tally.played}"
            count, row = row.cut_right(canvas.text_width(text, ink.SMALL), 6)
            canvas.label(text, count, ink.SMALL.inked(theme.INK), "right")
        canvas.label(name, row, ink.SMALL)


def _draw_form(canvas: Canvas, column: Column, career: Career) -> None:
    caption = _("Share won of the last {count} games, over time").format(count=FORM_GAMES)
    canvas.label(caption, column.take(canvas.line_height(ink.SMALL), 4), ink.SMALL)
    form = [100 * point.rate for point in career.chart]
    room = column.window.bottom - column.rest.y
    chart = column.take(150 if canvas.look.large_text else max(_LEAST_CHART, room))
    line_chart(
        canvas, chart, [Series(f"{form[-1]:.0f}%", form, theme.CRIMSON)], {0: "0%", 50: "50%", 100: "100%"}
    )
