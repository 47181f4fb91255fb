"""A line in ink on squared paper, for the race to 1000 and for the statistics."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.reading import read_as

FEWEST_POINTS = 3  # of a line that is worth a chart
_MOST_POINTS = 120
_AXIS = ink.HAND._replace(size=14, colour=theme.FADED_INK)
_NAME = ink.HAND._replace(size=17)
_SQUARE = 20
_GRID, _MARK = (226, 232, 238), (184, 198, 224)
_FACE, _PINNED = 26, 52


class Series(NamedTuple):
    name: str
    values: Sequence[float]
    colour: theme.Colour
    face: str = ""  # of the player whose line it is


def line_chart(
    canvas: Canvas, box: Box, series: Sequence[Series], marks: Mapping[float, str], gilded: int = 0
) -> None:
    """Each line is named at its end, so that colour is not what tells them apart.

    The step that leads to the value at the index `gilded` stands out, and the winner's face is pinned on it.
    """
    canvas.fill(box, theme.LEAF, 8)
    for across in range(_SQUARE, round(box.w) - 4, _SQUARE):
        canvas.fill(Box(box.x + across, box.y, 1, box.h), _GRID)
    for down in range(_SQUARE, round(box.h) - 4, _SQUARE):
        canvas.fill(Box(box.x, box.y + down, box.w, 1), _GRID)
    canvas.outline(box, theme.FAINT_RULE, 8)
    face = _FACE * any(line.face for line in series)
    axis, plot = box.inset(10, 18).cut_left(max(canvas.text_width(m, _AXIS) for m in marks.values()), 6)
    widest = max(canvas.text_width(line.name, _NAME) for line in series)
    plot = plot.cut_bottom(12 * bool(gilded))[1]  # for the rounds' numbers
    names, plot = plot.cut_right(min(widest, box.w / 5) + face + 2, 10)
    pitch = max(face, 0.85 * canvas.line_height(_AXIS))
    heights = [*marks, *(value for line in series for value in line.values)]
    low, high = min(heights), max(heights)

    def y_of(value: float) -> float:
        return plot.bottom - plot.h * (value - low) / (high - low)

    step = plot.w / max(1, len(series[0].values) - 1)
    if gilded:
        canvas.fill(Box(plot.x + step * (gilded - 1), box.y + 1, max(step, 3), box.h - 2), theme.HONEY)
    ordered = sorted(marks, reverse=True)
    for value, y in zip(ordered, _spread([y_of(value) for value in ordered], plot, pitch), strict=True):
        canvas.fill(Box(plot.x, y_of(value), plot.w, 1.4), _MARK)
        with read_as(canvas):
            canvas.label(marks[value], Box(axis.x, y, axis.w, 0), _AXIS, "right")
    series = sorted(series, key=lambda line: -line.values[-1])
    for line, y in zip(series, _spread([y_of(line.values[-1]) for line in series], plot, pitch), strict=True):
        last = len(line.values) - 1
        shown = sorted({*range(0, last, 1 + last // _MOST_POINTS), gilded, last})
        points = [(plot.x + plot.w * index / max(1, last), y_of(line.values[index])) for index in shown]
        canvas.line(points, line.colour, 2.6)
        canvas.fill(Box.around(points[-1], 7, 7), line.colour, 4)
        portrait, name = Box(names.x, y, names.w, 0).cut_left(face, 2)
        if line.face:
            canvas.portrait(
                line.face, "calm", portrait.centre, face, theme.mixed(line.colour, theme.LEAF, 0.4)
            )
        with read_as(canvas):
            canvas.label(line.name, name, _NAME.inked(line.colour), may_cut=True)
    if gilded:
        winner, rounds = series[0], len(series[0].values) - 1
        with read_as(canvas):
            for number in range(gilded % (every := 1 + rounds // 14) or every, rounds + 1, every):
                spot = Box.around((plot.x + step * (number - 0.5), plot.bottom + 15), 40, 0)
                canvas.label(str(number), spot, _AXIS, "centre")
        pin = Box.around((plot.x + step * gilded, y_of(winner.values[gilded])), _PINNED, _PINNED)
        pin = pin.within(Box(plot.x, box.y + 3, plot.w, box.h - 6))
        canvas.portrait(winner.face, "happy", pin.centre, pin.w, theme.GOLD)


def _spread(heights: list[float], within: Box, pitch: float) -> list[float]:
    """Labels in top-down order, pushed apart until none overlaps."""
    spread: list[float] = []
    for index, y in enumerate(heights):
        y = min(y, within.bottom - pitch * (len(heights) - 1 - index))
        spread.append(max(y, spread[-1] + pitch) if spread else y)
    return spread
