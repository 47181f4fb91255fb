"""The last tab of the house rules: saving them under a name, and the tables saved so far."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from thousand.engine.rules import Rules
from thousand.storage.settings import MAX_TABLE_NAME, SavedRules
from thousand.ui.intents import Intent, Key
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.to import Go
from thousand.ui.widgets import name_field
from thousand.ui.widgets.buttons import Action, button, natural_width
from thousand.ui.widgets.controls import Controls
from thousand.ui.widgets.page import Column, Page
from thousand.ui.widgets.paper import baize, slip, tick
from thousand.ui.words.language import _
from thousand.ui.words.switches import rules_outline

_FAN = 54
_GAP = 12
_ON_FELT = theme.SMALL.inked(theme.CREAM)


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
        """Each is a small table, and so are the rules as they stand, which wait for a name."""
        canvas, tables = page.canvas, self._preferences.settings.tables
        across = 1 if canvas.appearance.large_text else 2
        height = _FAN + canvas.line_height(ink.HAND) + canvas.line_height(ink.SMALL) + 48
        column.take(_GAP / 2)
        self._draw_new(page, baize(canvas, column.take(height - _FAN / 2, _GAP).inset(3, 0)))
        cells: list[Box] = []
        for index, table in enumerate(tables):
            cells = cells or column.take(height, _GAP).inset(3, 0).columns(across, _GAP)
            self._draw_table(page, cells.pop(0), index, table)
        if not tables:
            about = _("Save the rules that your own table plays by. A new game will offer them by name.")
            column.rest = canvas.paragraph(about, column.rest, ink.BODY.inked(theme.FADED_INK), "centre")

    def _draw_new(self, page: Page, felt: Box) -> None:
        canvas = page.canvas
        line = canvas.line_height(ink.BODY) + 16
        block = Box.around(felt.centre, felt.w - 40, line + canvas.line_height(theme.SMALL) + 6)
        row, outline = block.cut_top(line, 6)
        action = Action("save", _("Save"), self._ask_or_save if self._name.text.strip() else None)
        save, field = row.cut_right(natural_width(canvas, action, line), 8)
        self._name.draw(page, field, _("A name for these rules"))
        button(page, save, action)
        canvas.label(rules_outline(self._preferences.rules), outline, _ON_FELT, "centre")

    def _draw_table(self, page: Page, box: Box, index: int, table: SavedRules) -> None:
        canvas, in_use = page.canvas, self._preferences.seated(table.rules) == self._preferences.rules
        use, outline = partial(self._use, table.rules), rules_outline(table.rules)
        action = Action(f"use:{index}", table.name, use, role="option", on=in_use, value=outline)
        felts = list(theme.PLAIN_FELTS.values())
        felt = baize(canvas, box, felts[(index + 1) % len(felts)])
        fan, rest = felt.inset(12, 8).cut_top(_FAN, 6)
        for aside in (-1, 0, 1):
            canvas.card(None, (fan.centre[0] + 20 * aside, fan.centre[1] + 2 * aside**2), 34, -12 * aside)
        label, rest = rest.cut_top(canvas.line_height(ink.HAND) + 8, 4)
        slip(canvas, label, 4, theme.HONEY if in_use else theme.LEAF)
        canvas.label(table.name, label.inset(8, 0), ink.HAND._replace(size=20), "centre", may_cut=True)
        canvas.label(outline, rest, _ON_FELT, "centre")
        if in_use or page.controls.hovered == action.id:
            canvas.outline(felt, theme.BRIGHT_GOLD, 10, 2)
        if in_use:
            tick(canvas, (box.x + 8, box.y + 8))
        page.offer(action.control(box))
        delete = Action(f"delete:{index}", _("Delete"), partial(self._ask_to_delete, table), icon="x")
        button(page, Box(felt.right - 34, felt.y + 6, 28, 28), replace(delete, group=table.name))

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
