"""Choosing the opponents and the rules. Each choice is remembered as it is made."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial

from thousand.engine.rules import PRESETS
from thousand.storage.match import Match
from thousand.storage.players import CAST
from thousand.storage.settings import MAX_NAME
from thousand.storage.store import Store
from thousand.ui.intents import Intent, Key
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.shell.navigator import Navigator
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.buttons import Action, button_row, choice
from thousand.ui.widgets.dialog import dialog, field_row
from thousand.ui.widgets.name_field import NameField
from thousand.ui.widgets.page import Page
from thousand.ui.words.cast import player_name
from thousand.ui.words.language import _
from thousand.ui.words.names import level_names, preset_names

_SHARE = 0.74


class NewGame(Dialog):
    def __init__(
        self,
        go: Navigator,
        preferences: Preferences,
        store: Store,
        seeds: Iterator[int],
        now: Callable[[], datetime],
    ) -> None:
        super().__init__()
        self._go = go
        self._preferences = preferences
        self._store = store
        self._seeds = seeds
        self._now = now
        self._name = NameField(self.controls, preferences.settings.name, MAX_NAME)

    @property
    def typing(self) -> bool:
        return self._name.active

    def handle(self, intent: Intent) -> None:
        if not self._name.take(intent):
            super().handle(intent)

    def draw(self, page: Page) -> None:
        change, settings = self._preferences.change, self._preferences.settings
        actions = [
            Action("close", _("Cancel"), self.close, key=Key.BACK),
            Action("start", _("Deal the cards"), self._ask_or_start, primary=True, default=True),
        ]
        body = dialog(page, _("New game"), 700, 330, actions)
        name, left, right, length, rules, about = body.cut_bottom(12)[1].rows(6, 16)
        self._name.draw(page, field_row(page, name, _("Your name"), _SHARE), _("You"))
        for seat, row in ((1, left), (2, right)):
            box = field_row(page, row, player_name(CAST[("ola", "boris")[seat - 1]]), _SHARE)
            choice(
                page,
                box,
                f"level{seat}",
                level_names(),
                settings.levels[seat - 1],
                partial(self._set_level, seat),
            )
        lengths = {False: _("Full: from 0"), True: _("Short: from 500")}
        box = field_row(page, length, _("Length"), _SHARE)
        choice(page, box, "short", lengths, settings.short, lambda short: change(short=short))
        presets = {preset: preset_names()[preset] for preset in PRESETS}
        box = field_row(page, rules, _("Rules"), _SHARE)
        choice(
            page,
            box,
            "preset",
            presets,
            settings.rules.preset or "",
            lambda name: change(rules=PRESETS[name]),
        )
        more, summary = about.cut_right(about.w * _SHARE)[0].cut_right(170, 12)
        button_row(page, more, [Action("house-rules", _("House rules"), self._go.house_rules)])
        text = _summary(settings.rules.preset)
        height = page.canvas.text_height(text, theme.SMALL, summary.w)
        page.canvas.paragraph(text, Box.around(summary.centre, summary.w, min(height, 66)), theme.SMALL)

    def _set_level(self, seat: int, level: str) -> None:
        left, right = self._preferences.settings.levels
        self._preferences.change(levels=(level, right) if seat == 1 else (left, level))

    def _ask_or_start(self) -> None:
        if not self._store.has_unfinished():
            self._start()
            return
        actions = [
            Action("close", _("Cancel"), self._go.back, default=True, key=Key.BACK),
            Action("abandon", _("Start a new game"), self._abandon_and_start, primary=True),
        ]
        text = _(
            "You have an unfinished game. Its record will be kept, but Continue will no longer lead to it."
        )
        self._go.message(_("Leave the game in progress?"), text, actions)

    def _abandon_and_start(self) -> None:
        self._store.abandon_unfinished()
        self._start()

    def _start(self) -> None:
        self._preferences.change(name=self._name.text.strip(), tutorial_offered=True)
        chosen = self._preferences.settings
        self._go.play(
            Match.new(chosen.rules, next(self._seeds), chosen.name, chosen.levels, chosen.short, self._now())
        )


def _summary(preset: str | None) -> str:
    return {
        "classic": _("The plainest rules, and the best for learning."),
        "polish": _("Bids in tens, must beat and trump, bombs, and the lock at 800."),
        "russian": _("Must trump, write-offs, bolts, and an auction on the barrel."),
        "russian_full": _("Dark play, costly write-offs, more redeals and 555."),
        None: _("Your own house rules are in force."),
    }[preset]
