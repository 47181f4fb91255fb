"""The person's figures over their finished games."""

from collections.abc import Mapping, Sequence
from functools import partial

from thousand.engine.seats import USUAL_PLAYERS
from thousand.storage.bests import FROM_A_REPLAY, Bests
from thousand.storage.statistics import FORM_GAMES, Career, Figures, Tally
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell import to
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action, choice
from thousand.ui.widgets.chart import Series, line_chart
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.dialog import closing, dialog
from thousand.ui.widgets.page import Column, Page
from thousand.ui.widgets.tabs import tabs
from thousand.ui.words.bests import feat_figure, feat_names
from thousand.ui.words.language import _, ngettext
from thousand.ui.words.names import level_names, preset_names, signed

_FIGURE = theme.Style(26, theme.CRIMSON, bold=True)
_GAP = 8
_LEAST_CHART = 100


class StatisticsDialog(Dialog):
    def __init__(self, go: Go) -> None:
        super().__init__()
        self.figures: Figures | None = None  # until the games have been read
        self._go = go
        self._shown = "overall"
        self._size: int | None = None  # of the table; at first, that of the latest game
        self._scroll = Scroll()

    def draw(self, page: Page) -> None:
        canvas, figures = page.canvas, self.figures
        finished, tables = (figures.finished, figures.by_table) if figures else ([], {})
        show_past = partial(self._go, to.PastGames(finished)) if finished else None
        level = Action("level", _("Your level"), partial(self._go, "level"))
        actions = [level, Action("past-games", _("Past games"), show_past), closing(self.close)]
        body = dialog(page, _("Statistics"), 860, 170 if figures and not tables else 560, actions)
        kinds = {"overall": _("All games"), "full": _("Full"), "short": _("Short"), "assisted": _("Assisted")}
        body = tabs(page, body, "kind", kinds, self._shown, self._show)
        size = self._size or next(iter(tables), USUAL_PLAYERS)
        if tables.keys() - {USUAL_PLAYERS}:
            row, body = body.cut_top(canvas.line_height(ink.STRONG) + 10, _GAP)
            sizes = {
                n: ngettext("{count} player", "{count} players", n).format(count=n) for n in sorted(tables)
            }
            choice(page, row, "players", sizes, size, self._show_table, _("Players"))
        career: Career | None = getattr(tables[size], self._shown) if tables else None
        if not (figures and career and career.games.played):
            text = _("No finished game of this kind yet.") if figures else _("Counting your games…")
            canvas.label(text, body, ink.BODY.inked(theme.FADED_INK), "centre")
            return
        with page.scrolling(self._scroll, body) as column:
            _draw_headline(canvas, column, career)
            _draw_bests(canvas, column, career.bests, figures.whole)
            _draw_tables(canvas, column, career)
            _draw_form(canvas, column, career)

    def _show(self, kind: str) -> None:
        self._shown = kind

    def _show_table(self, size: int) -> None:
        self._size = size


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


def _draw_bests(canvas: Canvas, column: Column, bests: Bests, whole: bool) -> None:
    names = feat_names()
    del names["quickest" if "quickest_short" in bests and "quickest" not in bests else "quickest_short"]
    across, line = 3 if canvas.look.large_text else len(names), canvas.line_height(ink.HEADING)
    width = column.window.w / across - 4 * _GAP
    words = max(canvas.text_height(name, ink.SMALL, width) for name in names.values())
    boxes = _grid(column, len(names), across, line + words + 12)
    for (feat, name), tile in zip(names.items(), boxes, strict=True):
        figure = feat_figure(feat, bests[feat]) if feat in bests else "—"
        canvas.outline(tile, theme.BRASS, 8)
        top, bottom = tile.inset(8, 5).cut_top(line)
        canvas.label(figure if whole or feat not in FROM_A_REPLAY else "…", top, ink.HEADING, "centre")
        canvas.caption(name, bottom, ink.SMALL)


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
