"""The parts of a dialog, named along its top."""

from collections.abc import Callable, Mapping
from functools import partial

from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.widgets.controls import Control
from thousand.ui.widgets.page import Page


def tabs(
    page: Page, body: Box, name: str, labels: Mapping[str, str], shown: str, show: Callable[[str], None]
) -> Box:
    """Returns what is left of the body."""
    canvas = page.canvas
    strip, rest = body.cut_top(canvas.line_height(ink.STRONG) + 12, 12)
    canvas.fill(strip.cut_bottom(1)[0], theme.FAINT_RULE)
    for (part, label), cell in zip(labels.items(), strip.columns(len(labels), 4), strict=True):
        id = f"{name}:{part}"
        colour = (
            theme.CRIMSON if part == shown else theme.INK if page.controls.hovered == id else theme.FADED_INK
        )
        canvas.label(label, cell.inset(4, 0).moved(0, -2), ink.STRONG.inked(colour), "centre")
        if part == shown:
            canvas.fill(cell.cut_bottom(3)[0], theme.CRIMSON, 1.5)
        page.offer(Control(id, cell, partial(show, part), label=label, role="tab", on=part == shown))
    return rest
