"""What stands on the poster: each stop's landmark, station and name, and the person's train."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate, pairwise

from thousand.journey.stop import Stop
from thousand.journey.stops import STOPS
from thousand.storage.journey import Journey
from thousand.ui.far.things import draw_outlined
from thousand.ui.paint import poster, theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.poster import Fitting
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import star
from thousand.ui.widgets.reading import unspoken
from thousand.ui.words.journey import stars_text
from thousand.ui.words.language import _

# These are in the poster's units.
_STATION = 21  # its radius
_WIDEST_NAME = 204
_CLICKABLE = Box(-100, -128, 200, 186)  # about a station
_SHORT_OF_THE_STATION = 84  # where the train stands
_FACE = 64
_GLOW = 190


def draw_landmarks(canvas: Canvas, fitting: Fitting, journey: Journey) -> None:
    for stop in STOPS:
        place = fitting.box(poster.LANDMARK.moved(*poster.landmark_foot(stop.id)))
        canvas.image(f"map/{poster.landmark_file(stop.id)}", place, pale=not journey.is_open(stop))


def draw_stations(
    page: Page, fitting: Fitting, journey: Journey, chosen: Stop, choose: Callable[[Stop], None]
) -> None:
    canvas = page.canvas
    for stop in STOPS:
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
        is_lit = stop is chosen or page.controls.hovered == action.id
        with unspoken(canvas):
            plate = _draw_station(canvas, fitting, stop, is_open=is_open, is_lit=is_lit)
        if visit.stars:
            _draw_stars(canvas, plate, visit.stars)
        area = fitting.box(_CLICKABLE.moved(*poster.station(stop.id)))
        page.offer(action.control(area.cut_top(area.h * 0.2)[1].joined(plate)))


def _draw_stars(canvas: Canvas, plate: Box, earned: frozenset[int]) -> None:
    """On a tab under a stop's name."""
    tab = Box.around((plate.centre[0], plate.bottom + plate.h * 0.4), plate.h * 2.6, plate.h * 0.84)
    draw_outlined(canvas, tab, theme.LEAF, 4)
    for goal, cell in enumerate(tab.inset(2, 0).columns(3)):
        star(canvas, cell.moved(0, 0.5).centre, tab.h * 0.54, earned=goal in earned)


def _draw_station(canvas: Canvas, fitting: Fitting, stop: Stop, *, is_open: bool, is_lit: bool) -> Box:
    """Its number in a ring, and its name on a plate. Returns the plate."""
    centre, size = fitting.point(poster.station(stop.id)), 2 * _STATION * fitting.zoom
    ring = Box.around(centre, size, size)
    draw_outlined(canvas, ring, theme.CRIMSON if is_open else theme.MUTED, size)
    canvas.fill(ring.inset(size * 0.12), theme.BRIGHT_GOLD if is_lit else theme.LEAF, size)
    letters = theme.Style(size * 0.5, theme.INK if is_open else theme.FADED_INK, bold=True, grows=False)
    canvas.label(str(STOPS.index(stop) + 1), ring, letters, "centre")
    style = letters._replace(size=max(12.5, 19 * fitting.zoom))
    width = min(canvas.text_width(_(stop.name), style) + 14, _WIDEST_NAME * fitting.zoom)
    height = canvas.line_height(style)
    plate = Box(centre[0] - width / 2, ring.bottom + 1, width, height)
    draw_outlined(canvas, plate, theme.CRIMSON if is_lit else theme.LEAF if is_open else theme.TINT, 4)
    canvas.label(_(stop.name), plate.inset(3, 0), style.inked(theme.LEAF) if is_lit else style, "centre")
    return plate


def draw_train(canvas: Canvas, fitting: Fitting, start: Stop, goal: Stop, run: float, face: str) -> None:
    """`run` goes from 0 to 1 on the way from one stop to the other."""
    begins, ends = (_length_to(stop) - _SHORT_OF_THE_STATION for stop in (start, goal))
    distance = begins + (ends - begins) * run * run * (3 - 2 * run)
    (x, y), ahead = _along(distance), _along(distance + 1)
    is_westward = ahead[0] < x
    canvas.halo(fitting.point((x, y - 38)), _GLOW * fitting.zoom, theme.BRIGHT_GOLD)
    canvas.image(
        f"map/{poster.landmark_file(poster.ENGINE)}",
        fitting.box(poster.LANDMARK.moved(x, y + 6)),
        flipped=is_westward,
    )
    cab = fitting.point((x + (28 if is_westward else -28), y - 74))
    canvas.portrait(face, "happy", cab, _FACE * fitting.zoom, theme.GOLD, flipped=is_westward)


def _length_to(stop: Stop) -> float:
    return sum(first.distance_to(second) for first, second in pairwise(poster.line_to(stop.id)))


def _along(distance: float) -> Point:
    """The point of the line that lies this far from its start."""
    stretches = list(pairwise(poster.line_to(STOPS[-1].id)))
    ends = accumulate(first.distance_to(second) for first, second in stretches)
    (first, second), end = next(pair for pair in zip(stretches, ends, strict=True) if pair[1] >= distance)
    point = second.move_towards(first, end - distance)
    return point.x, point.y
