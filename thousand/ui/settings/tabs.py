"""The parts of a dialog, as the tabs of a card index."""

from collections.abc import Callable, Mapping
from functools import partial

from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.widgets.controls import Control
from thousand.ui.widgets.page import Page

_CORNER = 12


def tabs(
    page: Page, body: Box, name: str, labels: Mapping[str, str], shown: str, show: Callable[[str], None]
) -> Box:
    """Draws the open card too, and returns where it can be written on."""
    canvas = page.canvas
    strip, card = body.inset(-8, 0).cut_top(canvas.line_height(ink.HEADING) + 8)
    canvas.fill(card, theme.LEAF, 8)
    canvas.outline(card, theme.RULE, 8)
    for (part, label), cell in zip(labels.items(), strip.inset(14, 0).columns(len(labels), 6), strict=True):
        id, on = f"{name}:{part}", part == shown
        tab = cell if on else cell.cut_top(4)[1]
        with canvas.clipped(tab._replace(h=tab.h + 1.5 * on)):  # the open one is of a piece with the card
            canvas.fill(tab._replace(h=tab.h + 2 * _CORNER), theme.LEAF if on else theme.TINT, _CORNER)
            canvas.outline(tab._replace(h=tab.h + 2 * _CORNER), theme.RULE, _CORNER)
        colour = theme.CRIMSON if on else theme.INK if page.controls.hovered == id else theme.FADED_INK
        canvas.label(
            label, tab.inset(8, 0).moved(0, 1), ink.HEADING._replace(size=17, colour=colour), "centre"
        )
        page.offer(Control(id, cell, partial(show, part), label=label, role="tab", on=on))
    return card.inset(20, 6)
