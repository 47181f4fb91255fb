"""The parts of a dialog, as the tabs of a card index."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.containers import Column, Row
from thousand.ui.widgets.controls import Control
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.tree import GAP, LARGE_GAP, SMALL_GAP, Widget
from thousand.ui.widgets.wrappers import Panel

_CORNER = 12


def card_index(
    labels: Mapping[str, str], shown: str, show: Callable[[str], None], contents: Widget
) -> Widget:
    """The tabs, whose ids are "part:name", above the open card."""
    tabs = [_Tab(f"part:{part}", label, part == shown, partial(show, part)) for part, label in labels.items()]
    parts = Column(Panel(Row(*tabs), (LARGE_GAP, 0)), Panel(contents, (GAP, GAP)), gap=0)
    return Panel(parts, (0, 0), _draw_card)


@dataclass
class _Tab(Widget):
    id: str
    label: str
    is_open: bool
    open: Callable[[], None]

    def width(self, canvas: Canvas) -> float:
        return canvas.text_width(self.label, ink.HEADING) + 2 * GAP

    def height(self, canvas: Canvas, width: float) -> float:
        return _tab_height(canvas)

    def draw(self, page: Page, box: Box) -> None:
        canvas = page.canvas
        tab = box if self.is_open else box.cut_top(SMALL_GAP)[1]
        # Its lower corners are cut off. The open tab reaches over the card's edge, to be one piece with it.
        with canvas.clipped(tab._replace(h=tab.h + 1.5) if self.is_open else tab):
            whole = tab._replace(h=tab.h + 2 * _CORNER)
            canvas.fill(whole, theme.LEAF if self.is_open else theme.TINT, _CORNER)
            canvas.outline(whole, theme.RULE, _CORNER)
        hovered = page.controls.hovered == self.id
        colour = theme.CRIMSON if self.is_open else theme.INK if hovered else theme.FADED_INK
        canvas.label(self.label, tab.inset(GAP, 0), ink.HEADING.inked(colour), "centre")
        page.offer(Control(self.id, box, self.open, label=self.label, role="tab", on=self.is_open))


def _tab_height(canvas: Canvas) -> float:
    return canvas.line_height(ink.HEADING) + GAP


def _draw_card(canvas: Canvas, with_tabs: Box) -> None:
    _tabs, box = with_tabs.cut_top(_tab_height(canvas))
    canvas.fill(box, theme.LEAF, radius=8)
    canvas.outline(box, theme.RULE, radius=8)
