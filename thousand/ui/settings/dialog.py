"""The settings. Each applies at once."""

from collections.abc import Sequence
from functools import partial

from thousand.storage.journey import Journey
from thousand.storage.settings import FREE_BACKS, FREE_FELTS, FREE_ROOMS
from thousand.ui.paint import theme
from thousand.ui.paint.art import Emblem
from thousand.ui.settings.gallery import gallery
from thousand.ui.settings.switch_cards import switch_cards
from thousand.ui.settings.tabs import card_index
from thousand.ui.settings.volume import volume_slider
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Dialog
from thousand.ui.sound import Sounds
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.containers import Column, Form, Row
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.dialog import close_button, draw_dialog
from thousand.ui.widgets.inputs import Choice
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import baize
from thousand.ui.widgets.tree import GAP, LARGE_GAP, SMALL_GAP, Label, Widget, emblem
from thousand.ui.widgets.wrappers import Panel, Scrolling
from thousand.ui.words.language import _
from thousand.ui.words.settings import setting_names, value_names

_EMBLEM = 34
_GENERAL_SWITCHES = ("muted", "music_at_table", "large_text", "fullscreen", "speech")
_PLAY_SWITCHES = ("explaining", "running_points", "remarks", "auto_play")
_LOOKS = ("room", "felt", "back", "deck", "indices", "four_colour")
_EMBLEMS: dict[str, Emblem] = {
    "language": "globe-showing-europe-africa",
    "volume": "bell",
    "music_volume": "accordion",
    "muted": "bell-with-slash",
    "speech": "ear",
    "large_text": "magnifying-glass-tilted-left",
    "fullscreen": "framed-picture",
    "speed": "hourglass-not-done",
    "hand_order": "raised-hand",
    "explaining": "light-bulb",
    "running_points": "abacus",
    "remarks": "parrot",
    "auto_play": "high-voltage",
    "music_at_table": "musical-notes",
}


class SettingsDialog(Dialog):
    clears_table = True

    def __init__(self, preferences: Preferences, sounds: Sounds) -> None:
        super().__init__()
        self._preferences = preferences
        self._sounds = sounds
        self._part = "general"
        self._scroll = Scroll()
        # What is in use stays on offer, even if the journey's file is lost.
        settings = preferences.settings
        self._on_offer = {
            "back": {*FREE_BACKS, settings.back},
            "felt": {*FREE_FELTS, settings.felt},
            "room": {*FREE_ROOMS, settings.room},
        }

    def offer_prizes(self, journey: Journey | None) -> None:
        for values in self._on_offer.values():
            values.update(journey.stops_won if journey else ())

    def draw(self, page: Page) -> None:
        parts = {"general": _("General"), "play": _("During play"), "cards": _("Cards and table")}
        if self._part == "general":
            form = Form(self._choice("language"), self._volume("volume"), self._volume("music_volume"))
            contents = self._on_paper(form, self._switches(_GENERAL_SWITCHES))
        elif self._part == "play":
            form = Form(self._choice("speed"), (_caption("hand_order"), self._gallery("hand_order")))
            contents = self._on_paper(form, self._switches(_PLAY_SWITCHES))
        else:
            contents = self._looks(theme.FELTS[page.canvas.appearance.felt])
        body = card_index(parts, self._part, self._turn_to, contents)
        draw_dialog(page, _("Settings"), body, [close_button(self.close)], steady=True)

    def _on_paper(self, form: Widget, switches: Widget) -> Widget:
        contents = Panel(Column(form, switches, gap=LARGE_GAP), (0, GAP))
        return Panel(Scrolling(contents, self._scroll, theme.LEAF), (GAP + SMALL_GAP, 0))

    def _looks(self, felt: theme.Colour) -> Widget:
        entries = ((Label(setting_names()[name], theme.STRONG), self._gallery(name)) for name in _LOOKS)
        contents = Panel(Form(*entries, gap=GAP), (0, SMALL_GAP))
        return Panel(Scrolling(contents, self._scroll, felt), (LARGE_GAP + GAP, GAP), baize)

    def _choice(self, name: str) -> tuple[Widget, Widget]:
        pick = partial(self._set, name)
        return _caption(name), Choice(
            name, value_names()[name], self._in_force(name), pick, setting_names()[name]
        )

    def _volume(self, name: str) -> tuple[Widget, Widget]:
        volume = getattr(self._preferences.settings, name)
        return _caption(name), volume_slider(
            name, setting_names()[name], volume, partial(self._set_volume, name)
        )

    def _gallery(self, name: str) -> Widget:
        labels = value_names()[name]
        if name in self._on_offer:
            labels = {value: label for value, label in labels.items() if value in self._on_offer[name]}
        return gallery(name, setting_names()[name], labels, self._in_force(name), partial(self._pick, name))

    def _switches(self, names: Sequence[str]) -> Widget:
        def switch(name: str) -> Action:
            on = getattr(self._preferences.settings, name)
            turn = partial(self._set, name, not on)
            return Action(name, setting_names()[name], turn, role="switch", on=on, repeats=True)

        return switch_cards({switch(name): _EMBLEMS[name] for name in names})

    def _in_force(self, name: str) -> str:
        """A setting's value as text. Three follow the system or the language until they are chosen."""
        settings, language = self._preferences.settings, self._preferences.language
        following = {
            "language": language,
            "deck": settings.deck_in(language),
            "indices": settings.indices_in(language),
        }
        return str(following.get(name, getattr(settings, name)))

    def _turn_to(self, part: str) -> None:
        self._part, self._scroll = part, Scroll()

    def _pick(self, name: str, value: str) -> None:
        self._set(name, value == str(True) if name == "four_colour" else value)

    def _set(self, name: str, value: object) -> None:
        self._preferences.change(**{name: value})

    def _set_volume(self, name: str, volume: int) -> None:
        self._set(name, volume)
        if name == "volume":
            self._sounds.play("card")


def _caption(name: str) -> Widget:
    return Row(emblem(_EMBLEMS[name], _EMBLEM), Label(setting_names()[name]))
