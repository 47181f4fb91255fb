"""A line chart, for the race to 1000 and for the statistics."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.reading import read_as

FEWEST_POINTS = 3  # of a line that is worth a chart
_MOST_POINTS = 120
_AXIS = ink.SMALL._replace(size=12)


class Series(NamedTuple):
    name: str
    values: Sequence[float]
    colour: theme.Colour


def line_chart(
    canvas: Canvas, box: Box, series: Sequence[Series], marks: Mapping[float, str], gilded: int = 0
) -> None:
    """Each line is named at its end, so that colour is not what tells them apart.

    The step that leads to the value at the index `gilded` stands out.
    """
    canvas.fill(box, theme.LEAF, 8)
    canvas.outline(box, theme.FAINT_RULE, 8)
    axis, plot = box.inset(10, 14).cut_left(max(canvas.text_width(m, _AXIS) for m in marks.values()), 6)
    widest = max(canvas.text_width(line.name, ink.TAG) for line in series)
    names, plot = plot.cut_right(min(widest, box.w / 5), 10)
    pitch = 0.85 * canvas.line_height(ink.TAG)
    heights = [*marks, *(value for line in series for value in line.values)]
    low, high = min(heights), max(heights)

    def y_of(value: float) -> float:
        return plot.bottom - plot.h * (value - low) / (high - low)

    if gilded:
        step = plot.w / (len(series[0].values) - 1)
        canvas.fill(Box(plot.x + step * (gilded - 1), box.y, max(step, 3), box.h), theme.HONEY)
    ordered = sorted(marks, reverse=True)
    for value, y in zip(ordered, _spread([y_of(value) for value in ordered], plot, pitch), strict=True):
        canvas.fill(Box(plot.x, y_of(value), plot.w, 1), theme.FAINT_RULE)
        with read_as(canvas):
            canvas.label(marks[value], Box(axis.x, y, axis.w, 0), _AXIS, "right")
    series = sorted(series, key=lambda line: -line.values[-1])
    for line, y in zip(series, _spread([y_of(line.values[-1]) for line in series], plot, pitch), strict=True):
        last = len(line.values) - 1
        shown = sorted({*range(0, last, 1 + last // _MOST_POINTS), gilded, last})
        points = [(plot.x + plot.w * index / max(1, last), y_of(line.values[index])) for index in shown]
        canvas.line(points, line.colour, 2)
        canvas.fill(Box.around(points[-1], 7, 7), line.colour, 4)
        with read_as(canvas):
            canvas.label(line.name, Box(names.x, y, names.w, 0), ink.TAG.inked(line.colour), may_cut=True)


def _spread(heights: list[float], within: Box, pitch: float) -> list[float]:
    """Labels in top-down order, pushed apart until none overlaps."""
    spread: list[float] = []
    for index, y in enumerate(heights):
        y = min(y, within.bottom - pitch * (len(heights) - 1 - index))
        spread.append(max(y, spread[-1] + pitch) if spread else y)
    return spread
