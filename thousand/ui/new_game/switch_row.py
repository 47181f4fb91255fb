"""One switch of the house rules, as an entry in a rule book: a picture, the words, and what sets it."""

from collections.abc import Callable
from functools import partial

from thousand.engine.rules import PRESETS, SWITCHES, Rules, SwitchValue
from thousand.ui.new_game.switch_pictures import SIZE, draw_switch_picture
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.containers import Column, Grid, Row
from thousand.ui.widgets.inputs import Choice, Option, Toggle
from thousand.ui.widgets.tree import GAP, LARGE_GAP, Label, Picture, Text, Widget, space
from thousand.ui.widgets.wrappers import Panel, Sized, Steady
from thousand.ui.words.names import preset_names
from thousand.ui.words.switches import idle_reason, switch_text, value_name, value_texts

_NUMBERS_WIDTH = 120  # of a choice between two or three numbers

Setter = Callable[[SwitchValue], None]


def switch_row(name: str, rules: Rules, preset: str, change: Setter, lit_id: str | None) -> Widget:
    """It is marked if the preset has it otherwise, and faded if it cannot matter."""
    text, value, usual = switch_text(name), getattr(rules, name), getattr(PRESETS[preset], name)
    if not rules.matters(name):
        words = Column(
            Label(text.name, ink.HEADING.inked(theme.FADED_INK)), Text(idle_reason(name), ink.SMALL), gap=0
        )
        return Row(Picture(SIZE, partial(_draw_faded, name=name)), words, gap=LARGE_GAP)
    difference = f"● {preset_names()[preset]}: {value_name(name, usual)}"
    words = Column(
        Label(text.name, ink.HEADING.inked(theme.INK)),
        Text(text.meaning, ink.SMALL) if text.meaning else None,
        Text(difference, ink.SMALL.inked(theme.CRIMSON)) if value != usual else None,
        gap=0,
    )
    picture = Picture(SIZE, partial(draw_switch_picture, name=name))
    if value_texts(name):
        return Column(Row(picture, words, gap=LARGE_GAP), _named_options(name, value, change, lit_id))
    if isinstance(value, bool):
        return Row(picture, words, Toggle(name, text.name, value, change, text.meaning), gap=LARGE_GAP)
    numbers = Choice(
        name, {each: str(each) for each in SWITCHES[name]}, value, change, text.name, text.meaning
    )
    return Row(picture, words, Sized(numbers, _NUMBERS_WIDTH), gap=LARGE_GAP)


def _named_options(name: str, chosen: SwitchValue, change: Setter, lit_id: str | None) -> Widget:
    """By name alone. A line below explains the one that is pointed at, or else the chosen one."""
    options, group = value_texts(name), switch_text(name).name
    tickets, explained = [], options[chosen]
    for value, text in options.items():
        id, pick = f"{name}:{value}", partial(change, value)
        action = Action(
            id,
            text.name,
            pick,
            role="option",
            group=group,
            on=value == chosen,
            value=text.meaning or switch_text(name).meaning,
        )
        tickets.append(Option(Panel(Label(text.name, ink.STRONG, "centre"), (GAP, 0)), action))
        if id == lit_id:
            explained = text
    meanings = {text: Text(text.meaning, ink.SMALL, "centre") for text in options.values() if text.meaning}
    return Column(
        Grid(tickets, balanced=True),
        Steady(meanings.get(explained, space()), list(meanings.values())) if meanings else None,
    )


def _draw_faded(canvas: Canvas, box: Box, name: str) -> None:
    draw_switch_picture(canvas, box, name)
    canvas.tint(box.inset(-1), theme.PAPER, radius=0, alpha=170)
