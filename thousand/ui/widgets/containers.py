"""The widgets that arrange other widgets side by side, or one above another."""

import math
from collections.abc import Callable, Sequence

from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.tree import GAP, LARGE_GAP, Widget
from thousand.ui.widgets.wrappers import Sized

_ROUNDING = 1  # an overflow this small is not seen


class Column(Widget):
    """One above another. A child that is None is left out."""

    def __init__(self, *children: Widget | None, gap: float = GAP, at_top: bool = False) -> None:
        self._children = [child for child in children if child]
        self._gap = gap
        self._at_top = at_top  # of a taller box, and not in its middle
        self.fills_height = any(child.fills_height for child in self._children)

    def width(self, canvas: Canvas) -> float:
        return max((child.width(canvas) for child in self._children), default=0)

    def height(self, canvas: Canvas, width: float) -> float:
        return _total([child.height(canvas, width) for child in self._children], self._gap)

    def draw(self, page: Page, box: Box) -> None:
        fixed = [None if child.fills_height else child.height(page.canvas, box.w) for child in self._children]
        heights = _shared_out(box.h, fixed, self._gap)
        spare = box.h - _total(heights, self._gap)
        if spare < -_ROUNDING:
            page.canvas.misfits.add(f"a column that is {-spare:.0f} too tall")
        y = box.y if self._at_top else box.y + spare / 2
        for child, height in zip(self._children, heights, strict=True):
            child.draw(page, Box(box.x, y, box.w, height))
            y += height + self._gap


class Row(Widget):
    """Side by side. A child that is None is left out."""

    def __init__(self, *children: Widget | None, gap: float = GAP) -> None:
        self._children = [child for child in children if child]
        self._gap = gap
        self.fills_height = any(child.fills_height for child in self._children)

    def width(self, canvas: Canvas) -> float:
        """Enough that equal shares leave none of the children short."""
        widest = max((child.width(canvas) for child in self._children if child.fills_width), default=0)
        widths = [widest if child.fills_width else child.width(canvas) for child in self._children]
        return _total(widths, self._gap)

    def height(self, canvas: Canvas, width: float) -> float:
        widths = self._widths(canvas, width)
        return max(child.height(canvas, each) for child, each in zip(self._children, widths, strict=True))

    def draw(self, page: Page, box: Box) -> None:
        widths = self._widths(page.canvas, box.w)
        spare = box.w - _total(widths, self._gap)
        if spare < -_ROUNDING:
            page.canvas.misfits.add(f"a row that is {-spare:.0f} too wide")
        x = box.x + spare / 2
        for child, width in zip(self._children, widths, strict=True):
            child.draw(page, Box(x, box.y, width, box.h))
            x += width + self._gap

    def _widths(self, canvas: Canvas, room: float) -> list[float]:
        fixed = [None if child.fills_width else child.width(canvas) for child in self._children]
        return _shared_out(room, fixed, self._gap)


class Grid(Widget):
    """Equal cells, in as many columns as fit.

    A column is as wide as the widest cell, or else at least `narrowest`, which grows with larger text.
    A `balanced` grid has centred rows of nearly equal length, such as 3 and 2 instead of 4 and 1.
    """

    def __init__(
        self, cells: Sequence[Widget], *, narrowest: float = 0, gap: float = GAP, balanced: bool = False
    ) -> None:
        self._cells = cells
        self._narrowest = narrowest
        self._gap = gap
        self._balanced = balanced

    def width(self, canvas: Canvas) -> float:
        """Of one column, since it can make do with that."""
        if self._narrowest:
            return self._narrowest * canvas.text_growth
        return max(cell.width(canvas) for cell in self._cells)

    def height(self, canvas: Canvas, width: float) -> float:
        cell_width, rows = self._arranged(canvas, width)
        return _total([_tallest(row, canvas, cell_width) for row in rows], self._gap)

    def draw(self, page: Page, box: Box) -> None:
        cell_width, rows = self._arranged(page.canvas, box.w)
        y = box.centre[1] - self.height(page.canvas, box.w) / 2
        for row in rows:
            height, x = _tallest(row, page.canvas, cell_width), box.x
            if self._balanced:
                x += (box.w - _total([cell_width] * len(row), self._gap)) / 2
            for cell in row:
                cell.draw(page, Box(x, y, cell_width, height))
                x += cell_width + self._gap
            y += height + self._gap

    def _arranged(self, canvas: Canvas, room: float) -> tuple[float, list[Sequence[Widget]]]:
        """The width of a cell, and the cells of each row."""
        count, cell_width = len(self._cells), self.width(canvas)
        columns = max(1, int((room + self._gap) // (cell_width + self._gap)))
        if self._balanced:
            columns = math.ceil(count / math.ceil(count / columns))
        if self._cells[0].fills_width:
            cell_width = (room + self._gap) / columns - self._gap
        return cell_width, [self._cells[start : start + columns] for start in range(0, count, columns)]


class Form(Widget):
    """Captions beside their inputs, all in line. If an input has no room there, every caption goes above."""

    def __init__(self, *entries: tuple[Widget, Widget], gap: float = LARGE_GAP) -> None:
        self._entries = entries
        self._gap = gap

    def width(self, canvas: Canvas) -> float:
        return self._captions_width(canvas) + max(field.width(canvas) for _, field in self._entries)

    def height(self, canvas: Canvas, width: float) -> float:
        return self._arranged(canvas, width).height(canvas, width)

    def draw(self, page: Page, box: Box) -> None:
        self._arranged(page.canvas, box.w).draw(page, box)

    def _captions_width(self, canvas: Canvas) -> float:
        return max(caption.width(canvas) for caption, _ in self._entries) + LARGE_GAP

    def _arranged(self, canvas: Canvas, room: float) -> Widget:
        if self.width(canvas) > room:
            return Column(*(Column(caption, field) for caption, field in self._entries), gap=self._gap)
        width = self._captions_width(canvas)
        rows = (
            Row(Sized(caption, width, grows_with_text=False), field, gap=0)
            for caption, field in self._entries
        )
        return Column(*rows, gap=self._gap)


class LongList(Widget):
    """A scrolling list of rows of one height. Only the rows in sight are built, so it may have thousands."""

    fills_height = True

    def __init__(self, count: int, build_row: Callable[[int], Widget], scroll: Scroll) -> None:
        self._count = count
        self._build_row = build_row
        self._scroll = scroll

    def width(self, canvas: Canvas) -> float:
        return self._build_row(0).width(canvas)

    def height(self, canvas: Canvas, width: float) -> float:
        return self._count * (self._build_row(0).height(canvas, width) + GAP)

    def draw(self, page: Page, box: Box) -> None:
        pitch = self.height(page.canvas, box.w) / self._count
        with page.scrolling(self._scroll, box) as free:
            for index, row in free.rows(self._count, pitch):
                self._build_row(index).draw(page, row.inset(0, GAP / 2))


def _total(lengths: Sequence[float], gap: float) -> float:
    return sum(lengths) + gap * max(0, len(lengths) - 1)


def _tallest(widgets: Sequence[Widget], canvas: Canvas, width: float) -> float:
    return max(widget.height(canvas, width) for widget in widgets)


def _shared_out(room: float, lengths: Sequence[float | None], gap: float) -> list[float]:
    """The lengths, with each None replaced by an equal share of the room that the others leave."""
    spare = max(0, room - _total([length or 0 for length in lengths], gap))
    return [spare / lengths.count(None) if length is None else length for length in lengths]
