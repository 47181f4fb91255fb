"""The two pictures of the person's level: where they stand among the opponents, and how they got there."""

from functools import partial

from thousand.bots import LEVELS
from thousand.players import opponents_at
from thousand.storage.level import Level, place_of
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.chart import Plot
from thousand.ui.widgets.paper import baize
from thousand.ui.widgets.tree import GAP, LARGE_GAP, SMALL_GAP, Drawing, Widget
from thousand.ui.widgets.wrappers import Spoken
from thousand.ui.words.names import level_names
from thousand.ui.words.skill import NEAR

_FACE, _OWN_FACE, _RIVAL = 50, 58, 60
_RISE = 20  # from one step to the next
_HEADROOM = _OWN_FACE + GAP  # above the highest step
_DOTS = 9  # of the trail, for each step
_DOT = 5
_LANE_NAME = ink.HAND.inked(theme.CREAM)


def stairs(face: str, level: Level | None) -> Widget:
    """Each pair of opponents has a step, and the person climbs over them."""
    height = _HEADROOM + _RISE * len(LEVELS) + _FACE + 2 * LARGE_GAP
    return Spoken(Drawing(height, partial(_draw_stairs, face, level)))


def course(face: str, level: Level) -> Widget:
    """Each pair of opponents holds a line across the felt, and the person's trail runs between them."""
    return Spoken(Drawing(0, partial(_draw_course, face, level), fills_height=True))


def _draw_stairs(face: str, level: Level | None, canvas: Canvas, table: Box) -> None:
    felt = baize(canvas, table)
    flight = felt.inset(_OWN_FACE + LARGE_GAP, 0)

    def tread(place: float) -> Point:
        """The middle of a step's top, or a point between two steps."""
        x = flight.x + (place + 0.5) * flight.w / len(LEVELS)
        return x, felt.y + _HEADROOM + _RISE * (len(LEVELS) - 1 - place)

    def standing_on(point: Point) -> Point:
        return point[0], point[1] - _OWN_FACE / 2 - SMALL_GAP

    with canvas.clipped(felt):
        for place, (name, column) in enumerate(zip(LEVELS, flight.columns(len(LEVELS), 3), strict=True)):
            reached = level is not None and level.place >= place - NEAR
            _draw_step(canvas, column._replace(y=tread(place)[1]), name, reached=reached)
    for dot in range(-_DOTS // 3, _DOTS * (len(LEVELS) - 1) + 1):
        passed = level is not None and dot / _DOTS < level.place
        spot = Box.around(standing_on(tread(dot / _DOTS)), _DOT, _DOT)
        canvas.fill(spot, theme.GOLD if passed else _faint(canvas), _DOT)
    if level:
        canvas.portrait(face, "happy", standing_on(tread(level.place)), _OWN_FACE, theme.GOLD)
    else:
        foot = felt.x + _OWN_FACE / 2 + GAP, felt.bottom
        canvas.portrait(face, "calm", standing_on(foot), _OWN_FACE, theme.GOLD)


def _draw_step(canvas: Canvas, step: Box, level_name: str, *, reached: bool) -> None:
    canvas.fill(step, theme.HONEY if reached else theme.TINT, radius=6)
    canvas.outline(step.inset(3), theme.RULE, radius=4)
    faces, below = step.inset(GAP).cut_top(_FACE, 2)
    pair = Box.around(faces.centre, 2 * _FACE + SMALL_GAP, _FACE).columns(2, SMALL_GAP)
    for index, (opponent, cell) in enumerate(zip(opponents_at((level_name, level_name)), pair, strict=True)):
        canvas.portrait(opponent, "calm", cell.centre, _FACE, theme.RULE, flipped=index > 0)
    caption = below._replace(h=canvas.line_height(ink.SMALL_STRONG))
    canvas.label(level_names()[level_name], caption, ink.SMALL_STRONG, "centre")


def _draw_course(face: str, level: Level, canvas: Canvas, table: Box) -> None:
    places = [place_of(lost) for lost in level.course]
    rivals, rest = baize(canvas, table).inset(LARGE_GAP, _RIVAL / 2 + LARGE_GAP).cut_left(2 * _RIVAL, GAP)
    widest_name = max(canvas.text_width(name, _LANE_NAME) for name in level_names().values())
    names, lanes = rest.cut_left(widest_name, LARGE_GAP)
    area = lanes._replace(w=lanes.w - _OWN_FACE / 2)  # the trail ends in the person's face
    plot = Plot(area, steps=len(places) - 1, low=min(0, *places), high=max(len(LEVELS) - 1, *places))
    for place, name in enumerate(LEVELS):
        y = plot.at(0, place)[1]
        pair = rivals._replace(y=y, h=0).columns(2)
        for cell, opponent in zip(pair, opponents_at((name, name)), strict=True):
            canvas.portrait(opponent, "calm", cell.centre, _RIVAL - 2, theme.RULE)
        canvas.label(level_names()[name], names._replace(y=y, h=0), _LANE_NAME)
        canvas.fill(lanes._replace(y=y, h=1.4), _faint(canvas))
    trail = [plot.at(step, place) for step, place in enumerate(places)]
    canvas.line(trail, theme.GOLD, width=4)
    canvas.star(trail[0], radius=10, colour=theme.BRIGHT_GOLD)
    canvas.portrait(face, "calm" if level.trend == "falling" else "happy", trail[-1], _OWN_FACE, theme.GOLD)


def _faint(canvas: Canvas) -> theme.Colour:
    return theme.mixed(theme.FELTS[canvas.appearance.felt], theme.CREAM, 0.3)
