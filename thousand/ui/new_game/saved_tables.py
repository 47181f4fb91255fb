"""The last tab of the house rules: saving them under a name, and the tables saved so far."""

from collections.abc import Callable
from functools import partial

from thousand.engine.rules import Rules
from thousand.storage.settings import MAX_TABLE_NAME, SavedRules
from thousand.ui.intents import Intent, Key
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.deck import ASPECT
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.to import Go
from thousand.ui.widgets import name_field
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.containers import Column, Grid, Row
from thousand.ui.widgets.controls import Controls
from thousand.ui.widgets.inputs import Button, Clickable
from thousand.ui.widgets.paper import baize, slip, tick
from thousand.ui.widgets.tree import GAP, LARGE_GAP, SMALL_GAP, Drawing, Label, Text, Widget, space
from thousand.ui.widgets.wrappers import Panel, on_felt
from thousand.ui.words.language import _
from thousand.ui.words.switches import rules_outline

_TABLE_WIDTH = 240
_FAN_CARD = 34
_DELETE = 28  # the size of that button
_ON_FELT = theme.SMALL.inked(theme.CREAM)


class SavedTables:
    def __init__(
        self, go: Go, preferences: Preferences, controls: Controls, use: Callable[[Rules], None]
    ) -> None:
        self._go = go
        self._preferences = preferences
        self._controls = controls
        self._use = use
        self._name = name_field.NameField(controls, "", MAX_TABLE_NAME, _("A name for these rules"))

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

    def pane(self) -> Widget:
        """A field in which to name the rules as they stand, and below it the tables saved so far."""
        tables = [self._table(index, table) for index, table in enumerate(self._preferences.settings.tables)]
        if tables:
            return Column(
                self._new_table(), Grid(tables, narrowest=_TABLE_WIDTH, gap=LARGE_GAP), gap=LARGE_GAP
            )
        about = _("Save the rules that your own table plays by. A new game will offer them by name.")
        return Column(
            self._new_table(), Text(about, ink.BODY.inked(theme.FADED_INK), "centre"), gap=LARGE_GAP
        )

    def _new_table(self) -> Widget:
        save = Action("save", _("Save"), self._ask_or_save if self._name.text.strip() else None)
        outline = Label(rules_outline(self._preferences.rules), _ON_FELT, "centre")
        return on_felt(Panel(Column(Row(self._name, Button(save)), outline), (GAP, GAP)))

    def _table(self, index: int, table: SavedRules) -> Widget:
        in_use = self._preferences.seated(table.rules) == self._preferences.rules
        outline = rules_outline(table.rules)
        use = Action(
            f"use:{index}",
            table.name,
            partial(self._use, table.rules),
            role="option",
            on=in_use,
            value=outline,
        )
        ask = partial(self._ask_to_delete, table)
        delete = Action(f"delete:{index}", _("Delete"), ask, icon="x", group=table.name)

        def paint_felt(canvas: Canvas, box: Box) -> None:
            felts = list(theme.PLAIN_FELTS.values())
            felt = baize(canvas, box, felts[(index + 1) % len(felts)])
            if in_use or self._controls.hovered == use.id:
                canvas.outline(felt, theme.BRIGHT_GOLD, radius=10, width=2)
            if in_use:
                tick(canvas, (box.x + GAP, box.y + GAP))

        name = Label(table.name, ink.HAND, "centre", may_cut=True)
        contents = Column(
            Row(space(width=_DELETE), Drawing(_FAN_CARD * ASPECT, _draw_fan), Button(delete, _DELETE)),
            Panel(
                name, (GAP, SMALL_GAP), partial(slip, radius=4, colour=theme.HONEY if in_use else theme.LEAF)
            ),
            Label(outline, _ON_FELT, "centre"),
        )
        return Clickable(Panel(contents, (LARGE_GAP, LARGE_GAP), paint_felt), use)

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


def _draw_fan(canvas: Canvas, box: Box) -> None:
    x, y = box.centre
    for side in (-1, 0, 1):
        canvas.card(None, (x + 20 * side, y + 2 * abs(side)), _FAN_CARD, angle=-12 * side)
