"""A stop's ticket: its picture, what is new there, its stars and its rules."""

from collections.abc import Sequence
from functools import partial

from thousand.journey.attempt import UNAIDED_STAR, Attempt
from thousand.journey.stop import Stop
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell import to
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.buttons import HEIGHT, Action, button_row
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.dialog import closing
from thousand.ui.widgets.page import Column, Page
from thousand.ui.widgets.paper import sheet
from thousand.ui.widgets.reading import read_as
from thousand.ui.words.journey import (
    goal_progress,
    goal_text,
    prize_text,
    rules_text,
    start_text,
    stop_length,
    stop_number,
)
from thousand.ui.words.language import _

WIDTH = 290
_GOAL = ink.BODY._replace(size=14)
_WOOD = (146, 93, 52)


def draw_star(canvas: Canvas, centre: Point, radius: float, *, earned: bool) -> None:
    """One that is not earned is hollow, so that colour is not all that says so."""
    canvas.star(centre, radius, theme.SEAT_INKS[0] if earned else theme.RULE)
    canvas.star(centre, radius * 0.72, theme.GOLD if earned else theme.LEAF)


def draw_goals(canvas: Canvas, column: Column, texts: Sequence[str], earned: Sequence[bool]) -> None:
    for text, is_earned in zip(texts, earned, strict=True):
        row = column.take(canvas.text_height(text, _GOAL, column.rest.w - 28), 4)
        draw_star(canvas, (row.x + 11, row.y + canvas.line_height(_GOAL) / 2), 11, earned=is_earned)
        with read_as(
            canvas, (_("Star won: {goal}") if is_earned else _("For a star: {goal}")).format(goal=text)
        ):
            canvas.paragraph(text, row.cut_left(28)[1], _GOAL)


def goal_lines(stop: Stop, attempt: Attempt | None = None) -> list[str]:
    """With how far each has come, in a try that is under way or just over."""
    lines = [goal_progress(goal, attempt.game) if attempt else goal_text(goal) for goal in stop.stars]
    form = _("{goal}: help was used") if attempt and attempt.helped else _("{goal}, with no hint or undo")
    lines[UNAIDED_STAR] = form.format(goal=lines[UNAIDED_STAR])
    return lines


def draw_scene(canvas: Canvas, box: Box, stop: Stop) -> None:
    """The hosts, between the stop's two emblems."""
    canvas.fill(box, stop.felt, 10)
    size = min(box.h * 0.8, box.w / (len(stop.hosts) * 0.86 + 1.4))
    for index, face in enumerate(stop.hosts):
        across = (index - (len(stop.hosts) - 1) / 2) * size * 0.86
        centre = box.centre[0] + across, box.centre[1]
        canvas.portrait(face, "happy", centre, size, theme.SEAT_COLOURS[index + 1], flipped=across > 0)
    small = size * 0.56
    canvas.emblem(stop.picture[0], (box.x + 8 + small / 2, box.bottom - 8 - small / 2), small)
    canvas.emblem(stop.picture[1], (box.right - 8 - small / 2, box.y + 8 + small / 2), small * 0.85)


def draw_prize(canvas: Canvas, row: Box, stop: Stop, text: str) -> None:
    picture, words = row.cut_left(row.h * (0.72 if stop.prize == "back" else 1.1), 10)
    if stop.prize == "back":
        canvas.specimen(None, canvas.look.pack._replace(back=stop.id), picture.centre, picture.w)
    else:
        canvas.fill(picture.inset(0, row.h * 0.14), _WOOD, 9)
        canvas.fill(picture.inset(3, row.h * 0.14 + 3), stop.felt, 7)
    canvas.caption(text, words, ink.SMALL, "left")


def draw_ticket(
    page: Page,
    frame: Box,
    scroll: Scroll,
    stop: Stop,
    stars: frozenset[int],
    attempt: Attempt | None,
    rows: Sequence[Sequence[Action]],
    note: str = "",
) -> None:
    canvas = page.canvas
    sheet(canvas, frame)
    number, rest = frame.inset(24, 20).cut_top(canvas.line_height(ink.SMALL))
    name, rest = rest.cut_top(36, 4)
    canvas.label(stop_number(stop), number.inset(18, 0), ink.SMALL, "centre")
    canvas.label(_(stop.name), name, ink.TITLE._replace(size=26), "centre")
    for index, actions in enumerate(reversed(rows)):
        row, rest = rest.cut_bottom(HEIGHT - 6 * bool(index), 7)
        button_row(
            page, row.inset(14 * (not index), 0), actions, style=ink.STRONG._replace(size=15 - 2 * index)
        )

    def write(column: Column, text: str, style: theme.Style, gap: float) -> None:
        canvas.paragraph(text, column.take(canvas.text_height(text, style, rest.w), gap), style, "centre")

    with page.scrolling(scroll, rest) as column:
        draw_scene(canvas, column.take(max(76, min(frame.h * 0.2, rest.h - 270)), 10), stop)
        write(column, _("New here: {what}").format(what=_(stop.new)), ink.STRONG, 2)
        write(column, stop_length(stop), ink.SMALL, 0)
        if any(stop.totals):
            write(column, start_text(stop), ink.SMALL, 0)
        write(column, rules_text(stop.rules), ink.SMALL, 8)
        for dash in column.take(1, 9).columns(24, 5):
            canvas.fill(dash, theme.RULE)
        draw_goals(
            canvas, column, goal_lines(stop, attempt), [star in stars for star in range(len(stop.stars))]
        )
        if note:
            write(column, note, ink.SMALL.inked(theme.CRIMSON), 4)
        if stop.prize:
            draw_prize(canvas, column.take(44), stop, prize_text(stop))


def look_up(go: to.Go, stop: Stop) -> Action:
    return Action("rules", _("Rules"), partial(go, to.Rulebook(stop.rules)))


class Ticket(Dialog):
    """At the table, with the stars as they stand."""

    def __init__(self, go: to.Go, attempt: Attempt) -> None:
        super().__init__()
        self._go = go
        self._attempt = attempt
        self._scroll = Scroll()

    def draw(self, page: Page) -> None:
        attempt, room = self._attempt, page.canvas.box.inset(10)
        page.title = _(attempt.stop.name)
        frame = Box.around(room.centre, WIDTH + 110, min(room.h, 470 + 110 * page.canvas.look.large_text))
        row = [look_up(self._go, attempt.stop), closing(self.close)]
        draw_ticket(page, frame, self._scroll, attempt.stop, attempt.on_course, attempt, [row])
