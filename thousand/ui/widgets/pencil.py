"""The pencil that goes with the score pad."""

import math

from thousand.ui.paint import theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas

_ANGLE = 52  # degrees above the horizontal
_WIDTH, _LENGTH, _POINT = 13, 160, 24
_WOOD, _PAINT, _METAL, _RUBBER = (240, 214, 170), (214, 132, 52), (206, 206, 200), (226, 132, 132)


def draw_pencil(canvas: Canvas, tip: Point) -> None:
    cos, sin = math.cos(math.radians(_ANGLE)), math.sin(math.radians(_ANGLE))

    def at(along: float, across: float = 0) -> Point:
        return tip[0] + along * cos + across * sin, tip[1] - along * sin + across * cos

    def stretch(start: float, end: float, width: float = _WIDTH, across: float = 0) -> Box:
        return Box.around(at((start + end) / 2, across), end - start, width)

    canvas.tint(stretch(_POINT / 2, _LENGTH, across=4), theme.SHADE, 6, 70, _ANGLE)
    for length, colour in ((_POINT + 1, _WOOD), (_POINT / 3, theme.INK)):
        half = _WIDTH / 2 * length / (_POINT + 1)
        canvas.line([tip, at(length, -half), at(length, half)], colour, 0)
    canvas.tint(stretch(_LENGTH - 20, _LENGTH), _RUBBER, 4, angle=_ANGLE)
    canvas.tint(stretch(_POINT, _LENGTH - 18), _PAINT, 0, angle=_ANGLE)
    canvas.tint(stretch(_POINT, _LENGTH - 18, _WIDTH / 3), theme.mixed(_PAINT, _WOOD, 0.4), 0, angle=_ANGLE)
    canvas.tint(stretch(_LENGTH - 22, _LENGTH - 11), _METAL, 0, angle=_ANGLE)
