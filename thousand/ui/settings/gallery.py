"""A choice made by pictures, in as many rows as they need."""

import math
from collections.abc import Callable, Mapping
from functools import partial

from thousand.ui.paint import ink, theme
from thousand.ui.paint.art import Emblem
from thousand.ui.paint.box import Box
from thousand.ui.widgets.buttons import Action, option
from thousand.ui.widgets.form import form_row, form_width
from thousand.ui.widgets.page import Column, Page

_GAP = 5


def gallery(
    page: Page,
    column: Column,
    name: str,
    caption: str,
    labels: Mapping[str, str],
    chosen: str,
    pick: Callable[[str], None],
    size: tuple[float, float],
    emblem: Emblem | None,
) -> dict[str, Box]:
    """A row of a form, or with no emblem, a row on the felt. Returns the box for each value's picture."""
    canvas, (w, h) = page.canvas, (side + 2 * _GAP for side in size)
    across = max(1, int((form_width(canvas, column) + _GAP) // (w + _GAP)))
    height = math.ceil(len(labels) / across) * (h + _GAP) - _GAP
    box = form_row(canvas, column, caption, height, emblem, ink.BODY if emblem else theme.STRONG)
    pictures = {}
    for index, (value, label) in enumerate(labels.items()):
        cell = Box(box.x + index % across * (w + _GAP), box.y + index // across * (h + _GAP), w, h)
        id, on, tip = f"{name}:{value}", value == chosen, partial(str, label)
        option(
            page,
            cell,
            Action(id, label, partial(pick, value), role="option", group=caption, on=on, tip=tip),
            10,
        )
        pictures[value] = cell.inset(_GAP)
    return pictures
