"""A month of days, each played one with its result."""

from calendar import MONDAY, SUNDAY, Calendar, monthrange
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial

from thousand.storage.day_deals import Deals
from thousand.storage.days import Day
from thousand.ui.intents import Key
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.shell import to
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action, button
from thousand.ui.widgets.controls import Control
from thousand.ui.widgets.page import Page
from thousand.ui.words.dates import date_name
from thousand.ui.words.days import month_name, weekday_names
from thousand.ui.words.language import _

_HEAD = 30
_GAP = 3
_FIGURE = theme.Style(11, bold=True)


def dates_of(month: date) -> list[date]:
    return [month.replace(day=day + 1) for day in range(monthrange(month.year, month.month)[1])]


@dataclass(frozen=True)
class Month:
    first: date
    days: Mapping[date, Day | None]  # None if its file cannot be read
    today: date

    def draw(self, page: Page, box: Box, shown: Day, language: str, go: Go) -> None:
        canvas = page.canvas
        head, rest = box.cut_top(_HEAD + 12)
        canvas.fill(box, theme.LEAF, 8)
        canvas.outline(box, theme.RULE, 8)
        canvas.fill(head, theme.CRIMSON, 8)
        canvas.fill(head.cut_bottom(8)[0], theme.CRIMSON)
        rest = rest.inset(8, 6)
        self._draw_head(page, head.inset(8, 6), lambda month: go(to.Calendar(shown.deals, month)))
        names, weeks = rest.cut_top(canvas.line_height(ink.TAG), 2)
        calendar = Calendar(SUNDAY if language == "ja" else MONDAY)
        for weekday, cell in zip(calendar.iterweekdays(), names.columns(7, _GAP), strict=True):
            canvas.label(weekday_names()[weekday], cell, ink.TAG.inked(theme.FADED_INK), "centre")
        numbers = calendar.monthdayscalendar(self.first.year, self.first.month)  # 0 outside the month
        for week, row in zip(numbers, weeks.rows(len(numbers), _GAP), strict=True):
            for number, cell in zip(week, row.columns(7, _GAP), strict=True):
                if not number:
                    continue
                when = self.first.replace(day=number)
                chosen = when == shown.deals.day
                day = shown if chosen and not shown.deals.extra else self.days[when]
                self._draw_day(page, cell, when, day, go)
                if chosen:
                    canvas.outline(cell, theme.CRIMSON, 6, 2)

    def _draw_head(self, page: Page, box: Box, turn_to: Callable[[date], None]) -> None:
        left, rest = box.cut_left(_HEAD)
        right, name = rest.cut_right(_HEAD)
        last = max(self.days)
        earlier = partial(turn_to, self.first - timedelta(1)) if self.first > date.min else None
        later = partial(turn_to, last + timedelta(1)) if last < date.max else None
        button(
            page,
            left,
            Action(
                "month:less", _("Previous month"), earlier, icon="caret-left", repeats=True, key=Key.PAGE_UP
            ),
        )
        button(
            page,
            right,
            Action("month:more", _("Next month"), later, icon="caret-right", repeats=True, key=Key.PAGE_DOWN),
        )
        page.canvas.label(month_name(self.first), name.inset(4, 0), ink.HEADING.inked(theme.LEAF), "centre")

    def _draw_day(self, page: Page, cell: Box, when: date, day: Day | None, go: Go) -> None:
        canvas, name = page.canvas, f"day:{when}"
        mark, colour = _mark(day)
        if when > self.today and not mark:  # a day once played stays open, wherever the clock is set
            canvas.label(str(when.day), cell.inset(2).rows(2)[0], ink.SMALL, "centre")
            return
        ground = theme.HONEY if day and day.due is None else theme.PAPER
        canvas.fill(cell, theme.TINT if page.controls.hovered == name else ground, 6)
        style = ink.TAG.inked(theme.CRIMSON) if when == self.today else ink.TAG
        figure, below = cell.inset(2).rows(2)
        canvas.label(str(when.day), figure, style._replace(size=13), "centre")
        canvas.label(mark, below, _FIGURE.inked(colour), "centre")
        page.offer(
            Control(
                name,
                cell,
                partial(go, to.Calendar(Deals(when))),
                label=date_name(when),
                value={"?": _("unreadable"), "✓": _("done"), "…": _("begun")}.get(mark, mark),
            )
        )


def _mark(day: Day | None) -> tuple[str, theme.Colour]:
    if day is None:
        return "?", theme.LOSS
    if day.due is None and day.stars:
        return "★" * day.stars, theme.CRIMSON
    return "✓" if day.due is None else "…" if day.begun else "", theme.INK
