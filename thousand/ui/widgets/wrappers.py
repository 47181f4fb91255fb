"""The widgets that change one thing about a single child: its size, its ground, or how it is read aloud."""

from collections.abc import Sequence

from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets import paper
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.reading import read_as
from thousand.ui.widgets.tree import LARGE_GAP, Paint, Widget


class Wrapper(Widget):
    """Has one child, and behaves as that does. A subclass changes one thing about it."""

    def __init__(self, child: Widget) -> None:
        self.child = child
        self.fills_width = child.fills_width
        self.fills_height = child.fills_height

    def width(self, canvas: Canvas) -> float:
        return self.child.width(canvas)

    def height(self, canvas: Canvas, width: float) -> float:
        return self.child.height(canvas, width)

    def draw(self, page: Page, box: Box) -> None:
        self.child.draw(page, box)


class Sized(Wrapper):
    """Keeps one width in a row: the given one, or else the child's own."""

    def __init__(self, child: Widget, width: float = 0, *, grows_with_text: bool = True) -> None:
        super().__init__(child)
        self.fills_width = False
        self._width = width
        self._grows_with_text = grows_with_text

    def width(self, canvas: Canvas) -> float:
        if not self._width:
            return self.child.width(canvas)
        return self._width * canvas.text_growth if self._grows_with_text else self._width


class Centred(Wrapper):
    """Gives its child no more width than the child would like."""

    def __init__(self, child: Widget) -> None:
        super().__init__(child)
        self.fills_width = True

    def height(self, canvas: Canvas, width: float) -> float:
        return self.child.height(canvas, min(width, self.width(canvas)))

    def draw(self, page: Page, box: Box) -> None:
        self.child.draw(page, Box.around(box.centre, min(box.w, self.width(page.canvas)), box.h))


class Steady(Wrapper):
    """Keeps room for any of the widgets that may take its child's place, so that nothing round it moves."""

    def __init__(self, child: Widget, alternatives: Sequence[Widget]) -> None:
        super().__init__(child)
        self._all = [child, *alternatives]

    def width(self, canvas: Canvas) -> float:
        return max(each.width(canvas) for each in self._all)

    def height(self, canvas: Canvas, width: float) -> float:
        return max(each.height(canvas, width) for each in self._all)


class Spoken(Wrapper):
    """A screen reader is given these lines in place of the child's words. With none, it passes them over."""

    def __init__(self, child: Widget, *lines: str) -> None:
        super().__init__(child)
        self._lines = lines

    def draw(self, page: Page, box: Box) -> None:
        with read_as(page.canvas, *self._lines):
            self.child.draw(page, box)


class Scrolling(Wrapper):
    """Shows as much of its child as there is room for. `ground` is the colour that its edges fade into."""

    def __init__(self, child: Widget, scroll: Scroll, ground: theme.Colour = theme.PAPER) -> None:
        super().__init__(child)
        self.fills_width = self.fills_height = True
        self._scroll = scroll
        self._ground = ground

    def draw(self, page: Page, box: Box) -> None:
        with page.scrolling(self._scroll, box, self._ground) as free:
            self.child.draw(page, free.take(self.child.height(page.canvas, box.w)))


class Panel(Wrapper):
    """Leaves a margin round its child, across and down, and paints a ground under both."""

    def __init__(self, child: Widget, margin: tuple[float, float], ground: Paint | None = None) -> None:
        super().__init__(child)
        self._across, self._down = margin
        self._ground = ground

    def width(self, canvas: Canvas) -> float:
        return self.child.width(canvas) + 2 * self._across

    def height(self, canvas: Canvas, width: float) -> float:
        return self.child.height(canvas, width - 2 * self._across) + 2 * self._down

    def draw(self, page: Page, box: Box) -> None:
        if self._ground:
            self._ground(page.canvas, box)
        self.child.draw(page, box.inset(self._across, self._down))


def on_felt(child: Widget) -> Widget:
    """On a small table with a wooden rim."""
    return Panel(child, (LARGE_GAP, LARGE_GAP), paper.baize)
