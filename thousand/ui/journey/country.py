"""The country that the railway crosses: meadows, cornfields, and mountains that run down to the sea."""

import math

from thousand.ui.paint.art import Emblem
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.theme import Colour
from thousand.ui.widgets.peak import draw_peak

_MEADOW, _FIELD, _UPLAND, _SEA = (206, 222, 160), (242, 220, 158), (216, 222, 188), (184, 216, 226)
_COAST = 0.5  # of the width
_SMALL, _MIDDLING = 0.045, 0.065
_PEAKS = ((0.25, 0.055), (0.335, 0.05), (0.29, 0.085))  # how far across, and how high
# Each thing's size and places, in shares of the map. They keep clear of the stops and their names.
_SCENERY: tuple[tuple[Emblem, float, tuple[tuple[float, float], ...]], ...] = (
    ("evergreen-tree", _MIDDLING, ((0.04, 0.035), (0.465, 0.05), (0.25, 0.41), (0.285, 0.425))),
    ("evergreen-tree", _SMALL, ((0.13, 0.035), (0.42, 0.045))),
    ("sailboat", _MIDDLING, ((0.745, 0.075),)),
    ("spouting-whale", _MIDDLING, ((0.96, 0.09),)),
    ("sheaf-of-rice", _SMALL, ((0.48, 0.42), (0.515, 0.41), (0.53, 0.635), (0.04, 0.6))),
    ("deciduous-tree", _MIDDLING, ((0.95, 0.39), (0.04, 0.72), (0.275, 0.73), (0.745, 0.7))),
    ("sunflower", _SMALL, ((0.47, 0.72), (0.505, 0.705), (0.965, 0.86))),
    ("mushroom", _SMALL * 0.6, ((0.265, 0.62), (0.51, 0.95), (0.03, 0.85))),
)


def draw_country(canvas: Canvas, box: Box) -> None:
    """From the far band to the near one."""
    far, middle, near = box.rows(3)
    roll = far.h * 0.06
    land, sea = far._replace(h=far.h + roll).cut_left(box.w * _COAST)
    canvas.fill(sea.cut_top(roll)[1], _SEA)
    top = _draw_band(canvas, land, roll, _UPLAND, 0)
    shore = [
        (sea.x + box.w * 0.06 * math.sin(step / 9.6), top + (sea.bottom - top) * (step / 24) ** 2)
        for step in range(25)
    ]
    canvas.line([*shore, (sea.x - 2, sea.bottom), (sea.x - 2, top)], _UPLAND, 0)
    _draw_band(canvas, middle._replace(h=middle.h + roll), roll, _FIELD, 2)
    _draw_band(canvas, near, roll, _MEADOW, 4)
    for across, height in _PEAKS:
        draw_peak(canvas, (box.x + box.w * across, box.y + box.h * 0.085), box.w * height)
    for name, size, places in _SCENERY:
        for across, down in places:
            canvas.emblem(name, (box.x + box.w * across, box.y + box.h * down), min(box.w, box.h) * size)


def _draw_band(canvas: Canvas, box: Box, roll: float, colour: Colour, phase: float) -> float:
    """A band of land with a wavy top edge. Returns the height of that edge at its right end."""
    canvas.fill(box.cut_top(roll)[1], colour)
    edge = [(box.x + box.w * step / 32, box.y + roll * math.sin(step / 3.4 + phase)) for step in range(33)]
    canvas.line([*edge, (box.right, box.y + roll + 2), (box.x, box.y + roll + 2)], colour, 0)
    return edge[-1][1]
