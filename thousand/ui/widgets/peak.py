"""A snowy mountain, for the journey's map and its tile."""

from thousand.ui.paint.box import Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.theme import LEAF, shaded

_ROCK = (150, 156, 160)


def draw_peak(canvas: Canvas, foot: Point, height: float) -> None:
    faces = {
        _ROCK: ((-0.75, 0), (0, 1), (0.75, 0)),
        shaded(_ROCK, 0.84): ((0.18, 0), (-0.04, 0.4), (0, 1), (0.75, 0)),
        LEAF: ((-0.27, 0.64), (0, 1), (0.27, 0.64), (0.12, 0.7), (0, 0.58), (-0.12, 0.7)),
    }
    for colour, corners in faces.items():
        canvas.line([(foot[0] + across * height, foot[1] - up * height) for across, up in corners], colour, 0)
