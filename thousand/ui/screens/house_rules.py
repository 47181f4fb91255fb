"""Every switch, built from the engine's own table of them."""

from dataclasses import replace
from functools import partial
from typing import Any

from thousand.engine.rules import SWITCHES
from thousand.ui.paint import theme
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.buttons import choice, toggle
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.dialog import closing, dialog
from thousand.ui.widgets.page import Column, Page
from thousand.ui.words.language import _
from thousand.ui.words.switches import SwitchText, switch_groups, value_name


class HouseRules(Dialog):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._scroll = Scroll()

    def draw(self, page: Page) -> None:
        body = dialog(page, _("House rules"), 760, 600, [closing(self.close)])
        with page.scrolling(self._scroll, body) as column:
            for title, switches in switch_groups().items():
                page.canvas.label(title, column.take(32), theme.HEADING)
                for name, text in switches.items():
                    self._draw_switch(page, column, name, text)
                column.take(8)

    def _draw_switch(self, page: Page, column: Column, name: str, text: SwitchText) -> None:
        values, value = SWITCHES[name], getattr(self._preferences.settings.rules, name)
        width = 340 if len(values) > 2 else 130
        height = page.canvas.text_height(text.meaning, theme.SMALL, column.rest.w - width - 40) + 42
        row = column.take(height, 6)
        page.canvas.fill(row, theme.WELL, 8)
        widget, words = row.inset(12, 8).cut_right(width, 16)
        title, meaning = words.cut_top(24)
        page.canvas.label(text.name, title, theme.STRONG)
        page.canvas.paragraph(text.meaning, meaning, theme.SMALL)
        widget = widget.inset(0, (widget.h - 34) / 2)
        if isinstance(value, bool):
            toggle(page, widget, name, value, partial(self._set, name))
        else:
            choice(
                page, widget, name, {one: value_name(one) for one in values}, value, partial(self._set, name)
            )

    def _set(self, name: str, value: Any) -> None:
        self._preferences.change(rules=replace(self._preferences.settings.rules, **{name: value}))
