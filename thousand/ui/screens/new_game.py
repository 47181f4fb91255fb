"""Choosing the opponents and the rules. Each choice is remembered as it is made."""

import math
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any

from thousand.engine.rules import PRESETS, SWITCHES, Rules
from thousand.players import PERSON, PERSON_FACES
from thousand.storage.fields import MAX_NAME
from thousand.storage.match import Match
from thousand.storage.statistics import Tally
from thousand.ui.intents import Intent, Key
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action, button, choice, option
from thousand.ui.widgets.cast_picker import UNCHOSEN, CastPicker
from thousand.ui.widgets.controls import Control, Scroll
from thousand.ui.widgets.dialog import dialog
from thousand.ui.widgets.form import GAP, form_row, form_width, row_height
from thousand.ui.widgets.name_field import NameField
from thousand.ui.widgets.page import Column, Page
from thousand.ui.words.cast import player_name
from thousand.ui.words.language import _, ngettext
from thousand.ui.words.names import preset_names, rules_name
from thousand.ui.words.switches import preset_summary, rules_outline

_HEIGHT = 462
_FACE = 42
_CHAIR = 19
_AIR = 6  # above the opponents
_TABLES_IN_A_ROW = 2


class NewGame(Dialog):
    def __init__(self, go: Go, preferences: Preferences, records: Mapping[str, Tally]) -> None:
        super().__init__()
        self._go = go
        self._preferences = preferences
        self._cast = CastPicker(lambda opponents: preferences.change(opponents=opponents), records)
        self._name = NameField(self.controls, preferences.settings.name, MAX_NAME)
        self._scroll = Scroll()

    @property
    def typing(self) -> bool:
        return self._name.active

    def handle(self, intent: Intent) -> None:
        if not self._name.take(intent):
            super().handle(intent)
        elif self._name.text.strip() != self._preferences.settings.name:
            self._preferences.change(name=self._name.text.strip())

    def draw(self, page: Page) -> None:
        change, settings = self._preferences.change, self._preferences.settings
        actions = [
            Action("close", _("Cancel"), self.close, key=Key.BACK),
            Action("start", _("Deal the cards"), partial(self._go, "deal"), primary=True, default=True),
        ]
        tables = math.ceil(len(settings.tables) / _TABLES_IN_A_ROW) * (row_height(page.canvas) + GAP)
        height = page.canvas.box.h if page.canvas.look.large_text else _HEIGHT + tables
        title = _("Your first game") if settings.first_game else _("New game")
        body = dialog(page, title, 860, height, actions)
        with page.scrolling(self._scroll, body) as column:
            self._draw_chairs(page, form_row(page.canvas, column, _("Players")))
            column.take(_AIR)
            self._cast.draw(page, column, tuple(player.face for player in settings.players[1:]))
            self._draw_rules(page, column)
            box = form_row(page.canvas, column, _("Length"))
            choice(
                page, box, "short", _lengths(), settings.short, lambda short: change(short=short), _("Length")
            )
            self._draw_person(page, form_row(page.canvas, column, _("Your name and face"), _FACE))

    def spoken(self) -> list[str]:
        """The choices as they stand, where the captions alone would tell nothing."""
        settings, rules = self._preferences.settings, self._preferences.rules
        captions = _("Players"), _("Rules"), _("Length"), _("Your name and face")
        return [
            _table_size(rules.players),
            f"{_('Opponents')}: {', '.join(map(player_name, settings.players[1:]))}",
            rules_name(rules),
            *(line for line in super().spoken() if line not in captions),
            f"{_('Length')}, {_lengths()[settings.short]}",
        ]

    def _draw_chairs(self, page: Page, box: Box) -> None:
        canvas, rules = page.canvas, self._preferences.rules
        canvas.fill(box, theme.TINT, box.h / 2)
        sizes = sorted(map(int, SWITCHES["players"]))
        for size, cell in zip(sizes, box.columns(len(sizes)), strict=True):
            label, on = _table_size(size), size == rules.players
            seat = partial(self._set_table, size)
            option(page, cell, Action(f"players:{size}", label, seat, role="option", on=on))
            figure, chairs = Box.around(cell.centre, _CHAIR * size + 26, cell.h).cut_left(26)
            canvas.label(str(size), figure, ink.HEADING.inked(theme.CRIMSON if on else theme.INK))
            for chair in chairs.columns(size):
                canvas.icon("chair", chair.centre, _CHAIR, theme.CRIMSON if on else theme.FADED_INK)

    def _draw_rules(self, page: Page, column: Column) -> None:
        canvas, rules = page.canvas, self._preferences.rules
        presets = {preset: name for preset, name in preset_names().items() if preset and preset in PRESETS}
        box = form_row(canvas, column, _("Rules"))
        choice(
            page,
            box,
            "preset",
            presets,
            rules.preset or "",
            lambda name: self._choose(PRESETS[name]),
            _("Rules"),
        )
        self._draw_tables(page, column)
        more = Action("house-rules", _("House rules") + "…", partial(self._go, "house rules"))
        style = ink.STRONG._replace(size=14)
        width = canvas.text_width(more.label, style) + 28
        room = form_width(canvas, column) - width - 12
        height = max(canvas.text_height(preset_summary(one), ink.SMALL, room) for one in PRESETS)
        beside, words = form_row(canvas, column, height=max(height, row_height(canvas))).cut_right(width, 12)
        button(page, Box.around(beside.centre, width, row_height(canvas)), more, style)
        pointed_at = (page.controls.lit_id or "").removeprefix("preset:")
        shown = PRESETS.get(pointed_at, rules)
        text = preset_summary(shown.preset) if shown.preset else rules_outline(shown)
        height = canvas.text_height(text, ink.SMALL, room)
        canvas.paragraph(text, Box.around(words.centre, room, height), ink.SMALL)

    def _draw_tables(self, page: Page, column: Column) -> None:
        cells: list[Box] = []
        for index, (name, rules) in enumerate(self._preferences.settings.tables):
            cells = cells or form_row(page.canvas, column).columns(_TABLES_IN_A_ROW, 5)
            cell, on = cells.pop(0), self._preferences.seated(rules) == self._preferences.rules
            action = Action(f"table:{index}", name, partial(self._choose, rules), role="option", on=on)
            page.canvas.fill(cell, theme.TINT, cell.h / 2)
            option(page, cell, action)
            style = ink.STRONG._replace(size=14, bold=on)
            page.canvas.label(action.shown, cell.inset(10, 0), style, "centre", may_cut=True)

    def _draw_person(self, page: Page, box: Box) -> None:
        faces, name = box.cut_right((_FACE + 4) * len(PERSON_FACES), 12)
        self._name.draw(page, Box.around(name.centre, name.w, row_height(page.canvas)), _("You"))
        for face, cell in zip(PERSON_FACES, faces.columns(len(PERSON_FACES)), strict=True):
            id = f"face:{face}"
            if face == self._preferences.settings.face:
                page.canvas.portrait(face, "happy", cell.centre, _FACE, theme.GOLD)
                page.canvas.outline(
                    Box.around(cell.centre, _FACE + 1, _FACE + 1), theme.SEAT_INKS[PERSON], _FACE, 2
                )
            else:
                size = _FACE if page.controls.hovered == id else _FACE - 6
                page.canvas.portrait(face, "calm", cell.centre, size, UNCHOSEN)
            label = _("Face {number}").format(number=PERSON_FACES.index(face) + 1)
            pick, on = partial(self._preferences.change, face=face), face == self._preferences.settings.face
            page.offer(Control(id, cell, pick, label=label, role="option", on=on))

    def _set_table(self, size: Any) -> None:
        self._preferences.change(rules=replace(self._preferences.rules, players=size))

    def _choose(self, rules: Rules) -> None:
        self._preferences.change(rules=self._preferences.seated(rules))


def _table_size(size: int) -> str:
    return ngettext("{count} player", "{count} players", size).format(count=size)


def _lengths() -> dict[bool, str]:
    return {False: _("Full: from 0"), True: _("Short: from 500")}


def chosen_match(preferences: Preferences, seed: int, now: datetime, *, seeded: bool = False) -> Match:
    """A game with the choices as they stand. A seed that the person gave fixes every deal."""
    chosen, rules = preferences.settings, preferences.rules
    # The dealer is furthest from the forced opening, but at a table of four would only watch.
    dealer = PERSON if chosen.first_game and PERSON in rules.seating(PERSON).playing else None
    picked = chosen.first_game and not seeded and rules.players == Rules.players
    preferences.change(rules=rules, tutorial_offered=True, first_game=False)
    return Match.new(rules, seed, chosen.players, chosen.short, now, dealer, picked)
