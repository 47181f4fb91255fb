"""A screen is a tree of widgets that know their own size. These are its leaves: text and pictures.

A tree is built afresh for each drawing, and holds no state. `containers.py` puts widgets together, and
`inputs.py` has the ones that can be clicked.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from thousand.engine.cards import Card
from thousand.ui.paint import ink, theme
from thousand.ui.paint.art import Emblem
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Align, Canvas
from thousand.ui.paint.deck import ASPECT
from thousand.ui.paint.pictures import Mood
from thousand.ui.widgets import paper
from thousand.ui.widgets.page import Page

SMALL_GAP, GAP, LARGE_GAP = 4, 8, 16

Paint = Callable[[Canvas, Box], object]


class Widget(ABC):
    """Given a taller box than it asked for, a widget fills the box or stands in its middle."""

    fills_width = True  # in a row, it shares the width that its fixed neighbours leave
    fills_height = False  # in a column, it takes the height that the others leave

    @abstractmethod
    def width(self, canvas: Canvas) -> float:
        """The width that it would like."""

    @abstractmethod
    def height(self, canvas: Canvas, width: float) -> float:
        """The height that it needs at this width."""

    @abstractmethod
    def draw(self, page: Page, box: Box) -> None: ...


@dataclass
class Text(Widget):
    """Words that wrap on to as many lines as they need."""

    text: str
    style: theme.Style = ink.BODY
    align: Align = "left"

    def width(self, canvas: Canvas) -> float:
        # Wrapping rounds to whole pixels, so with no slack the last word could drop to another line.
        return max(canvas.text_width(line, self.style) for line in self.text.split("\n")) + SMALL_GAP

    def height(self, canvas: Canvas, width: float) -> float:
        return canvas.text_height(self.text, self.style, width)

    def draw(self, page: Page, box: Box) -> None:
        paper.centred(page.canvas, box, self.text, self.style, self.align)


@dataclass
class Label(Widget):
    """One line, which shrinks a little if it must. A name that a player typed may also be cut short."""

    text: str
    style: theme.Style = ink.BODY
    align: Align = "left"
    may_cut: bool = False

    def width(self, canvas: Canvas) -> float:
        return canvas.text_width(self.text, self.style)

    def height(self, canvas: Canvas, width: float) -> float:
        return canvas.line_height(self.style)

    def draw(self, page: Page, box: Box) -> None:
        if self.may_cut:
            page.canvas.label(self.text, box, self.style, self.align, may_cut=True)
        else:
            page.canvas.caption(self.text, box, self.style, self.align)


@dataclass
class Heading(Label):
    """A line in the middle, between two gold rules."""

    style: theme.Style = ink.HEADING

    def draw(self, page: Page, box: Box) -> None:
        paper.heading(page.canvas, box, self.text, self.style)


@dataclass
class Picture(Widget):
    """Of a fixed size. `paint` draws it in a box of that size."""

    size: tuple[float, float]
    paint: Paint
    fills_width = False

    def width(self, canvas: Canvas) -> float:
        return self.size[0]

    def height(self, canvas: Canvas, width: float) -> float:
        return self.size[1]

    def draw(self, page: Page, box: Box) -> None:
        self.paint(page.canvas, Box.around(box.centre, *self.size))


@dataclass
class Drawing(Widget):
    """A picture that is painted to fit whatever box it gets, such as a chart."""

    least_height: float
    paint: Paint
    fills_height: bool = False

    def width(self, canvas: Canvas) -> float:
        return 0

    def height(self, canvas: Canvas, width: float) -> float:
        return self.least_height

    def draw(self, page: Page, box: Box) -> None:
        self.paint(page.canvas, box)


def space(*, width: float = 0, height: float = 0) -> Widget:
    """Empty room. With no width, it takes a share of its row, and so pushes its neighbours apart."""
    if width:
        return Picture((width, height), lambda canvas, box: None)
    return Drawing(height, lambda canvas, box: None)


def divider() -> Widget:
    return Drawing(1, paper.rule)


def emblem(name: Emblem, size: float) -> Widget:
    return Picture((size, size), lambda canvas, box: canvas.emblem(name, box.centre, size))


def portrait(face: str, mood: Mood, size: float, frame: theme.Colour) -> Widget:
    return Picture((size, size), lambda canvas, box: canvas.portrait(face, mood, box.centre, size, frame))


def card_picture(card: Card | None, width: float, angle: float = 0) -> Widget:
    """None shows the back."""
    return Picture((width, width * ASPECT), lambda canvas, box: canvas.card(card, box.centre, width, angle))
