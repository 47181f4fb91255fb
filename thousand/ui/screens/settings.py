"""The settings. Each applies at once, and the table behind shows it."""

from collections.abc import Mapping
from functools import partial

from thousand.engine.cards import parse_cards
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Dialog
from thousand.ui.sound import Speaker
from thousand.ui.widgets.buttons import button, choice, stepper, toggle
from thousand.ui.widgets.controls import Control
from thousand.ui.widgets.dialog import closing, dialog, field_row
from thousand.ui.widgets.page import Page
from thousand.ui.words.language import LANGUAGES, _

_SHARE = 0.74
_VOLUMES = range(0, 101, 10)


class SettingsDialog(Dialog):
    def __init__(self, preferences: Preferences, speaker: Speaker) -> None:
        super().__init__()
        self._preferences = preferences
        self._speaker = speaker

    def draw(self, page: Page) -> None:
        choices: dict[str, tuple[str, Mapping[str, str]]] = {
            "language": (_("Language"), LANGUAGES),
            "speed": (
                _("Speed"),
                {"slow": _("Slow"), "normal": _("Medium"), "fast": _("Fast"), "instant": _("Instant")},
            ),
            "hand_order": (
                _("Hand order"),
                {"high_first": _("High first"), "low_first": _("Low first"), "by_rank": _("By rank")},
            ),
            "back": (_("Card back"), {"red": _("Red"), "blue": _("Blue"), "green": _("Green")}),
            "felt": (_("Felt"), {"green": _("Green"), "blue": _("Blue"), "wine": _("Wine")}),
        }
        toggles = {
            "four_colour": _("Four-colour deck"),
            "large_text": _("Larger text"),
            "auto_play": _("Play a forced card for me"),
            "fullscreen": _("Full screen"),
            "muted": _("Mute"),
        }
        body = dialog(page, _("Settings"), 740, 424, [closing(self.close)])
        upper, lower = body.cut_top(6 * 42 - 8, 12)
        *rows, volume = upper.rows(6, 8)
        for (name, (label, labels)), row in zip(choices.items(), rows, strict=True):
            chosen = (
                self._preferences.language
                if name == "language"
                else getattr(self._preferences.settings, name)
            )
            choice(page, field_row(page, row, label, _SHARE), name, labels, chosen, partial(self._set, name))
        self._draw_volume(page, field_row(page, volume, _("Volume"), _SHARE))
        sample, switches = lower.cut_right(260, 24)
        for (name, label), row in zip(toggles.items(), switches.rows(len(toggles)), strict=True):
            on = getattr(self._preferences.settings, name)
            toggle(page, field_row(page, row, label, 0.3), name, on, partial(self._set, name))
        self._draw_sample(page, sample)

    def _draw_volume(self, page: Page, box: Box) -> None:
        volume = self._preferences.settings.volume
        less, more = stepper("volume", _VOLUMES, volume, self._set_volume)
        left, box = box.cut_left(44, 16)
        right, box = box.cut_right(44, 12)
        figure, bar = box.cut_right(48, 12)
        button(page, left, less)
        button(page, right, more)
        page.offer(Control("volume", bar, drag=partial(self._slide, bar), repeats=True, focusable=False))
        bar = bar.inset(0, bar.h / 2 - 3)
        page.canvas.fill(bar, theme.RAISED, 3)
        page.canvas.fill(bar._replace(w=bar.w * volume / 100), theme.GOLD, 3)
        knob = Box.around((bar.x + bar.w * volume / 100, bar.centre[1]), 16, 16)
        page.canvas.fill(knob, theme.GOLD, 8)
        page.canvas.label(f"{volume}%", figure, theme.BODY, "right")

    def _draw_sample(self, page: Page, box: Box) -> None:
        page.canvas.fill(box, theme.FELTS[self._preferences.settings.felt], 10)
        x, y = box.centre
        for index, face in enumerate([None, *parse_cards("AS TD KC QH")]):
            page.canvas.card(face, (x + (index - 2) * 36, y), 84)

    def _set(self, name: str, value: object) -> None:
        self._preferences.change(**{name: value})

    def _slide(self, bar: Box, point: Point) -> None:
        volume = min(_VOLUMES, key=lambda each: abs(bar.x + bar.w * each / 100 - point[0]))
        if volume != self._preferences.settings.volume:
            self._set_volume(volume)

    def _set_volume(self, volume: int) -> None:
        self._preferences.change(volume=volume)
        self._speaker.play("card")
