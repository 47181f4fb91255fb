"""The opponents as they sit across the table, and the coach as she leans in. All go over the backdrop."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame

from thousand.ui.paint import cast, figure_parts
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.cast import Glance, Layer
from thousand.ui.paint.figure_parts import FAN_RADIUS, FAN_TURN
from thousand.ui.paint.pictures import Mood

_NARROWEST_CARD = 6  # pixels, to leave room for its outline
# These are shares of a figure's height. The box is about the seat, and holds every character.
_CARD_WIDTH = 0.215
_HEAD = Box(-0.3, -1, 0.6, 0.66)
_AT_THE_DEAL: tuple[Layer, ...] = ("resting", "holding", "head-up", "head-down", "hand")


class Figure(NamedTuple):
    face: str
    seat: Point  # on the far edge of the table's rim, below the neck
    height: float  # from the seat up to the crown of the tallest head or hat
    facing: int  # 1 to look right and -1 to look left


class Posture(NamedTuple):
    mood: Mood = "calm"
    cards: int = 0
    looking_up: bool = False
    blinking: bool = False
    with_tea: bool = False  # the tea takes the place of any cards


def draw_figure(canvas: Canvas, figure: Figure, posture: Posture) -> None:
    body: Layer = "tea" if posture.with_tea else "holding" if posture.cards else "resting"
    lean = cast.measures()[figure.face].lean if posture.with_tea else 0
    _draw_layer(canvas, figure, body)
    _draw_layer(canvas, figure, "head-up" if posture.looking_up else "head-down", lean)
    _draw_face(canvas, figure, posture, lean)
    if body == "holding":
        _draw_fan(canvas, figure, posture.cards)
        _draw_layer(canvas, figure, "hand")


def fan_of(figure: Figure) -> tuple[Point, float, float]:
    """The middle, width and angle of a card in the middle of the fan, as `Canvas.card` takes them."""
    width, clockwise = _CARD_WIDTH * figure.height, FAN_TURN * figure.facing
    x, y = pygame.Vector2(0, -FAN_RADIUS * width).rotate(clockwise) + _fingers(figure)
    return (x, y), width, -clockwise


def head_of(seat: Point, height: float) -> Box:
    """A box that holds the head of any figure who sits upright there, whichever way they face."""
    return Box(*(share * height for share in _HEAD)).moved(*seat)


def preload(canvas: Canvas, figure: Figure) -> Iterator[None]:
    """Read the pictures that a deal needs, one at each step. All at once, they would take three frames."""
    for layer in _AT_THE_DEAL:
        _picture_of(canvas, figure, layer)
        yield
    _faces_of(canvas, figure)
    yield


def draw_coach(canvas: Canvas, box: Box, *, pointing: bool, arrived: float) -> None:
    """The box is in the window's bottom right corner. She slides in as `arrived` goes from 0 to 1."""
    file = cast.file_of(cast.COACH, "pointing" if pointing else "pleased")
    area = canvas.pixels(box)
    picture = canvas.figure_parts(figure_parts.layer, file, area.size, 1, canvas.light)
    away = 1 - min(arrived, 1)  # any further in, and her cut edges would show
    with canvas.clipped(box):
        _draw_at(canvas, picture, area.move(round(away * area.w), round(away * area.h / 3)))


def _about_seat(figure: Figure, box: Box, zoom: float) -> Box:
    """A box that was measured from the seat of a figure facing right."""
    left = box.x if figure.facing > 0 else -box.right
    return Box(left * zoom, box.y * zoom, box.w * zoom, box.h * zoom).moved(*figure.seat)


def _fingers(figure: Figure) -> Point:
    place = Box(*cast.measures()[figure.face].fan, 0, 0)
    return _about_seat(figure, place, figure.height / cast.HEIGHT).centre


def _area(canvas: Canvas, figure: Figure, layer: Layer, lean: float = 0) -> pygame.Rect:
    """A layer's pixels. Their size is the same at any seat, so a figure that moves keeps its pictures."""
    zoom = figure.height / cast.HEIGHT * canvas.scale
    x, y, w, h = _about_seat(figure._replace(seat=(0, 0)), cast.measures()[figure.face].places[layer], zoom)
    area = pygame.Rect(round(x), round(y), max(1, round(x + w) - round(x)), max(1, round(y + h) - round(y)))
    seat_x, seat_y = (round(length * canvas.scale) for length in figure.seat)
    return area.move(seat_x - round(lean * zoom * figure.facing), seat_y)


def _draw_at(canvas: Canvas, picture: pygame.Surface, area: pygame.Rect) -> None:
    canvas.picture(picture, (area.centerx / canvas.scale, area.centery / canvas.scale))


def _picture_of(canvas: Canvas, figure: Figure, layer: Layer) -> pygame.Surface:
    size, file = _area(canvas, figure, layer).size, cast.file_of(figure.face, layer)
    return canvas.figure_parts(figure_parts.layer, file, size, figure.facing, canvas.light)


def _faces_of(canvas: Canvas, figure: Figure) -> pygame.Surface:
    size = figure_parts.sheet_size(_area(canvas, figure, "faces").size)
    return canvas.figure_parts(figure_parts.layer, cast.file_of(figure.face, "faces"), size, 1, canvas.light)


def _draw_layer(canvas: Canvas, figure: Figure, layer: Layer, lean: float = 0) -> None:
    _draw_at(canvas, _picture_of(canvas, figure, layer), _area(canvas, figure, layer, lean))


def _draw_face(canvas: Canvas, figure: Figure, posture: Posture, lean: float) -> None:
    area, sheet = _area(canvas, figure, "faces", lean), _faces_of(canvas, figure)
    glance = Glance(posture.looking_up, posture.blinking)
    _draw_at(canvas, canvas.figure_parts(figure_parts.face, sheet, posture.mood, glance, figure.facing), area)


def _draw_fan(canvas: Canvas, figure: Figure, cards: int) -> None:
    middle, card_width, _angle = fan_of(figure)
    width = max(_NARROWEST_CARD, round(card_width * canvas.scale))
    back = canvas.figure_parts(figure_parts.card_back, canvas.appearance.pack.back, width, canvas.light)
    canvas.picture(canvas.figure_parts(figure_parts.fan, back, cards, figure.facing), middle)
