"""The person's figures over their finished games."""

from collections.abc import Mapping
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
from thousand.ui.widgets.chart import FEWEST_POINTS, Series, line_chart
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.dialog import closing, dialog
from thousand.ui.widgets.page import Column, Page
from thousand.ui.widgets.paper import heading, meter, rule
from thousand.ui.widgets.reading import read_as
from thousand.ui.widgets.tabs import tabs
from thousand.ui.words.bests import feat_figure, feat_names
from thousand.ui.words.language import _, ngettext
from thousand.ui.words.names import level_names, preset_names, signed

_MEDAL = 62
_GAP = 8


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
        body = dialog(page, _("Statistics"), 860, 210 if figures and not tables else 560, actions)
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
            cup, words = Box.around(body.centre, body.w, 116).cut_top(80)
            canvas.emblem("trophy", cup.centre, 72)
            canvas.tint(Box.around(cup.centre, 76, 76), theme.PAPER, 0, 130)  # still to be won
            canvas.label(text, words, ink.BODY.inked(theme.FADED_INK), "centre")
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
    (won, figure), *others = tiles.items()
    line = canvas.line_height(ink.BODY) + 4
    left, right = column.take(line * len(others) + 4, _GAP).columns(2, 24)
    cup, words = left.inset(left.w * 0.1, 0).cut_left(80, 8)
    canvas.emblem("trophy", cup.centre, 72)
    top, bottom = Box.around(words.centre, words.w, 48 + line).cut_top(48)
    with read_as(canvas, f"{won}: {figure}"):
        canvas.label(figure, top, ink.TITLE._replace(size=42), "centre")
        canvas.label(won, bottom, ink.BODY, "centre")
    for (caption, figure), row in zip(others, right.rows(len(others)), strict=True):
        written, name = row.cut_right(canvas.text_width(figure, ink.HAND) + 4, 6)
        canvas.label(caption, name, ink.BODY)
        canvas.label(figure, written, ink.HAND, "right")
        rule(canvas, row)


def _draw_bests(canvas: Canvas, column: Column, bests: Bests, whole: bool) -> None:
    """A medal for each record, which stays blank until there is one."""
    names = feat_names()
    del names["quickest" if "quickest_short" in bests and "quickest" not in bests else "quickest_short"]
    for feat in (
        names.keys() & bests.keys() & {"quickest", "quickest_short"}
    ):  # a medal has no room for "rounds"
        names[feat] += f": {feat_figure(feat, bests[feat])}"
    across = 3 if canvas.look.large_text else len(names)
    width = column.window.w / across - 2 * _GAP
    words = max(canvas.text_height(name, ink.SMALL, width) for name in names.values())
    column.rest = heading(canvas, column.rest, _("Your records"))
    boxes = _grid(column, len(names), across, _MEDAL + 14 + words)
    for (feat, name), cell in zip(names.items(), boxes, strict=True):
        top, bottom = cell.cut_top(_MEDAL, 12)
        medal, (x, y) = Box.around(top.centre, _MEDAL, _MEDAL), top.centre
        if feat in bests:
            for side in (-1, 1):
                tail = ((2, 10), (18, 6), (28, 36), (18, 33), (13, 42))
                canvas.line([(x + side * out, y + down) for out, down in tail], theme.CRIMSON, 0)
        canvas.fill(medal, theme.GOLD if feat in bests else theme.TINT, _MEDAL)
        canvas.fill(medal.inset(4), theme.HONEY if feat in bests else theme.PAPER, _MEDAL)
        figure = str(bests[feat]) if feat in bests else "—"
        shown = figure if whole or feat not in FROM_A_REPLAY else "…"
        with read_as(canvas, (name if shown in name else f"{name}: {shown}") * shown.isdecimal()):
            canvas.label(shown, medal.inset(6), ink.HEADING.inked(theme.INK), "centre")
            canvas.paragraph(name, bottom, ink.SMALL, "centre")


def _draw_tables(canvas: Canvas, column: Column, career: Career) -> None:
    tables = {
        _("Won, by level"): {level_names()[level]: tally for level, tally in career.by_level.items()},
        _("Won, by rules"): {preset_names()[preset]: tally for preset, tally in career.by_rules.items()},
        _("Contracts made"): {
            f"{low}–{high}" if high else f"{low}+": tally for (low, high), tally in career.contracts.items()
        },
    }
    tables = {
        title: {name: tally for name, tally in rows.items() if tally.played} for title, rows in tables.items()
    }
    line = canvas.line_height(ink.SMALL) + 10
    height = canvas.line_height(ink.STRONG) + 4 + line * max(map(len, tables.values()))
    boxes = _grid(column, len(tables), 2 if canvas.look.large_text else 3, height)
    for (title, tallies), box in zip(tables.items(), boxes, strict=True):
        _draw_tallies(canvas, heading(canvas, box.inset(6, 0), title, ink.STRONG), tallies, line)


def _draw_tallies(canvas: Canvas, box: Box, tallies: Mapping[str, Tally], line: float) -> None:
    for name, tally in tallies.items():
        row, box = box.cut_top(line)
        bar, words = row.cut_top(line - 4)[0].cut_bottom(4, 2)
        count = f"{tally.won} / {tally.played}"
        figure, words = words.cut_right(canvas.text_width(count, ink.SMALL), 6)
        canvas.label(name, words, ink.SMALL.inked(theme.INK))
        canvas.label(count, figure, ink.SMALL, "right")
        meter(canvas, bar, tally.rate or 0)


def _draw_form(canvas: Canvas, column: Column, career: Career) -> None:
    form = [100 * point.rate for point in career.chart]
    if len(form) >= FEWEST_POINTS:
        caption = _("Share won of the last {count} games, over time").format(count=FORM_GAMES)
        series = [Series(f"{form[-1]:.0f}%", form, theme.CRIMSON)]
        with read_as(canvas, f"{caption}: {series[0].name}"):
            column.rest = heading(canvas, column.rest, caption, ink.STRONG)
        line_chart(canvas, column.take(90), series, {0: "0%", 50: "50%", 100: "100%"})
