"""Giving a screen reader other words for text that makes sense only by its place, as in a chart."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas

_NOWHERE = Box(-1, -1, 0, 0)  # words that lie inside a control are not read, so these lie nowhere


@contextmanager
def read_as(canvas: Canvas, *lines: str) -> Iterator[None]:
    """Whatever is written meanwhile is read aloud as these lines."""
    before = len(canvas.written)
    yield
    canvas.written[before:] = [(line, _NOWHERE) for line in lines]


def unspoken(canvas: Canvas) -> AbstractContextManager[None]:
    """Whatever is written meanwhile is not read aloud."""
    return read_as(canvas)
