"""A stop's ticket: its picture, what is new there, its stars and its rules."""

from collections.abc import Sequence
from functools import partial

from thousand.journey.attempt import UNAIDED_STAR, WINNING_STAR, Attempt
from thousand.journey.stop import Stop
from thousand.ui.journey.prize import Prize
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell import to
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.buttons import HEIGHT, Action, button_row
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.dialog import close_button
from thousand.ui.widgets.page import FreeSpace, Page
from thousand.ui.widgets.paper import sheet, star
from thousand.ui.widgets.reading import read_as
from thousand.ui.words.journey import (
    goal_progress,
    goal_text,
    rules_text,
    start_text,
    stop_length_text,
    stop_number,
)
from thousand.ui.words.language import _

WIDTH = 290
_PRIZE = 46
_LEAST_SCENE = 76
_GOAL = ink.NOTE


def goals_height(canvas: Canvas, texts: Sequence[str], width: float) -> float:
    return sum(canvas.text_height(text, _GOAL, width - 28) + 4 for text in texts)


def draw_goals(canvas: Canvas, column: FreeSpace, texts: Sequence[str], earned: Sequence[bool]) -> None:
    """As one block, in the middle of the column."""
    spare = max(0, column.rest.w - 32 - max(canvas.text_width(text, _GOAL) for text in texts))
    for text, is_earned in zip(texts, earned, strict=True):
        row = column.take(goals_height(canvas, [text], column.rest.w) - 4, 4).inset(spare / 2, 0)
        star(canvas, (row.x + 11, row.y + canvas.line_height(_GOAL) / 2), 11, earned=is_earned)
        with read_as(canvas, goal_spoken(text, earned=is_earned)):
            canvas.paragraph(text, row.cut_left(28)[1], _GOAL)


def goal_spoken(line: str, *, earned: bool) -> str:
    return (_("Star won: {goal}") if earned else _("For a star: {goal}")).format(goal=line)


def goal_lines(stop: Stop, attempt: Attempt | None = None) -> list[str]:
    """One line for each star's goal. Given a try, a line tells its progress, and why it may not count."""
    lines = []
    for number, goal in enumerate(stop.stars):
        text = goal_progress(goal, attempt.game) if attempt else goal_text(goal)
        if attempt and number in attempt.on_course and WINNING_STAR not in attempt.on_course:
            text = _("{goal}: counts only with a win").format(goal=text)
        elif number == UNAIDED_STAR and attempt and attempt.helped:
            text = _("{goal}: help was used").format(goal=text)
        elif number == UNAIDED_STAR:
            text = _("{goal}, with no hint or undo").format(goal=text)
        lines.append(text)
    return lines


def _draw_room(canvas: Canvas, box: Box, stop: Stop) -> None:
    """The stop's room, with its hosts."""
    canvas.fill(box, theme.OUTLINE, 3)
    canvas.view_of(stop.id, box.inset(2))
    size = min(52, box.h * 0.5)
    for index, face in enumerate(stop.hosts):
        is_on_the_right = index % 2 == 1
        across = size * (0.6 + index // 2 * 0.9)
        centre = box.right - across if is_on_the_right else box.x + across, box.bottom - size * 0.42
        canvas.portrait(face, "happy", centre, size, theme.SEAT_COLOURS[index + 1], flipped=is_on_the_right)


def _draw_prize(canvas: Canvas, row: Box, prize: Prize) -> None:
    row = Box.around(row.centre, min(row.w, 80 + canvas.text_width(prize.name, ink.SMALL)), row.h)
    picture, words = row.cut_left(66, 10)
    prize.draw_picture(canvas, picture)
    canvas.caption(prize.name, words, ink.SMALL, "left")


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
    """`attempt` is the try under way, if it is opened at the table. `rows` are the rows of buttons."""
    canvas = page.canvas
    sheet(canvas, frame)
    number, rest = frame.inset(24, 20).cut_top(canvas.line_height(ink.SMALL))
    name, rest = rest.cut_top(36, 4)
    canvas.label(stop_number(stop), number.inset(18, 0), ink.SMALL, "centre")
    canvas.label(_(stop.name), name, ink.TITLE, "centre")
    for index, actions in enumerate(reversed(rows)):
        is_main_row = index == 0
        row, rest = rest.cut_bottom(HEIGHT if is_main_row else HEIGHT - 6, 9)
        button_row(page, row.inset(18, 0), actions, style=ink.STRONG if is_main_row else ink.SMALL_STRONG)

    facts = [stop_length_text(stop), rules_text(stop.rules)]
    if any(stop.totals):
        facts.insert(1, start_text(stop))
    above = [(_("New here: {what}").format(what=_(stop.new)), ink.STRONG), ("\n".join(facts), ink.SMALL)]
    below = [(note, ink.SMALL.inked(theme.CRIMSON))] if note else []
    goals = goal_lines(stop, attempt)

    def height(texts: Sequence[tuple[str, theme.Style]]) -> float:
        return sum(canvas.text_height(text, style, rest.w) + 3 for text, style in texts)

    def write(column: FreeSpace, texts: Sequence[tuple[str, theme.Style]]) -> None:
        for text, style in texts:
            canvas.paragraph(text, column.take(height([(text, style)]) - 3, 3), style, "centre")

    # The picture takes the room that the words leave.
    prize = Prize.of(stop)
    prize_height = _PRIZE if prize else 0
    spare = rest.h - height(above + below) - goals_height(canvas, goals, rest.w) - prize_height - 34
    scene = max(_LEAST_SCENE, min(spare, rest.w * 0.66))
    gap = max(0, spare - scene) / 5
    with page.scrolling(scroll, rest) as column:
        _draw_room(canvas, column.take(scene, 10 + gap), stop)
        column.take(gap)
        write(column, above)
        for dash in column.take(20 + 2 * gap).inset(0, 9.5 + gap).columns(24, 5):
            canvas.fill(dash, theme.RULE)
        draw_goals(canvas, column, goals, [goal in stars for goal in range(len(stop.stars))])
        write(column, below)
        if prize:
            _draw_prize(canvas, column.take(_PRIZE).inset(0, 1), prize)


def rules_button(go: to.Go, stop: Stop) -> Action:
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
        frame = Box.around(
            room.centre, WIDTH + 110, min(room.h, 610 if page.canvas.appearance.large_text else 500)
        )
        row = [rules_button(self._go, attempt.stop), close_button(self.close)]
        draw_ticket(page, frame, self._scroll, attempt.stop, attempt.on_course, attempt, [row])
