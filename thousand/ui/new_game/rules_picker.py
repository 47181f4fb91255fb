"""Choosing the rules: a ticket for each preset, the person's own tables, and a line on the one pointed at."""

from collections.abc import Callable, Mapping
from functools import partial

from thousand.engine.rules import PRESETS, Rules
from thousand.ui.paint import ink
from thousand.ui.paint.art import Emblem
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.containers import Column, Grid, Row
from thousand.ui.widgets.inputs import Option
from thousand.ui.widgets.tree import GAP, SMALL_GAP, Heading, Label, Text, Widget, emblem
from thousand.ui.widgets.wrappers import Panel, Spoken, Steady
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
_EMBLEM = 30
_PRESET_WIDTH, _TABLE_WIDTH = 120, 200


def rules_picker(
    rules: Rules, tables: Mapping[str, Rules], choose: Callable[[Rules], None], lit_id: str | None
) -> Widget:
    presets = [_preset(name, name == rules.preset, partial(choose, PRESETS[name])) for name in _EMBLEMS]
    own_tables = [
        Option(
            Panel(Label(name, ink.STRONG, "centre", may_cut=True), (GAP, 0)),
            Action(f"table:{index}", name, partial(choose, saved), role="option", on=saved == rules),
        )
        for index, (name, saved) in enumerate(tables.items())
    ]
    shown = PRESETS.get((lit_id or "").removeprefix("preset:"), rules)
    return Column(
        Spoken(Heading(_("Rules"), ink.SMALL._replace(bold=True))),
        Grid(presets, narrowest=_PRESET_WIDTH, balanced=True),
        Grid(own_tables, narrowest=_TABLE_WIDTH) if own_tables else None,
        Steady(_summary(shown), [_summary(each) for each in PRESETS.values()]),
        gap=SMALL_GAP,
    )


def _preset(preset: str, on: bool, choose: Callable[[], None]) -> Widget:
    name = preset_names()[preset]
    contents = Row(emblem(_EMBLEMS[preset], _EMBLEM), Label(name, ink.STRONG, "centre"), gap=SMALL_GAP)
    action = Action(f"preset:{preset}", name, choose, role="option", group=_("Rules"), on=on)
    return Option(Panel(contents, (GAP, SMALL_GAP)), action)


def _summary(rules: Rules) -> Widget:
    return Text(preset_summary(rules.preset) if rules.preset else rules_outline(rules), ink.SMALL, "centre")
