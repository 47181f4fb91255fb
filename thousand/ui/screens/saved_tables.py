"""The last tab of the house rules: saving them under a name, and the tables saved so far."""

from collections.abc import Callable
from functools import partial

from thousand.engine.rules import Rules
from thousand.storage.settings import MAX_TABLE_NAME, SavedRules
from thousand.ui.intents import Intent, Key
from thousand.ui.paint import ink, theme
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.to import Go
from thousand.ui.widgets import name_field
from thousand.ui.widgets.buttons import Action, button
from thousand.ui.widgets.controls import Controls
from thousand.ui.widgets.page import Column, Page
from thousand.ui.widgets.paper import ticket
from thousand.ui.words.language import _
from thousand.ui.words.switches import rules_outline


class SavedTables:
    def __init__(
        self, go: Go, preferences: Preferences, controls: Controls, use: Callable[[Rules], None]
    ) -> None:
        self._go = go
        self._preferences = preferences
        self._controls = controls
        self._use = use
        self._name = name_field.NameField(controls, "", MAX_TABLE_NAME)

    @property
    def typing(self) -> bool:
        return self._name.active

    def ask_name(self) -> None:
        self._controls.chosen = name_field.ID

    def take(self, intent: Intent) -> bool:
        """Returns whether the intent was for the name. Enter there saves."""
        taken = self._name.take(intent)
        if taken and intent is Key.ACCEPT and not self._name.active:
            self._ask_or_save()
        return taken

    def draw(self, page: Page, column: Column) -> None:
        canvas, tables = page.canvas, self._preferences.settings.tables
        save, field = column.take(canvas.line_height(ink.BODY) + 18, 12).cut_right(_button_width(page), 8)
        self._name.draw(page, field, _("A name for these rules"))
        run = self._ask_or_save if self._name.text.strip() else None
        button(page, save, Action("save", _("Save"), run))
        if not tables:
            about = _("Save the rules that your own table plays by. A new game will offer them by name.")
            column.rest = canvas.paragraph(about, column.rest, ink.BODY.inked(theme.FADED_INK))
        for index, table in enumerate(tables):
            self._draw_table(page, column, index, table)

    def _draw_table(self, page: Page, column: Column, index: int, table: SavedRules) -> None:
        canvas, in_use = page.canvas, self._preferences.seated(table.rules) == self._preferences.rules
        line = canvas.line_height(ink.STRONG) + 12
        row = column.take(line + canvas.line_height(ink.SMALL) + 16, 6)
        ticket(canvas, row)
        top, outline = row.inset(12, 8).cut_top(line)
        delete, top = top.cut_right(_button_width(page), 6)
        use, name = top.cut_right(_button_width(page), 10)
        canvas.label(table.name, name, ink.STRONG, may_cut=True)
        canvas.label(rules_outline(table.rules), outline, ink.SMALL)
        label = _("In use") if in_use else _("Use")
        button(
            page,
            use,
            Action(f"use:{index}", label, partial(self._use, table.rules), on=in_use),
        )
        button(page, delete, Action(f"delete:{index}", _("Delete"), partial(self._ask_to_delete, table)))

    def _ask_or_save(self) -> None:
        settings, name = self._preferences.settings, self._name.text.strip()
        if not name:
            return
        tables = settings.with_table(name, self._preferences.rules)
        if set(settings.tables) <= set(tables):
            self._save(tables)
        else:
            text = _("“{name}” is already saved, with other rules.").format(name=name)
            self._confirm(_("Replace this table?"), text, _("Replace"), partial(self._save, tables))

    def _save(self, tables: tuple[SavedRules, ...]) -> None:
        self._preferences.change(tables=tables)
        self._name.text = ""

    def _ask_to_delete(self, table: SavedRules) -> None:
        others = tuple(other for other in self._preferences.settings.tables if other != table)
        text = _("“{name}” will no longer be offered. Its games are kept.").format(name=table.name)
        self._confirm(
            _("Delete this table?"), text, _("Delete"), partial(self._preferences.change, tables=others)
        )

    def _confirm(self, title: str, text: str, label: str, act: Callable[[], None]) -> None:
        def confirmed() -> None:
            self._go("back")
            act()

        cancel = Action("close", _("Cancel"), partial(self._go, "back"), default=True, key=Key.BACK)
        self._go(to.Message(title, text, [cancel, Action("confirm", label, confirmed, primary=True)]))


def _button_width(page: Page) -> float:
    labels = _("Save"), _("Delete"), _("Use"), "✓ " + _("In use")
    return max(page.canvas.text_width(label, ink.STRONG) for label in labels) + 22
