"""Every switch, a group at a time, with whatever differs from the preset marked."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from thousand.engine.rules import PRESETS, SWITCHES, Rules
from thousand.ui.intents import Intent
from thousand.ui.new_game.saved_tables import SavedTables
from thousand.ui.new_game.switch_row import switch_row
from thousand.ui.paint import ink
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.containers import Column, Row
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.dialog import WIDE, close_button, draw_dialog
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.side_tabs import SideTabs, Tab
from thousand.ui.widgets.tree import GAP, LARGE_GAP, SMALL_GAP, Heading, Widget, divider
from thousand.ui.widgets.wrappers import Panel, Scrolling
from thousand.ui.words.language import _
from thousand.ui.words.names import preset_names
from thousand.ui.words.switches import change_count, groups_at, switch_groups

_EMBLEMS = "bell", "wrapped-gift", "four-leaf-clover", "crown", "abacus", "barrel"  # of the groups


class HouseRules(Dialog):
    def __init__(self, go: Go, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._tables = SavedTables(go, preferences, self.controls, self._start_from)
        self._tab = 0
        self._scroll = Scroll()
        self._wanted = preferences.rules  # with the choices for the switches that do not matter now
        self._preset = preferences.rules.nearest_preset  # fixed, so that changes are counted from one preset

    @property
    def typing(self) -> bool:
        return self._tables.typing

    def handle(self, intent: Intent) -> None:
        if not self._tables.take(intent):
            super().handle(intent)

    def draw(self, page: Page) -> None:
        rules, preset = self._preferences.rules, self._preferences.seated(PRESETS[self._preset])
        groups = groups_at(rules)
        changed = set(filter(rules.applies, rules.differences(preset)))
        at_tables = self._tab == len(groups)
        actions = [
            Action("reset", _("Reset"), partial(self._start_from, preset) if changed else None),
            Action("save-as", _("Save as…"), None if at_tables else self._save_as),
            close_button(self.close),
        ]
        tabs = [
            Tab(title, len(changed.intersection(group)), emblem)
            for (title, group), emblem in zip(groups.items(), _EMBLEMS, strict=True)
        ]
        side = SideTabs([*tabs, Tab(_("My tables"), emblem="teapot")], self._tab, self._open)
        pane = self._tables.pane() if at_tables else self._switches(list(groups.values())[self._tab])
        scrolling = Scrolling(Panel(pane, (SMALL_GAP, GAP)), self._scroll)
        body = Column(self._status(len(changed)), Row(side, scrolling, gap=LARGE_GAP))
        draw_dialog(page, _("House rules"), body, actions, WIDE, steady=True)

    def _status(self, changes: int) -> Widget:
        base = _("Based on: {preset}").format(preset=preset_names()[self._preset])
        return Heading(f"{base} · {change_count(changes)}" if changes else base, ink.SMALL)

    def _switches(self, names: Sequence[str]) -> Widget:
        rules, rows = self._preferences.rules, []
        for name in names:
            rows.append(switch_row(name, rules, self._preset, partial(self._set, name), self.controls.lit_id))
            rows.append(divider())
        return Column(*rows)

    def _open(self, tab: int) -> None:
        self._tab, self._scroll = tab, Scroll()

    def _save_as(self) -> None:
        self._open(len(switch_groups()))
        self._tables.ask_name()

    def _start_from(self, rules: Rules) -> None:
        rules = self._preferences.seated(rules)
        self._wanted, self._preset = rules, rules.nearest_preset
        self._preferences.change(rules=rules)

    def _set(self, name: str, value: Any) -> None:
        """Change one switch. Any that the others make pointless is stored as the preset has it."""
        self._wanted = wanted = replace(self._wanted, **{name: value})
        idle = {
            other: getattr(PRESETS[self._preset], other) for other in SWITCHES if not wanted.matters(other)
        }
        self._preferences.change(rules=replace(wanted, **idle))
