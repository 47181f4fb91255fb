"""The map: a railway that winds up through the country, from the first stop to the last."""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from thousand.journey.stop import Stop
from thousand.journey.stops import STOPS
from thousand.storage.journey import Journey
from thousand.ui.journey.country import draw_country
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import star
from thousand.ui.words.journey import stars_text
from thousand.ui.words.language import _

_ACROSS = 4
_NAME = ink.SMALL_HEADING
_LENGTH = 5  # sleepers under one piece of rail: a whole bend would be a large and nearly empty picture
_STEPS = 7  # sleepers from one stop to the next


def draw_railway(
    page: Page, box: Box, journey: Journey, chosen: Stop, face: str, choose: Callable[[Stop], None]
) -> None:
    canvas = page.canvas
    rows = box.rows(math.ceil(len(STOPS) / _ACROSS))[::-1]
    size = min(box.w / _ACROSS * 0.56, rows[0].h * 0.46)
    spots = [_spot(rows[index // _ACROSS], index, size) for index in range(len(STOPS))]
    draw_country(canvas, box)
    for index, (start, end) in enumerate(pairwise(spots)):
        row, column = divmod(index, _ACROSS)
        outwards = -1 if row % 2 else 1
        turn = outwards * size * 0.82 if column == _ACROSS - 1 else 0
        _draw_track(
            canvas,
            start,
            end,
            turn,
            travelled=journey.is_open(STOPS[index + 1]) and journey.is_open(STOPS[index]),
        )
    for index, (stop, spot) in enumerate(zip(STOPS, spots, strict=True)):
        disc = Box.around(spot, size, size)
        visit, is_open = journey.visit(stop), journey.is_open(stop)
        state = stars_text(len(visit.stars), len(stop.stars)) if is_open else _("Not open yet")
        action = Action(
            f"stop:{stop.id}",
            _(stop.name),
            partial(choose, stop),
            role="option",
            on=stop is chosen,
            value=state,
        )
        _draw_disc(
            canvas, disc, stop, is_open=is_open, lit=stop is chosen or page.controls.hovered == action.id
        )
        name = Box.around((spot[0], disc.bottom + 16), box.w / _ACROSS * 0.94 - 14, 32)
        if index and not index % _ACROSS:  # the bend comes up on its outer side
            name = name.moved(math.copysign(8, box.centre[0] - spot[0]), 0)
        canvas.caption(_(stop.name), name, _NAME.inked(theme.CRIMSON if stop is chosen else theme.INK))
        if visit.tries:
            _draw_stars(canvas, disc, visit.stars)
        page.offer(action.control(disc.joined(name)))
    x, y = spots[STOPS.index(journey.current)]
    canvas.portrait(face, "happy", (x + size * 0.56, y - size * 0.3), size * 0.52, theme.GOLD)


def _draw_stars(canvas: Canvas, disc: Box, earned: frozenset[int]) -> None:
    """In a small arch above a stop."""
    for goal, (across, up) in enumerate(((-19, 9), (0, 14), (19, 9))):
        star(canvas, (disc.centre[0] + across, disc.y - up), radius=10, earned=goal in earned)


def _spot(row: Box, index: int, size: float) -> Point:
    """Where a stop lies. The line runs to the right in one row and back in the next, with a slight wobble."""
    place = index % _ACROSS if index // _ACROSS % 2 == 0 else _ACROSS - 1 - index % _ACROSS
    cell = row.inset(size * 0.22, 0).columns(_ACROSS)[place]
    return cell.centre[0], cell.centre[1] + size * 0.13 * math.sin(index * 2.3)


def _draw_track(canvas: Canvas, start: Point, end: Point, turn: float, *, travelled: bool) -> None:
    """`turn` is how far it swings out, on the way up to the next row."""
    steps, colour = _STEPS * (2 if turn else 1) * 2, theme.INK if travelled else theme.BRASS

    def at(share: float) -> Point:
        eased = (1 - math.cos(share * math.pi)) / 2
        x = start[0] + (end[0] - start[0]) * share + turn * math.sin(share * math.pi)
        return x, start[1] + (end[1] - start[1]) * eased

    points = [at(step / steps) for step in range(steps + 1)]
    rails: tuple[list[Point], list[Point]] = [], []
    for (x, y), (next_x, next_y) in pairwise(points):
        length = math.hypot(next_x - x, next_y - y)
        across, down = (y - next_y) / length, (next_x - x) / length
        canvas.line([(x - 6 * across, y - 6 * down), (x + 6 * across, y + 6 * down)], theme.RULE, 2)
        for rail, side in zip(rails, (-3, 3), strict=True):
            rail.append((x + side * across, y + side * down))
    for rail in rails:
        for first in range(0, len(rail) - 1, _LENGTH):
            canvas.line(rail[first : first + _LENGTH + 1], colour, 1.4)


def _draw_disc(canvas: Canvas, disc: Box, stop: Stop, *, is_open: bool, lit: bool) -> None:
    radius = disc.w / 2
    canvas.shadow(disc.inset(1), radius)
    canvas.fill(disc, theme.CRIMSON if lit else theme.BRASS if is_open else theme.RULE, radius)
    canvas.fill(disc.inset(3.5 if lit else 2), theme.LEAF, radius)
    canvas.emblem(stop.picture[0], disc.centre, disc.w * 0.62)
    if not is_open:
        canvas.tint(disc.inset(4), theme.PAPER, radius, 140)
        badge = Box.around((disc.x + 5, disc.y + 5), 22, 22)
        canvas.fill(badge, theme.BRASS, 11)
        canvas.icon("lock-key", badge.centre, 14, theme.LEAF)
