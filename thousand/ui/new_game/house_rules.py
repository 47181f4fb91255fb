"""Every switch, a group at a time, with whatever differs from the preset marked."""

from dataclasses import replace
from functools import partial
from typing import Any

from thousand.engine.rules import PRESETS, SWITCHES, Rules
from thousand.ui.intents import Intent
from thousand.ui.new_game.saved_tables import SavedTables
from thousand.ui.new_game.switch_row import switch_row
from thousand.ui.paint import ink
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.dialog import closing, dialog
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import heading
from thousand.ui.widgets.side_tabs import Tab, side_tabs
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
        self._wanted = preferences.rules  # remembers a switch while it cannot matter
        self._preset = preferences.rules.nearest_preset  # held, or the marks would jump to another preset

    @property
    def typing(self) -> bool:
        return self._tables.typing

    def handle(self, intent: Intent) -> None:
        if not self._tables.take(intent):
            super().handle(intent)

    def draw(self, page: Page) -> None:
        groups, rules, preset = (
            groups_at(self._preferences.rules),
            self._preferences.rules,
            self._preferences.seated(PRESETS[self._preset]),
        )
        changed = set(filter(rules.applies, rules.differences(preset)))
        at_tables = self._tab == len(groups)
        actions = [
            Action("reset", _("Reset"), partial(self._start_from, preset) if changed else None),
            Action("save-as", _("Save as…"), None if at_tables else self._save_as),
            closing(self.close),
        ]
        body = dialog(page, _("House rules"), 860, 500, actions)
        status, body = body.cut_top(page.canvas.line_height(ink.SMALL), 6)
        self._draw_status(page.canvas, status, len(changed))
        tabs = [
            Tab(title, len(changed.intersection(group)), emblem)
            for (title, group), emblem in zip(groups.items(), _EMBLEMS, strict=True)
        ]
        pane = side_tabs(page, body, [*tabs, Tab(_("My tables"), emblem="teapot")], self._tab, self._open)
        with page.scrolling(self._scroll, pane) as column:
            if at_tables:
                self._tables.draw(page, column)
                return
            for name in list(groups.values())[self._tab]:
                switch_row(page, column, name, rules, self._preset, partial(self._set, name))

    def _draw_status(self, canvas: Canvas, box: Box, changes: int) -> None:
        base = _("Based on: {preset}").format(preset=preset_names()[self._preset])
        heading(canvas, box, f"{base} · {change_count(changes)}" if changes else base, ink.SMALL)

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
        """A switch that cannot matter stays as the preset has it: alone it makes no house rules."""
        self._wanted = wanted = replace(self._wanted, **{name: value})
        idle = {
            other: getattr(PRESETS[self._preset], other) for other in SWITCHES if not wanted.matters(other)
        }
        self._preferences.change(rules=replace(wanted, **idle))
