"""The settings. Each applies at once."""

from functools import partial

from thousand.engine.cards import parse_cards
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Dialog
from thousand.ui.sound import Speaker
from thousand.ui.widgets.buttons import button, choice, stepper, toggle
from thousand.ui.widgets.controls import Control, Scroll
from thousand.ui.widgets.dialog import closing, dialog
from thousand.ui.widgets.form import GAP, form_row, row_height
from thousand.ui.widgets.page import Column, Page
from thousand.ui.widgets.tabs import tabs
from thousand.ui.words.language import _
from thousand.ui.words.settings import setting_names, value_names

_VOLUMES = range(0, 101, 10)
_SAMPLE = "AS TD KC QH JD"
_SAMPLE_HEIGHT = 124


class SettingsDialog(Dialog):
    def __init__(self, preferences: Preferences, speaker: Speaker) -> None:
        super().__init__()
        self._preferences = preferences
        self._speaker = speaker
        self._part = "general"
        self._scroll = Scroll()

    def draw(self, page: Page) -> None:
        height = 560 if page.canvas.look.large_text else 434
        body = dialog(page, _("Settings"), 776, height, [closing(self.close)])
        parts = {"general": _("General"), "cards": _("Cards and table")}
        body = tabs(page, body, "part", parts, self._part, self._turn_to)
        if self._part == "cards":  # the sample stays in sight while the choices scroll
            sample, body = body.cut_top(_SAMPLE_HEIGHT, GAP)
            self._draw_sample(page, sample)
        with page.scrolling(self._scroll, body) as column:
            if self._part == "general":
                self._draw_choices(page, column, "language", "speed")
                self._draw_volume(page, form_row(page.canvas, column, _("Volume")))
                self._draw_toggles(page, column, "muted", "large_text", "fullscreen", "remarks", "auto_play")
            else:
                self._draw_choices(page, column, "deck", "indices", "back", "felt", "hand_order")
                self._draw_toggles(page, column, "four_colour")

    def _draw_choices(self, page: Page, column: Column, *names: str) -> None:
        settings, language = self._preferences.settings, self._preferences.language
        in_force = vars(settings) | {
            "language": language,
            "deck": settings.deck_in(language),
            "indices": settings.indices_in(language),
        }
        for name in names:
            box = form_row(page.canvas, column, setting_names()[name])
            choice(
                page,
                box,
                name,
                value_names()[name],
                in_force[name],
                partial(self._set, name),
                setting_names()[name],
            )

    def _draw_toggles(self, page: Page, column: Column, *names: str) -> None:
        for name in names:
            row = column.take(row_height(page.canvas) + 6, 4)
            page.canvas.fill(row, theme.WELL, 8)
            switch, caption = row.inset(12, 0).cut_right(160, 12)
            page.canvas.label(setting_names()[name], caption, theme.BODY)
            toggle(
                page,
                switch,
                name,
                setting_names()[name],
                getattr(self._preferences.settings, name),
                partial(self._set, name),
            )

    def _draw_volume(self, page: Page, box: Box) -> None:
        volume = self._preferences.settings.volume
        less, more = stepper("volume", _VOLUMES, volume, self._set_volume)
        left, box = box.cut_left(44, 16)
        right, box = box.cut_right(44, 12)
        figure, bar = box.cut_right(page.canvas.text_width("100%", theme.BODY), 16)
        button(page, left, less)
        button(page, right, more)
        page.offer(
            Control(
                "volume",
                bar,
                label=_("Volume"),
                role="slider",
                value=f"{volume}%",
                drag=partial(self._slide, bar),
                repeats=True,
                focusable=False,
            )
        )
        bar = bar.inset(0, bar.h / 2 - 3)
        page.canvas.fill(bar, theme.RAISED, 3)
        page.canvas.fill(bar._replace(w=bar.w * volume / 100), theme.GOLD, 3)
        knob = Box.around((bar.x + bar.w * volume / 100, bar.centre[1]), 16, 16)
        page.canvas.fill(knob, theme.GOLD, 8)
        page.canvas.label(f"{volume}%", figure, theme.BODY, "right")

    def _draw_sample(self, page: Page, box: Box) -> None:
        page.canvas.fill(box, theme.FELTS[self._preferences.settings.felt], 10)
        faces = [None, *parse_cards(_SAMPLE)]
        cells = Box.around(box.centre, 88 * len(faces), box.h).columns(len(faces))
        for face, cell in zip(faces, cells, strict=True):
            page.canvas.card(face, cell.centre, 78)

    def _turn_to(self, part: str) -> None:
        self._part, self._scroll = part, Scroll()

    def _set(self, name: str, value: object) -> None:
        self._preferences.change(**{name: value})

    def _slide(self, bar: Box, point: Point) -> None:
        volume = min(_VOLUMES, key=lambda each: abs(bar.x + bar.w * each / 100 - point[0]))
        if volume != self._preferences.settings.volume:
            self._set_volume(volume)

    def _set_volume(self, volume: int) -> None:
        self._preferences.change(volume=volume)
        self._speaker.play("card")
