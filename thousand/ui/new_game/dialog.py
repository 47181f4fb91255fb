"""Laying the table: who sits at it, and by which rules. Each choice is remembered as it is made."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any

from thousand.engine.rules import SWITCHES, Rules
from thousand.players import PERSON, PERSON_FACES
from thousand.storage.fields import MAX_NAME
from thousand.storage.match import Match, short_start
from thousand.storage.statistics import Tally
from thousand.ui.intents import Intent, Key
from thousand.ui.new_game.cast_picker import UNCHOSEN, CastPicker, seat_parts
from thousand.ui.new_game.rules_picker import pick_rules, tables_height
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action, choice
from thousand.ui.widgets.controls import Control, Scroll
from thousand.ui.widgets.dialog import dialog
from thousand.ui.widgets.form import GAP, row_height
from thousand.ui.widgets.name_field import NameField
from thousand.ui.widgets.page import Column, Page
from thousand.ui.widgets.paper import baize
from thousand.ui.words.cast import player_name
from thousand.ui.words.games import rules_heading
from thousand.ui.words.language import _
from thousand.ui.words.names import table_size

_HEIGHT, _FOLDED = 430, 236
_FACE = 34
_RIM = 12  # of the small table, with a little air
_SIZES = sorted(map(int, SWITCHES["players"]))


class NewGame(Dialog):
    clears_table = True

    def __init__(self, go: Go, preferences: Preferences, records: Mapping[str, Tally]) -> None:
        super().__init__()
        self._go = go
        self._preferences = preferences
        self._cast = CastPicker(lambda opponents: preferences.change(opponents=opponents), records)
        self._name = NameField(self.controls, preferences.settings.name, MAX_NAME)
        self._scroll = Scroll()
        self._folded = preferences.settings.first_game  # a newcomer has nothing to choose by

    @property
    def typing(self) -> bool:
        return self._name.active

    def handle(self, intent: Intent) -> None:
        if not self._name.take(intent):
            super().handle(intent)
        elif self._name.text.strip() != self._preferences.settings.name:
            self._preferences.change(name=self._name.text.strip())

    def draw(self, page: Page) -> None:
        canvas, preferences, settings = page.canvas, self._preferences, self._preferences.settings
        more = Action("house-rules", _("House rules") + "…", partial(self._go, "house rules"))
        actions = [
            Action("close", _("Cancel"), self.close, key=Key.BACK),
            Action("change", _("Change the table…"), self._unfold) if self._folded else more,
            Action("start", _("Deal the cards"), partial(self._go, "deal"), primary=True, default=True),
        ]
        height = _FOLDED if self._folded else _HEIGHT + tables_height(canvas, len(settings.tables))
        title = _("Your first game") if settings.first_game else _("New game")
        body = dialog(page, title, 860, canvas.box.h if canvas.appearance.large_text else height, actions)
        opponents = tuple(player.face for player in settings.players[1:])
        tables = {name: preferences.seated(rules) for name, rules in settings.tables}
        with page.scrolling(self._scroll, body) as column:
            if self._folded:
                self._draw_table(page, column, opponents)
                told = rules_heading(preferences.rules, settings.tables)
                if settings.short:
                    told += " · " + _lengths(preferences.rules)[True]
                canvas.label(told, column.take(canvas.line_height(ink.BODY) + 8), ink.BODY, "centre")
                return
            self._draw_sizes(page, column)
            self._draw_table(page, column, opponents)
            self._cast.draw_cast(page, column, opponents)
            pick_rules(page, column, preferences.rules, tables, self._choose)

    def _unfold(self) -> None:
        self._folded = False

    def spoken(self) -> list[str]:
        """The choices as they stand."""
        settings, rules = self._preferences.settings, self._preferences.rules
        return [
            table_size(rules.players),
            f"{_('Opponents')}: {', '.join(map(player_name, settings.players[1:]))}",
            rules_heading(rules, settings.tables),
            *super().spoken(),
            f"{_('Length')}, {_lengths(rules)[settings.short]}",
        ]

    def _draw_sizes(self, page: Page, column: Column) -> None:
        """Of the table, and of the game."""
        preferences, height = self._preferences, row_height(page.canvas)
        if page.canvas.appearance.large_text:
            players, length = column.take(height, GAP), column.take(height, GAP)
        else:
            players, length = column.take(height, GAP).columns(2, 2 * GAP)
        sizes = {size: table_size(size) for size in _SIZES}
        choice(page, players, "players", sizes, preferences.rules.players, self._set_table)
        short = preferences.settings.short
        choice(
            page,
            length,
            "short",
            _lengths(preferences.rules),
            short,
            lambda short: preferences.change(short=short),
            _("Length"),
        )

    def _draw_table(self, page: Page, column: Column, opponents: tuple[str, ...]) -> None:
        width = column.rest.inset(_RIM, 0).columns(len(opponents) + 1, GAP)[0].w
        own_seat = seat_parts(page.canvas, Box(0, 0, width, 0))[2].y + _FACE * _face_rows(width)
        height = max(self._cast.seat_height(page.canvas, width), own_seat)
        table = column.take(height + 2 * _RIM + (22 if self._folded else 6), GAP)
        baize(page.canvas, table)
        own, *others = table.inset(_RIM).cut_top(6)[1].columns(len(opponents) + 1, GAP)
        self._draw_person(page, own)
        self._cast.draw_seats(page, others, opponents, self._unfold)

    def _draw_person(self, page: Page, box: Box) -> None:
        canvas, chosen = page.canvas, self._preferences.settings.face
        portrait, plaque, rest = seat_parts(canvas, box)
        canvas.portrait(chosen, "happy", portrait.centre, portrait.w, theme.GOLD)
        self._name.draw(page, plaque, _("You"), _("Your name"))
        rows = _face_rows(rest.w)
        across = len(PERSON_FACES) // rows
        block = Box.around(
            (rest.centre[0], rest.y + _FACE * rows / 2), min(rest.w, (_FACE + 3) * across), _FACE * rows
        )
        cells = [cell for row in block.rows(rows) for cell in row.columns(across)]
        for number, (face, cell) in enumerate(zip(PERSON_FACES, cells, strict=True), 1):
            id, on = f"face:{face}", face == chosen
            canvas.portrait(face, "calm", cell.centre, _FACE - 4, theme.GOLD if on else UNCHOSEN)
            if on or page.controls.hovered == id:
                canvas.outline(Box.around(cell.centre, _FACE, _FACE), theme.BRIGHT_GOLD, _FACE, 2.5)
            label, pick = (
                _("Face {number}").format(number=number),
                partial(self._preferences.change, face=face),
            )
            page.offer(Control(id, cell, pick, label=label, role="option", on=on))

    def _set_table(self, size: Any) -> None:
        self._preferences.change(rules=replace(self._preferences.rules, players=size))

    def _choose(self, rules: Rules) -> None:
        self._preferences.change(rules=self._preferences.seated(rules))


def _face_rows(width: float) -> int:
    return 1 if width >= _FACE * len(PERSON_FACES) else 2


def _lengths(rules: Rules) -> dict[bool, str]:
    return {False: _("Full: from 0"), True: _("Short: from {total}").format(total=short_start(rules))}


def chosen_match(preferences: Preferences, seed: int, now: datetime, *, seeded: bool = False) -> Match:
    """A game with the choices as they stand. A seed that the person gave fixes every deal."""
    chosen, rules = preferences.settings, preferences.rules
    # The dealer is furthest from the forced opening, but at a table of four would only watch.
    dealer = PERSON if chosen.first_game and PERSON in rules.seating(PERSON).playing else None
    picked = chosen.first_game and not seeded and rules.players == Rules.players
    preferences.change(rules=rules, tutorial_offered=True, first_game=False)
    return Match.new(rules, seed, chosen.players, chosen.short, now, dealer, picked)
