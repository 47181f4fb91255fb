"""A month of days, each played one with its result."""

from calendar import MONDAY, SUNDAY, Calendar, monthrange
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial

from thousand.storage.day_deals import Deals
from thousand.storage.days import Day
from thousand.ui.intents import Key
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell import to
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.containers import Column, Row
from thousand.ui.widgets.inputs import Button, Clickable
from thousand.ui.widgets.tree import GAP, SMALL_GAP, Label, Widget, space
from thousand.ui.widgets.wrappers import Panel, Sized, Spoken, Steady
from thousand.ui.words.dates import date_name
from thousand.ui.words.days import month_name, weekday_names
from thousand.ui.words.language import _

_ARROW = 30
_WEEKS_HEIGHT = 290  # however many there are, so that the arrows stay where they are
_CELL_GAP = 3
_WIDTH = 300


def dates_of(month: date) -> list[date]:
    return [month.replace(day=day + 1) for day in range(monthrange(month.year, month.month)[1])]


@dataclass(frozen=True)
class Month:
    first: date
    days: Mapping[date, Day | None]  # None if its file cannot be read
    today: date


def calendar(month: Month, shown: Day, language: str, go: Go, hovered: str | None) -> Widget:
    """`shown` is the day that is open beside the calendar, and may be further on than its file."""
    grid = Calendar(SUNDAY if language == "ja" else MONDAY)
    weeks = grid.monthdayscalendar(month.first.year, month.first.month)  # with 0 outside the month
    height = (_WEEKS_HEIGHT + _CELL_GAP) / len(weeks) - _CELL_GAP

    def cell(number: int) -> Widget:
        if not number:
            return space(height=height)
        return Steady(
            _day(month, month.first.replace(day=number), shown, go, hovered), [space(height=height)]
        )

    names = (
        Label(weekday_names()[day], ink.TAG.inked(theme.FADED_INK), "centre") for day in grid.iterweekdays()
    )
    days = Column(
        Row(*names, gap=_CELL_GAP), *(Row(*map(cell, week), gap=_CELL_GAP) for week in weeks), gap=_CELL_GAP
    )
    whole = Panel(
        Column(_head(month, shown.deals, go), Panel(days, (GAP, GAP)), gap=0, at_top=True), (0, 0), _draw_leaf
    )
    return Spoken(Sized(whole, _WIDTH, grows_with_text=False), month_name(month.first))


def _head(month: Month, deals: Deals, go: Go) -> Widget:
    first, last = month.first, max(month.days)
    earlier = partial(go, to.Calendar(deals, first - timedelta(1))) if first > date.min else None
    later = partial(go, to.Calendar(deals, last + timedelta(1))) if last < date.max else None
    back = Action(
        "month:less", _("Previous month"), earlier, icon="caret-left", repeats=True, key=Key.PAGE_UP
    )
    on = Action("month:more", _("Next month"), later, icon="caret-right", repeats=True, key=Key.PAGE_DOWN)
    name = Label(month_name(first), ink.HEADING.inked(theme.LEAF), "centre")
    return Panel(Row(Button(back, _ARROW), name, Button(on, _ARROW), gap=SMALL_GAP), (GAP, 6), _draw_binding)


def _day(month: Month, when: date, shown: Day, go: Go, hovered: str | None) -> Widget:
    id, chosen = f"day:{when}", when == shown.deals.day
    day = shown if chosen and not shown.deals.extra else month.days[when]
    mark, colour = _mark(day)
    if when > month.today and not mark:  # a day once played stays open, wherever the clock is set
        return Column(Label(str(when.day), ink.SMALL, "centre"), Label("", ink.TAG), gap=0)

    def paint(canvas: Canvas, box: Box) -> None:
        ground = theme.HONEY if day and day.due is None else theme.PAPER
        canvas.fill(box, theme.TINT if hovered == id else ground, radius=6)
        if chosen:
            canvas.outline(box, theme.CRIMSON, radius=6, width=2)

    figure = ink.SMALL_STRONG.inked(theme.CRIMSON if when == month.today else theme.INK)
    words = Column(
        Label(str(when.day), figure, "centre"), Label(mark, ink.TAG.inked(colour), "centre"), gap=0
    )
    state = {"?": _("unreadable"), "✓": _("done"), "…": _("begun")}.get(mark, mark)
    action = Action(
        id, date_name(when), partial(go, to.Calendar(Deals(when))), value=state, group=_("Calendar")
    )
    return Clickable(Panel(words, (2, 0), paint), action)


def _draw_leaf(canvas: Canvas, box: Box) -> None:
    canvas.fill(box, theme.LEAF, radius=8)
    canvas.outline(box, theme.RULE, radius=8)


def _draw_binding(canvas: Canvas, box: Box) -> None:
    """Round at the top only."""
    canvas.fill(box, theme.CRIMSON, radius=8)
    canvas.fill(box.cut_bottom(8)[0], theme.CRIMSON)


def _mark(day: Day | None) -> tuple[str, theme.Colour]:
    if day is None:
        return "?", theme.LOSS
    if day.due is None and day.stars:
        return "★" * day.stars, theme.CRIMSON
    if day.due is None:
        return "✓", theme.INK
    return "…" if day.begun else "", theme.INK
