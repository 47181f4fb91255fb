"""Lines that end in faces: in ink on squared paper, or in chalk on the felt."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from thousand.ui.paint import ink, theme
from thousand.ui.paint.art import Emblem
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.paper import baize
from thousand.ui.widgets.reading import unspoken

_MOST_POINTS, _MOST_NUMBERS = 120, 14
_AXIS = ink.HAND._replace(size=15, colour=theme.FADED_INK)
_NAME = ink.HAND
_SQUARE = 20
_GRID, _MARK = (226, 232, 238), (184, 198, 224)
_FACE, _EMBLEM = 36, 28


class Series(NamedTuple):
    name: str
    values: Sequence[float]
    colour: theme.Colour
    face: str  # of the player whose line it is


class Mark(NamedTuple):
    text: str
    emblem: Emblem | None = None


class Plot(NamedTuple):
    box: Box
    steps: int
    low: float
    high: float

    def at(self, step: float, value: float) -> Point:
        share = (value - self.low) / (self.high - self.low)
        return self.box.x + self.box.w * step / self.steps, self.box.bottom - self.box.h * share


def line_chart(
    canvas: Canvas, box: Box, series: Sequence[Series], marks: Mapping[float, Mark], *, on_felt: bool = False
) -> Plot:
    """Draw the series, with a ruled line at each value in `marks`. Returns the plot, for drawing on top.

    Each line is named at its end, so that colour is not what tells them apart.
    """
    box = baize(canvas, box) if on_felt else _squared(canvas, box)
    axis_style = _AXIS.inked(theme.CREAM) if on_felt else _AXIS
    rule_colour = theme.mixed(theme.FELTS[canvas.appearance.felt], theme.CREAM, 0.3) if on_felt else _MARK
    step_row, rest = box.inset(10, 4).cut_top(_FACE / 2)[1].cut_bottom(20, 6)
    axis, rest = rest.cut_left(_EMBLEM + max(canvas.text_width(m.text, _AXIS) for m in marks.values()), 8)
    widest = max(canvas.text_width(line.name, _NAME) for line in series)
    name_column, rest = rest.cut_right(min(widest, box.w / 5) + _FACE + 4, 22)
    values = [*marks, *(value for line in series for value in line.values)]
    plot = Plot(rest, max(1, len(series[0].values) - 1), min(values), max(values))
    ordered = sorted(marks, reverse=True)
    ends = sorted(series, key=lambda line: -line.values[-1])
    with unspoken(canvas):
        for value, y in zip(ordered, _spread(plot, ordered, _EMBLEM), strict=True):
            canvas.fill(Box(*plot.at(0, value), rest.w, 1.4), rule_colour)
            picture, words = Box(axis.x, y, axis.w, 0).cut_left(_EMBLEM)
            canvas.label(marks[value].text, words, axis_style, "right")
            if name := marks[value].emblem:
                canvas.emblem(name, picture.centre, _EMBLEM - 2)
        every = 1 + int(plot.steps // min(_MOST_NUMBERS, rest.w / 36))
        for step in range(every, plot.steps + 1, every):
            spot = Box.around((plot.at(step, plot.low)[0], step_row.centre[1]), 40, 0)
            canvas.label(str(step), spot, axis_style, "centre")
        places = _spread(plot, [line.values[-1] for line in ends], _FACE)
        for line, y in reversed(list(zip(ends, places, strict=True))):
            _draw_line(canvas, plot, line, Box(name_column.x, y, name_column.w, 0), on_felt=on_felt)
    return plot


def _squared(canvas: Canvas, box: Box) -> Box:
    """Draw squared paper."""
    canvas.fill(box, theme.LEAF, 8)
    for across in range(_SQUARE, round(box.w) - 4, _SQUARE):
        canvas.fill(Box(box.x + across, box.y, 1, box.h), _GRID)
    for down in range(_SQUARE, round(box.h) - 4, _SQUARE):
        canvas.fill(Box(box.x, box.y + down, box.w, 1), _GRID)
    canvas.outline(box, theme.FAINT_RULE, 8)
    return box


def _draw_line(canvas: Canvas, plot: Plot, line: Series, end: Box, *, on_felt: bool) -> None:
    shown = [*range(0, plot.steps, 1 + plot.steps // _MOST_POINTS), len(line.values) - 1]
    points = [plot.at(step, line.values[step]) for step in shown]
    canvas.line(points, line.colour, 3.2)
    canvas.fill(Box.around(points[-1], 8, 8), line.colour, 4)
    portrait, name = end.cut_left(_FACE, 4)
    canvas.line([points[-1], (portrait.x + 4, portrait.y)], line.colour, 1.4)
    canvas.portrait(line.face, "calm", portrait.centre, _FACE - 2, line.colour)
    canvas.label(line.name, name, _NAME.inked(theme.CREAM if on_felt else line.colour), may_cut=True)


def _spread(plot: Plot, values: Sequence[float], pitch: float) -> list[float]:
    """The heights of labels in top-down order, pushed apart until none overlaps."""
    spread: list[float] = []
    for index, value in enumerate(values):
        y = min(plot.at(0, value)[1], plot.box.bottom - pitch * (len(values) - 1 - index))
        spread.append(max(y, spread[-1] + pitch) if spread else y)
    return spread
