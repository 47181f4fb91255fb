"""One switch of the house rules: its name, what it means, and the control that sets it."""

from collections.abc import Callable, Mapping
from functools import partial

from thousand.engine.rules import PRESETS, SWITCHES, Rules, SwitchValue
from thousand.ui.paint import ink, theme
from thousand.ui.paint.art import Emblem
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.buttons import Action, choice, option_ticket, toggle
from thousand.ui.widgets.form import row_height
from thousand.ui.widgets.page import Column, Page
from thousand.ui.words.names import preset_names
from thousand.ui.words.switches import SwitchText, idle_reason, switch_text, value_name, value_texts

_SIDE, _TOP = 12, 9
_PICTURE = 44
_GAP = 6
_EMBLEMS: dict[str, Emblem] = {
    "bid_step": "ladder",
    "debt_bars_bidding": "no-entry",
    "dark": "sunglasses",
    "golden_rounds": "coin",
    "hide_talon_at_100": "see-no-evil-monkey",
    "raise_after_talon": "bullseye",
    "concede": "bomb",
    "concede_limit": "hourglass-not-done",
    "concede_only_at_100": "hundred-points",
    "dealer_scores": "chair",
    "redeal_four_nines": "four-leaf-clover",
    "redeal_weak_hand": "raised-hand",
    "redeal_weak_talon": "wilted-flower",
    "redeal_talon_nines": "lemon",
    "redeal_given_nine": "wrapped-gift",
    "must_trump": "crown",
    "must_beat": "crossed-swords",
    "first_trick_marriage": "ring",
    "ace_marriage": "spade-suit",
    "rounding": "abacus",
    "declarer_rounds": "pencil",
    "bolts": "high-voltage",
    "bolts_in_a_row": "chains",
    "reset_at_555": "articulated-lorry",
    "barrel": "chequered-flag",
    "lock_at": "locked",
    "barrel_knock_off": "boxing-glove",
    "three_falls_reset": "parachute",
}

Setter = Callable[[SwitchValue], None]


def switch_row(page: Page, column: Column, name: str, rules: Rules, preset: str, change: Setter) -> None:
    """On a ticket, which is marked if the preset has it otherwise, and faded if it cannot matter."""
    canvas, text, matters = page.canvas, switch_text(name), rules.matters(name)
    value, usual = getattr(rules, name), getattr(PRESETS[preset], name)
    options = value_texts(name) if matters else {}
    text = text if matters else text._replace(meaning=idle_reason(name))
    inner = column.rest.inset(_SIDE, 0)._replace(h=0)
    setter = 0 if options or not matters else 54 if isinstance(value, bool) else 40 + 2.6 * row_height(canvas)
    head = max(_PICTURE, _height(canvas, text, inner.w - _PICTURE - setter - 2 * _SIDE))
    rows = _option_rows(canvas, options, inner.w)
    note = canvas.line_height(ink.SMALL) * (changed := matters and value != usual)
    row = column.take(head + sum(height + _GAP for _values, height in rows) + note + 2 * _TOP, 8)
    canvas.fill(row, theme.LEAF if matters else theme.PAPER, 10)
    canvas.outline(row, theme.CRIMSON if changed else theme.RULE if matters else theme.FAINT_RULE, 10)
    top, rest = row.inset(_SIDE, _TOP).cut_top(head)
    picture, top = top.cut_left(_PICTURE, _SIDE)
    control, words = top.cut_right(setter, _SIDE)
    canvas.emblem(_EMBLEMS[name], picture.centre, _PICTURE - 4)
    _draw_words(canvas, words, text, ink.STRONG if matters else ink.BODY.inked(theme.FADED_INK))
    for values, height in rows:
        line, rest = rest.cut_top(_GAP)[1].cut_top(height)
        for one, cell in zip(values, line.columns(len(values), _GAP), strict=True):
            id, about, pick = f"{name}:{one}", options[one], partial(change, one)
            action = Action(
                id, about.name, pick, role="option", group=text.name, on=one == value, value=about.meaning
            )
            option_ticket(page, cell, action, theme.PAPER)
            _draw_words(canvas, cell.inset(_SIDE, 4), about, ink.STRONG._replace(size=14))
    if setter and isinstance(value, bool):
        toggle(page, control, name, text.name, value, change)
    elif setter:
        box = Box.around(control.centre, control.w, row_height(canvas))
        choice(page, box, name, {one: str(one) for one in SWITCHES[name]}, value, change, text.name)
    if changed:
        usually = f"● {preset_names()[preset]}: {value_name(name, usual)}"
        canvas.label(usually, rest.moved(0, 3), ink.SMALL.inked(theme.CRIMSON))


def _option_rows(
    canvas: Canvas, options: Mapping[SwitchValue, SwitchText], width: float
) -> list[tuple[list[SwitchValue], float]]:
    """The values in each row, and its height."""
    across, values = 1 if canvas.look.large_text else 2, list(options)
    rows = [values[start : start + across] for start in range(0, len(values), across)]

    def height(row: list[SwitchValue]) -> float:
        room = Box(0, 0, width, 0).columns(len(row), _GAP)[0].w - 2 * _SIDE
        return max(_height(canvas, options[value], room) for value in row) + 14

    return [(row, height(row)) for row in rows]


def _draw_words(canvas: Canvas, box: Box, text: SwitchText, style: theme.Style) -> None:
    block = Box.around(box.centre, box.w, _height(canvas, text, box.w))
    name, meaning = block.cut_top(canvas.line_height(ink.STRONG))
    canvas.label(text.name, name, style)
    if text.meaning:
        canvas.paragraph(text.meaning, meaning, ink.SMALL)


def _height(canvas: Canvas, text: SwitchText, width: float) -> float:
    meaning = canvas.text_height(text.meaning, ink.SMALL, width) if text.meaning else 0
    return canvas.line_height(ink.STRONG) + meaning
