"""Choosing the rules: a ticket for each preset, the person's own tables, and a line on the one pointed at."""

import math
from collections.abc import Callable, Mapping
from functools import partial

from thousand.engine.rules import PRESETS, Rules
from thousand.ui.paint import ink
from thousand.ui.paint.art import Emblem
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.buttons import Action, option_ticket
from thousand.ui.widgets.form import GAP, row_height
from thousand.ui.widgets.page import Column, Page
from thousand.ui.widgets.paper import centred, heading
from thousand.ui.widgets.reading import read_as
from thousand.ui.words.language import _
from thousand.ui.words.names import preset_names
from thousand.ui.words.switches import preset_summary, rules_outline

_EMBLEMS: dict[str, Emblem] = {
    "classic": "spade-suit",
    "polish_home": "dumpling",
    "polish": "rooster",  # a kurnik is a henhouse
    "russian": "nesting-dolls",
    "russian_full": "bear",
}
_TICKET = 40
_TABLES_IN_A_ROW = 3
_NAME = ink.STRONG._replace(size=14)


def tables_height(canvas: Canvas, count: int) -> float:
    return math.ceil(count / _TABLES_IN_A_ROW) * (row_height(canvas) + GAP)


def pick_rules(
    page: Page, column: Column, rules: Rules, tables: Mapping[str, Rules], choose: Callable[[Rules], None]
) -> None:
    canvas = page.canvas
    with read_as(canvas):
        heading(
            canvas, column.take(canvas.line_height(ink.SMALL), 2), _("Rules"), ink.SMALL._replace(bold=True)
        )
    for (preset, emblem), cell in zip(
        _EMBLEMS.items(), column.take(_TICKET, GAP).columns(len(_EMBLEMS), GAP), strict=True
    ):
        name, on, pick = preset_names()[preset], preset == rules.preset, partial(choose, PRESETS[preset])
        option_ticket(
            page, cell, Action(f"preset:{preset}", name, pick, role="option", group=_("Rules"), on=on)
        )
        picture, words = cell.inset(8, 4).cut_left(30, 4)
        canvas.emblem(emblem, picture.centre, picture.w)
        canvas.caption(name, words, _NAME)
    cells: list[Box] = []
    for index, (name, own) in enumerate(tables.items()):
        cells = cells or column.take(row_height(canvas), GAP).columns(_TABLES_IN_A_ROW, GAP)
        action = Action(f"table:{index}", name, partial(choose, own), role="option", on=own == rules)
        option_ticket(page, cell := cells.pop(0), action)
        canvas.label(name, cell.inset(10, 0), _NAME, "centre", may_cut=True)
    width = column.rest.w
    line = column.take(max(canvas.text_height(preset_summary(one), ink.SMALL, width) for one in PRESETS))
    shown = PRESETS.get((page.controls.lit_id or "").removeprefix("preset:"), rules)
    centred(canvas, line, preset_summary(shown.preset) if shown.preset else rules_outline(shown), ink.SMALL)
