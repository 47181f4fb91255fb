"""Laying the table: who sits at it, and by which rules. Each choice is remembered as it is made."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any

from thousand.engine.rules import SWITCHES, Rules
from thousand.players import PERSON, PERSON_FACES, fitted
from thousand.storage.fields import MAX_NAME
from thousand.storage.match import Match, short_start
from thousand.storage.statistics import Tally
from thousand.ui.intents import Intent, Key
from thousand.ui.new_game.cast_picker import SEATED, UNCHOSEN, CastPicker, seat
from thousand.ui.new_game.rules_picker import rules_picker
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.containers import Column, Grid, Row
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.dialog import WIDE, draw_dialog
from thousand.ui.widgets.inputs import Choice, Clickable
from thousand.ui.widgets.name_field import NameField
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.tree import LARGE_GAP, SMALL_GAP, Label, Picture, Widget, portrait
from thousand.ui.widgets.wrappers import Scrolling, Steady, on_felt
from thousand.ui.words.cast import player_name
from thousand.ui.words.games import rules_heading
from thousand.ui.words.language import _
from thousand.ui.words.names import table_size

_FACE = 34
_SIZES = sorted(map(int, SWITCHES["players"]))


class NewGame(Dialog):
    clears_table = True

    def __init__(
        self,
        go: Go,
        preferences: Preferences,
    ) -> None:
        super().__init__()
        self._go = go
        self._preferences = preferences
        self._cast = CastPicker(lambda opponents: preferences.change(opponents=opponents), self.controls)
        self._name = NameField(self.controls, preferences.settings.name, MAX_NAME, _("Your name"), _("You"))
        self._scroll = Scroll()
        self._folded = preferences.settings.first_game  # a newcomer is shown no choices until they ask

    @property
    def typing(self) -> bool:
        return self._name.active

    def show_tallies(self, tallies: Mapping[str, Tally]) -> None:
        """The person's games against each character, once the history has been read."""
        self._cast.tallies = tallies

    def handle(self, intent: Intent) -> None:
        if not self._name.take(intent):
            super().handle(intent)
        elif self._name.text.strip() != self._preferences.settings.name:
            self._preferences.change(name=self._name.text.strip())

    def draw(self, page: Page) -> None:
        house_rules = Action("house-rules", _("House rules") + "…", partial(self._go, "house rules"))
        actions = [
            Action("close", _("Cancel"), self.close, key=Key.BACK),
            Action("change", _("Change the table…"), self._unfold) if self._folded else house_rules,
            Action("start", _("Deal the cards"), partial(self._go, "deal"), primary=True, default=True),
        ]
        title = _("Your first game") if self._preferences.settings.first_game else _("New game")
        body = Column(self._table(self._opponents), self._summary()) if self._folded else self._choices()
        draw_dialog(page, title, Scrolling(body, self._scroll), actions, WIDE)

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

    @property
    def _opponents(self) -> tuple[str, ...]:
        return tuple(player.face for player in self._preferences.settings.players[1:])

    def _summary(self) -> Widget:
        settings, rules = self._preferences.settings, self._preferences.rules
        told = rules_heading(rules, settings.tables)
        return Label(f"{told} · {_lengths(rules)[True]}" if settings.short else told, align="centre")

    def _choices(self) -> Widget:
        preferences, rules = self._preferences, self._preferences.rules
        sizes = {size: table_size(size) for size in _SIZES}
        players = Choice("players", sizes, rules.players, self._set_table)
        length = Choice("short", _lengths(rules), preferences.settings.short, self._set_length, _("Length"))
        tables = {name: preferences.seated(saved) for name, saved in preferences.settings.tables}
        return Column(
            Grid([players, length], gap=LARGE_GAP, balanced=True),
            Steady(self._table(self._opponents), [self._table(fitted(self._opponents, max(_SIZES)))]),
            self._cast.everyone(self._opponents),
            rules_picker(rules, tables, self._choose, self.controls.lit_id),
        )

    def _table(self, opponents: tuple[str, ...]) -> Widget:
        chosen = portrait(self._preferences.settings.face, "happy", SEATED, theme.GOLD)
        faces = Grid([self._face(face) for face in PERSON_FACES], gap=0, balanced=True)
        return on_felt(Row(seat(chosen, self._name, faces), *self._cast.seats(opponents, self._unfold)))

    def _face(self, face: str) -> Widget:
        """One that the person may choose for themselves."""
        id, on = f"face:{face}", face == self._preferences.settings.face

        def paint(canvas: Canvas, box: Box) -> None:
            canvas.portrait(face, "calm", box.centre, _FACE - SMALL_GAP, theme.GOLD if on else UNCHOSEN)
            if on or self.controls.hovered == id:
                canvas.outline(box, theme.BRIGHT_GOLD, _FACE, width=2.5)

        label = _("Face {number}").format(number=PERSON_FACES.index(face) + 1)
        choose = Action(id, label, partial(self._preferences.change, face=face), role="option", on=on)
        return Clickable(Picture((_FACE, _FACE), paint), choose)

    def _set_length(self, short: bool) -> None:
        self._preferences.change(short=short)

    def _set_table(self, size: Any) -> None:
        self._preferences.change(rules=replace(self._preferences.rules, players=size))

    def _choose(self, rules: Rules) -> None:
        self._preferences.change(rules=self._preferences.seated(rules))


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
