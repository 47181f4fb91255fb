"""The person's finished games: what they have won stands on shelves, and the rest is written on the pad."""

from collections.abc import Mapping
from functools import partial

from thousand.storage.statistics import Career, Report, Statistics, Tally
from thousand.ui.career.showcase import FORM_GAMES, draw_showcase
from thousand.ui.career.turner import turner
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell import to
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import HEIGHT, Action, button
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.dialog import close_button, draw_sheet
from thousand.ui.widgets.pad import BLUE_RULE, leaf
from thousand.ui.widgets.page import FreeSpace, Page
from thousand.ui.widgets.reading import read_as
from thousand.ui.words.language import _
from thousand.ui.words.names import level_names, preset_names, signed, table_size

_ENTRY = ink.NOTE
_HEADING = ink.NOTE._replace(bold=True, colour=theme.CRIMSON)
_TALLY_LINE, _IN_A_LINE = 42, 5


class StatisticsDialog(Dialog):
    def __init__(self, go: Go) -> None:
        super().__init__()
        self.figures: Report | None = None  # until the games have been read
        self.some_unreadable = False
        self._go = go
        self._kind = "overall"
        self._size: int | None = None  # of the table; at first, that of the latest game
        self._shows_chart = False
        self._scroll = Scroll()

    def draw(self, page: Page) -> None:
        canvas, figures, room = page.canvas, self.figures, page.canvas.box.inset(10)
        finished, tables = (figures.finished, figures.by_table) if figures else ([], {})
        both = Box.around(room.centre, min(room.w, 920), min(room.h, 600))
        pad, frame = both.cut_right(both.w * 0.31, 14)
        show_past = partial(self._go, to.PastGames(finished)) if finished else None
        level = Action("level", _("Your level"), partial(self._go, "level"))
        actions = [level, Action("past-games", _("Past games"), show_past), close_button(self.close)]
        if not (figures and tables):
            body = draw_sheet(page, Box.around(both.centre, frame.w, frame.h), _("Statistics"), actions)
            if not figures:
                note = _("Counting your games…")
            elif self.some_unreadable:
                note = _("Your games could not be read.")
            else:
                note = _("No finished game yet.")
            draw_showcase(canvas, body, None, whole=True, note=note)
            return
        body, career = self._choose(page, draw_sheet(page, frame, _("Statistics"), actions), tables)
        draw_showcase(canvas, body, career, whole=figures.whole)
        self._draw_pad(page, pad.inset(0, 14), career)

    def _choose(self, page: Page, body: Box, tables: Mapping[int, Statistics]) -> tuple[Box, Career]:
        """Draw the choices of kind and table, if any. Returns the rest of the body, and the chosen games."""
        size = self._size or next(iter(tables))
        names = {"overall": _("All games"), "full": _("Full"), "short": _("Short"), "assisted": _("Assisted")}
        kinds = {kind: name for kind, name in names.items() if getattr(tables[size], kind).games.played}
        kind = self._kind if self._kind in kinds else "overall"
        sizes = {size: table_size(size) for size in sorted(tables)}
        turners = []
        if len(kinds) > 2:  # with a single kind, it would show the same games as "All games"
            turners.append(partial(turner, name="kind", labels=kinds, shown=kind, show=self._show_kind))
        if len(sizes) > 1:
            turners.append(partial(turner, name="players", labels=sizes, shown=size, show=self._show_table))
        if turners:
            row, body = body.cut_top(30, 8)
            for draw, box in zip(turners, row.columns(len(turners), 10), strict=True):
                draw(page, box)
        return body, getattr(tables[size], kind)

    def _draw_pad(self, page: Page, box: Box, career: Career) -> None:
        # With fewer games, the row of cards on the shelf already shows them all.
        charted = len(career.chart) > FORM_GAMES
        body = leaf(page.canvas, box, _("Your figures"))
        if charted:
            foot, body = body.cut_bottom(HEIGHT + 14)
            turn = Action("chart", _("Chart"), self._turn, on=self._shows_chart, role="switch", repeats=True)
            button(page, Box.around(foot.centre, foot.w * 0.7, HEIGHT - 6), turn)
        if charted and self._shows_chart:
            _draw_tally(page.canvas, body.inset(12), career)
            return
        with page.scrolling(self._scroll, body.inset(18, 4), theme.LEAF) as column:
            for title, entries in _entries(career).items():
                if title:
                    _write(page.canvas, column, title, "", _HEADING)
                for name, figure in entries.items():
                    _write(page.canvas, column, name, figure, _ENTRY)

    def _show_kind(self, kind: str) -> None:
        self._kind = kind

    def _show_table(self, size: int) -> None:
        self._size = size

    def _turn(self) -> None:
        self._shows_chart = not self._shows_chart


def _entries(career: Career) -> dict[str, dict[str, str]]:
    """The lines of the pad, under their headings."""

    def average(points: float | None) -> str:
        return "—" if points is None else signed(round(points))

    def shares(tallies: Mapping[str, Tally]) -> dict[str, str]:
        return {name: f"{tally.won} / {tally.played}" for name, tally in tallies.items() if tally.played}

    contracts = {
        f"{low}–{high}" if high else f"{low}+": made for (low, high), made in career.contracts.items()
    }
    entries = {
        "": {
            _("Streak (best)"): f"{career.streak} ({career.best_streak})",
            _("Average as declarer"): average(career.as_declarer),
            _("Average as defender"): average(career.as_defender),
        },
        _("Won, by level"): shares({level_names()[level]: won for level, won in career.by_level.items()}),
        _("Won, by rules"): shares({preset_names()[preset]: won for preset, won in career.by_rules.items()}),
        _("Contracts made"): shares(contracts),
    }
    return {title: lines for title, lines in entries.items() if lines}


def _write(canvas: Canvas, column: FreeSpace, name: str, figure: str, style: theme.Style) -> None:
    """One ruled line: printed words, and a figure in ink."""
    row = column.take(canvas.line_height(ink.HAND) + 7)
    written, printed = row.cut_right(canvas.text_width(figure, ink.HAND) + 2, 4)
    with read_as(canvas, f"{name}: {figure}" if figure else name):
        canvas.caption(name, printed.inset(0, 1), style, "left")
        canvas.label(figure, written, ink.HAND, "right")
    canvas.fill(row.cut_bottom(1)[0], BLUE_RULE)


def _draw_tally(canvas: Canvas, box: Box, career: Career) -> None:
    """As many of the latest games as the leaf has lines for: a crown for a win, and a dash for a loss."""
    rest = canvas.paragraph(_("Game by game"), box, _HEADING, "centre")
    lines = rest.rows(int(rest.h // _TALLY_LINE))
    games = career.chart[-len(lines) * _IN_A_LINE :]
    for line in lines:
        canvas.fill(line.cut_bottom(1)[0], BLUE_RULE)
    for game, cell in zip(games, (cell for line in lines for cell in line.columns(_IN_A_LINE)), strict=False):
        if game.won:
            canvas.emblem("crown", cell.centre, 30)
        else:
            canvas.fill(Box.around(cell.centre, 14, 2.4), theme.PEN, 1)
