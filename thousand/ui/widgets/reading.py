"""Words for the ear in place of those that only make sense by where they stand: a chart's, or a column's."""

from collections.abc import Iterator
from contextlib import contextmanager

from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas

_NOWHERE = Box(-1, -1, 0, 0)  # so that they are taken for no control's own


@contextmanager
def read_as(canvas: Canvas, *lines: str) -> Iterator[None]:
    """Whatever is written meanwhile is read aloud as these lines, or with none, not at all."""
    before = len(canvas.written)
    yield
    canvas.written[before:] = [(line, _NOWHERE) for line in lines]
