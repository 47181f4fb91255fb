"""One switch of the house rules, as an entry in a rule book: a picture, the words, and what sets it."""

import math
from collections.abc import Callable, Mapping
from functools import partial

from thousand.engine.rules import PRESETS, SWITCHES, Rules, SwitchValue
from thousand.ui.new_game.switch_pictures import SIZE, draw_switch_picture
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.buttons import TICK_BOX, Action, choice, option_ticket, toggle
from thousand.ui.widgets.form import row_height
from thousand.ui.widgets.page import Column, Page
from thousand.ui.widgets.paper import rule
from thousand.ui.words.names import preset_names
from thousand.ui.words.switches import SwitchText, idle_reason, switch_text, value_name, value_texts

_SIDE, _TOP = 12, 7
_GAP = 6
_NAME = ink.HEADING._replace(size=17, colour=theme.INK)
_OPTION = ink.STRONG._replace(size=14)

Setter = Callable[[SwitchValue], None]
Options = Mapping[SwitchValue, SwitchText]


def switch_row(page: Page, column: Column, name: str, rules: Rules, preset: str, change: Setter) -> None:
    """It is marked if the preset has it otherwise, and faded if it cannot matter."""
    canvas, text, matters = page.canvas, switch_text(name), rules.matters(name)
    value, usual = getattr(rules, name), getattr(PRESETS[preset], name)
    options = value_texts(name) if matters else {}
    text = text if matters else text._replace(meaning=idle_reason(name))
    note = f"● {preset_names()[preset]}: {value_name(name, usual)}" if matters and value != usual else ""
    setter = TICK_BOX if isinstance(value, bool) else 20 + 2.6 * row_height(canvas)
    setter *= matters and not options
    height = _height(canvas, text, note, column.rest.w - SIZE[0] - setter - 2 * _SIDE)
    row = column.take(max(SIZE[1], height) + 2 * _TOP)
    picture, rest = row.cut_left(SIZE[0], _SIDE)
    control, words = rest.cut_right(setter, _SIDE)
    draw_switch_picture(canvas, picture, name)
    if not matters:
        canvas.tint(Box.around(picture.centre, *SIZE).inset(-1), theme.PAPER, 0, 170)
    block = Box.around(words.centre, words.w, height)
    heading, block = block.cut_top(canvas.line_height(_NAME))
    canvas.label(text.name, heading, _NAME if matters else _NAME.inked(theme.FADED_INK))
    for line, colour in ((text.meaning, theme.FADED_INK), (note, theme.CRIMSON)):
        block = canvas.paragraph(line, block, ink.SMALL.inked(colour)) if line else block
    if options:
        _draw_options(page, column, name, options, value, change)
    elif setter and isinstance(value, bool):
        toggle(page, control, name, text.name, value, change)
    elif setter:
        box = Box.around(control.centre, control.w, row_height(canvas))
        choice(page, box, name, {one: str(one) for one in SWITCHES[name]}, value, change, text.name)
    rule(canvas, column.take(1))


def _draw_options(
    page: Page, column: Column, name: str, options: Options, chosen: SwitchValue, change: Setter
) -> None:
    """By name alone. A line below explains the one that is pointed at, or else the chosen one."""
    canvas, values, told = page.canvas, list(options), options[chosen].meaning
    widest = max(canvas.text_width(option.name, _OPTION) for option in options.values()) + 28
    rows = math.ceil(len(values) / max(1, int(column.rest.w // widest)))
    across = math.ceil(len(values) / rows)
    for start in range(0, len(values), across):
        line = column.take(row_height(canvas), _GAP).inset(3, 0)
        for value, cell in zip(values[start : start + across], line.columns(across, _GAP), strict=False):
            option, pick = options[value], partial(change, value)
            action = Action(
                f"{name}:{value}",
                option.name,
                pick,
                role="option",
                group=switch_text(name).name,
                on=value == chosen,
                value=option.meaning,
            )
            option_ticket(page, cell, action)
            canvas.label(option.name, cell.inset(4, 0), _OPTION, "centre")
            told = option.meaning if page.controls.lit_id == action.id else told
    meanings = filter(None, (option.meaning for option in options.values()))
    height = max((canvas.text_height(meaning, ink.SMALL, column.rest.w) for meaning in meanings), default=0)
    line = column.take(height, _TOP)
    if told:
        canvas.paragraph(told, line, ink.SMALL, "centre")


def _height(canvas: Canvas, text: SwitchText, note: str, width: float) -> float:
    lines = filter(None, (text.meaning, note))
    return canvas.line_height(_NAME) + sum(canvas.text_height(line, ink.SMALL, width) for line in lines)
