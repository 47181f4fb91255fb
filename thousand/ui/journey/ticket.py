"""A stop's ticket: its picture, what is new there, its stars and its rules."""

from collections.abc import Sequence
from functools import partial

from thousand.journey.attempt import UNAIDED_STAR, WINNING_STAR, Attempt
from thousand.journey.stop import Stop
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell import to
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.buttons import HEIGHT, Action, button_row
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.dialog import close_button
from thousand.ui.widgets.page import FreeSpace, Page
from thousand.ui.widgets.paper import baize, sheet, star
from thousand.ui.widgets.reading import read_as
from thousand.ui.words.journey import (
    goal_progress,
    goal_text,
    prize_text,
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
_LAMPLIGHT = (255, 226, 164)
_INDOORS = (
    "basket",
    "bouquet",
    "candle",
    "cookie",
    "croissant",
    "hot-beverage",
    "red-apple",
    "teapot",
    "trophy",
)
_DAY, _NIGHT = (186, 220, 240), (24, 36, 78)


def goals_height(canvas: Canvas, texts: Sequence[str], width: float) -> float:
    return sum(canvas.text_height(text, _GOAL, width - 28) + 4 for text in texts)


def draw_goals(canvas: Canvas, column: FreeSpace, texts: Sequence[str], earned: Sequence[bool]) -> None:
    """As one block, in the middle of the column."""
    spare = max(0, column.rest.w - 32 - max(canvas.text_width(text, _GOAL) for text in texts))
    for text, is_earned in zip(texts, earned, strict=True):
        row = column.take(goals_height(canvas, [text], column.rest.w) - 4, 4).inset(spare / 2, 0)
        star(canvas, (row.x + 11, row.y + canvas.line_height(_GOAL) / 2), 11, earned=is_earned)
        with read_as(
            canvas, (_("Star won: {goal}") if is_earned else _("For a star: {goal}")).format(goal=text)
        ):
            canvas.paragraph(text, row.cut_left(28)[1], _GOAL)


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


def draw_scene(canvas: Canvas, box: Box, stop: Stop) -> None:
    """The hosts at their table, between the stop's two emblems: on the table, or seen through a window."""
    edge = box.y + box.h * 0.7
    canvas.fill(box, theme.mixed(stop.felt, _LAMPLIGHT, 0.82), 10)
    size = min(box.h * 0.72, box.w / (len(stop.hosts) * 1.03 + 1.1))
    for index, face in enumerate(stop.hosts):
        across = (index - (len(stop.hosts) - 1) / 2) * size * 1.03
        centre = box.centre[0] + across, edge - size * 0.4
        canvas.portrait(face, "happy", centre, size, theme.SEAT_COLOURS[index + 1], flipped=across > 0)
    table = box.cut_top(edge - box.y)[1]
    canvas.fill(table, stop.felt, 10)
    canvas.fill(table.cut_top(11)[0], stop.felt)
    canvas.fill(table.cut_top(5)[0], theme.WOOD)
    small = size * 0.54
    reach = min(box.w / 2 - 5 - small / 2, size * (len(stop.hosts) * 0.52 + 0.7))
    for side, name in zip((-1, 1), stop.picture, strict=True):
        x = box.centre[0] + side * reach
        if name in _INDOORS:
            canvas.emblem(name, (x, table.centre[1] + 5 - small * 0.36), small * 0.72)
        else:
            window = Box.around((x, (box.y + edge) / 2), small, min(small * 1.15, edge - box.y - 10))
            canvas.fill(window, theme.WOOD, 7)
            canvas.fill(window.inset(3), _NIGHT if "crescent-moon" in stop.picture else _DAY, 5)
            canvas.emblem(name, window.centre, min(window.w, window.h) * 0.72)
    for place in (-1, 0, 1):
        spot = box.centre[0] + place * table.h * 0.3, table.centre[1] + 1 + abs(place) * 1.5
        canvas.card(None, spot, table.h * 0.48, -16 * place)


def draw_prize(canvas: Canvas, row: Box, stop: Stop, text: str, style: theme.Style = ink.SMALL) -> None:
    width = row.h * (0.72 if stop.prize == "back" else 1.3)
    row = Box.around(row.centre, min(row.w, width + 12 + canvas.text_width(text, style)), row.h)
    picture, words = row.cut_left(width, 10)
    if stop.prize == "back":
        canvas.specimen(None, canvas.appearance.pack._replace(back=stop.id), picture.centre, picture.w)
    else:
        baize(canvas, picture.inset(0, row.h * 0.14), stop.felt)
    canvas.caption(text, words, style, "left")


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

    # The picture takes the room that the words leave, and shares it with a host's welcome if there is plenty.
    prize_height = _PRIZE if stop.prize else 0
    spare = rest.h - height(above + below) - goals_height(canvas, goals, rest.w) - prize_height - 34
    quote = [(_(stop.greeting[-1]), ink.HAND)]
    if attempt or spare - height(quote) <= 1.3 * _LEAST_SCENE:
        quote = []
    spare -= height(quote)
    scene = max(_LEAST_SCENE, min(spare, rest.w * 0.56))
    gap = max(0, spare - scene) / 5
    with page.scrolling(scroll, rest) as column:
        draw_scene(canvas, column.take(scene, 8 + gap), stop)
        write(column, quote)
        column.take(gap)
        write(column, above)
        for dash in column.take(20 + 2 * gap).inset(0, 9.5 + gap).columns(24, 5):
            canvas.fill(dash, theme.RULE)
        draw_goals(canvas, column, goals, [goal in stars for goal in range(len(stop.stars))])
        write(column, below)
        if stop.prize:
            draw_prize(canvas, column.take(_PRIZE).inset(0, 1), stop, prize_text(stop))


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
