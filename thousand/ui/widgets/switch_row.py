"""One switch of the house rules: its name, what it means, and the control that sets it."""

from collections.abc import Callable
from functools import partial

from thousand.engine.rules import PRESETS, SWITCHES, Rules, SwitchValue
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.buttons import choice, toggle
from thousand.ui.widgets.controls import Control
from thousand.ui.widgets.page import Column, Page
from thousand.ui.widgets.paper import rule
from thousand.ui.words.names import preset_names
from thousand.ui.words.switches import SwitchText, idle_reason, switch_text, value_name, value_texts

_SIDE, _TOP = 14, 8
_RADIO = 30

Setter = Callable[[SwitchValue], None]


def switch_row(page: Page, column: Column, name: str, rules: Rules, preset: str, change: Setter) -> None:
    """Marked if the preset has it otherwise, and dimmed if it cannot matter."""
    canvas, text = page.canvas, switch_text(name)
    if not rules.matters(name):
        _idle_row(canvas, column, text._replace(meaning=idle_reason(name)))
        return
    value, usual = getattr(rules, name), getattr(PRESETS[preset], name)
    options, width = value_texts(name), column.rest.w - 2 * _SIDE
    name_height = canvas.line_height(ink.STRONG) + 8
    meaning_height = _meaning_height(canvas, text, width)
    options_height = sum(_option_height(canvas, option, width) for option in options.values())
    note_height = canvas.line_height(ink.SMALL) * (value != usual)
    row = column.take(name_height + meaning_height + options_height + note_height + 2 * _TOP, 6)
    if value != usual:
        canvas.fill(row, theme.LEAF, 10)
    else:
        rule(canvas, row.moved(0, 3))
    head, rest = row.inset(_SIDE, _TOP).cut_top(name_height)
    control, title = head.cut_right(40 + 3.6 * canvas.line_height(ink.STRONG), 6)
    canvas.label(text.name, head if options else title, ink.STRONG)
    if text.meaning:
        rest = canvas.paragraph(text.meaning, rest, ink.SMALL)
    for option, about in options.items():
        box, rest = rest.cut_top(_option_height(canvas, about, width))
        _draw_option(
            page, box, f"{name}:{option}", text.name, about, option == value, partial(change, option)
        )
    if isinstance(value, bool):
        toggle(page, control, name, text.name, value, change)
    elif not options:
        choice(
            page,
            control.inset(0, 2).moved(0, -1),
            name,
            {one: str(one) for one in SWITCHES[name]},
            value,
            change,
            text.name,
        )
    if value != usual:
        canvas.outline(row, theme.RULE, 10)
        note = f"● {preset_names()[preset]}: {value_name(name, usual)}"
        canvas.label(note, rest, ink.SMALL.inked(theme.CRIMSON))


def _idle_row(canvas: Canvas, column: Column, text: SwitchText) -> None:
    row = column.take(_height(canvas, text, column.rest.w - 2 * _SIDE) + 2 * _TOP, 6)
    rule(canvas, row.moved(0, 3))
    _draw_words(canvas, row.inset(_SIDE, _TOP), text, ink.BODY.inked(theme.FADED_INK))


def _draw_option(
    page: Page, box: Box, name: str, group: str, text: SwitchText, chosen: bool, pick: Callable[[], None]
) -> None:
    canvas, area = page.canvas, box.inset(-6, 1)
    if chosen or page.controls.hovered == name:
        canvas.fill(area, theme.HONEY if chosen else theme.TINT, 8)
    radio, words = box.inset(0, 5).cut_left(_RADIO)
    ring = Box.around((radio.x + 11, radio.y + canvas.line_height(ink.BODY) / 2), 18, 18)
    canvas.outline(ring, theme.CRIMSON if chosen else theme.FADED_INK, 9, 2)
    if chosen:
        canvas.fill(ring.inset(4), theme.CRIMSON, 5)
    _draw_words(canvas, words, text, ink.STRONG if chosen else ink.BODY)
    page.offer(
        Control(name, area, pick, label=text.name, role="option", group=group, on=chosen, value=text.meaning)
    )


def _draw_words(canvas: Canvas, box: Box, text: SwitchText, style: theme.Style) -> None:
    name, meaning = box.cut_top(canvas.line_height(style))
    canvas.label(text.name, name, style)
    if text.meaning:
        canvas.paragraph(text.meaning, meaning, ink.SMALL)


def _height(canvas: Canvas, text: SwitchText, width: float) -> float:
    return canvas.line_height(ink.STRONG) + _meaning_height(canvas, text, width)


def _meaning_height(canvas: Canvas, text: SwitchText, width: float) -> float:
    return canvas.text_height(text.meaning, ink.SMALL, width) if text.meaning else 0


def _option_height(canvas: Canvas, text: SwitchText, width: float) -> float:
    return _height(canvas, text, width - _RADIO) + 10
