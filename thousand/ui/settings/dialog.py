"""The settings. Each applies at once."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from thousand.engine.cards import parse_cards
from thousand.journey.stops import STOPS
from thousand.storage.journey import Journey
from thousand.ui.paint import theme
from thousand.ui.paint.art import Emblem
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.deck import ASPECT
from thousand.ui.paint.pack import Pack
from thousand.ui.settings.gallery import gallery
from thousand.ui.settings.switch_cards import switch_cards
from thousand.ui.settings.tabs import tabs
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Dialog
from thousand.ui.sound import Sounds
from thousand.ui.widgets.buttons import Action, button, choice, stepper
from thousand.ui.widgets.controls import Control, Scroll
from thousand.ui.widgets.dialog import closing, dialog
from thousand.ui.widgets.form import form_row
from thousand.ui.widgets.page import Column, Page
from thousand.ui.widgets.paper import baize, tick
from thousand.ui.words.language import _
from thousand.ui.words.settings import setting_names, value_names

_VOLUMES = range(0, 101, 10)
_AIR = 8  # more than a form's usual gap, as a page has few rows
_COURTS = "KC QD JH"
# The sizes of the pictures.
_DECK, _BACK, _FELT, _SMALL_CARDS, _ORDER = (160, 78), (42, 59), (64, 32), (150, 54), (158, 84)
_ORDERS = {
    "high_first": "AS KS 9S AH KH 9H",
    "low_first": "9S KS AS 9H KH AH",
    "by_rank": "AS AH KS KH 9S 9H",
}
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
        self._unwon = {stop.id for stop in STOPS} - {preferences.settings.back, preferences.settings.felt}

    def offer_prizes(self, journey: Journey | None) -> None:
        self._unwon -= journey.prizes if journey else set()

    def draw(self, page: Page) -> None:
        height = 560 if page.canvas.appearance.large_text else 442
        body = dialog(page, _("Settings"), 776, height, [closing(self.close)])
        parts = {"general": _("General"), "play": _("During play"), "cards": _("Cards and table")}
        body = tabs(page, body, "part", parts, self._part, self._turn_to)
        if self._part == "cards":
            self._draw_the_look(page, baize(page.canvas, body.inset(-14, 0)).inset(22, 2))
            return
        with page.scrolling(self._scroll, body, theme.LEAF) as column:
            column.take(_AIR + 4)
            if self._part == "general":
                self._draw_choices(page, column, "language")
                self._draw_volume(page, column, "volume")
                self._draw_volume(page, column, "music_volume")
                self._draw_toggles(
                    page, column, "muted", "music_at_table", "large_text", "fullscreen", "speech"
                )
            else:
                self._draw_choices(page, column, "speed")
                self._draw_gallery(page, column, "hand_order", _ORDER, _draw_order)
                column.take(_AIR)
                self._draw_toggles(page, column, "explaining", "running_points", "remarks", "auto_play")

    def _draw_the_look(self, page: Page, felt: Box) -> None:
        """On the chosen felt."""
        with page.scrolling(self._scroll, felt, theme.FELTS[page.canvas.appearance.felt]) as column:
            column.take(_AIR)
            self._draw_gallery(page, column, "deck", _DECK, _draw_deck)
            self._draw_gallery(page, column, "back", _BACK, _draw_back)
            self._draw_gallery(page, column, "felt", _FELT, _draw_felt)
            self._draw_gallery(page, column, "indices", _SMALL_CARDS, _draw_letters)
            self._draw_gallery(page, column, "four_colour", _SMALL_CARDS, _draw_colours)

    def _in_force(self, name: str) -> str:
        settings, language = self._preferences.settings, self._preferences.language
        usual = {
            "language": language,
            "deck": settings.deck_in(language),
            "indices": settings.indices_in(language),
        }
        return str((vars(settings) | usual)[name])

    def _draw_choices(self, page: Page, column: Column, *names: str) -> None:
        for name in names:
            caption, pick = setting_names()[name], partial(self._set, name)
            box = form_row(page.canvas, column, caption, emblem=_EMBLEMS.get(name))
            choice(page, box, name, value_names()[name], self._in_force(name), pick, caption)
            column.take(_AIR)

    def _draw_gallery(
        self, page: Page, column: Column, name: str, size: Point, draw: Callable[[Canvas, Box, str], None]
    ) -> None:
        chosen, pick = self._in_force(name), partial(self._pick, name)
        labels = {value: label for value, label in value_names()[name].items() if value not in self._unwon}
        pictures = gallery(
            page, column, name, setting_names()[name], labels, chosen, pick, size, _EMBLEMS.get(name)
        )
        for value, box in pictures.items():
            draw(page.canvas, box, value)
        tick(page.canvas, (pictures[chosen].right - 4, pictures[chosen].y + 4))

    def _draw_toggles(self, page: Page, column: Column, *names: str) -> None:
        def switch(name: str) -> Action:
            on = getattr(self._preferences.settings, name)
            turn = partial(self._set, name, not on)
            return Action(name, setting_names()[name], turn, role="switch", on=on, repeats=True)

        switch_cards(page, column, {switch(name): _EMBLEMS[name] for name in names})

    def _draw_volume(self, page: Page, column: Column, name: str) -> None:
        caption, volume = setting_names()[name], getattr(self._preferences.settings, name)
        box = form_row(page.canvas, column, caption, emblem=_EMBLEMS.get(name))
        column.take(_AIR)
        steps = stepper(name, _VOLUMES, volume, partial(self._set_volume, name))
        less, more = (replace(step, group=caption, value=f"{volume}%") for step in steps)
        left, box = box.cut_left(box.h, 16)
        right, bar = box.cut_right(box.h, 16)
        button(page, left, less)
        button(page, right, more)
        page.offer(
            Control(
                name,
                bar,
                label=caption,
                role="slider",
                value=f"{volume}%",
                drag=partial(self._slide, name, bar),
                repeats=True,
                focusable=False,
            )
        )
        for step, cell in zip(_VOLUMES[1:], bar.columns(len(_VOLUMES) - 1), strict=True):
            _draw_counter(page.canvas, cell.centre, min(cell.w - 4, 17 + step * 0.14), on=step <= volume)

    def _turn_to(self, part: str) -> None:
        self._part, self._scroll = part, Scroll()

    def _pick(self, name: str, value: str) -> None:
        self._set(name, value == str(True) if name == "four_colour" else value)

    def _set(self, name: str, value: object) -> None:
        self._preferences.change(**{name: value})

    def _slide(self, name: str, bar: Box, point: Point) -> None:
        volume = min(_VOLUMES, key=lambda each: abs(bar.x + bar.w * (each - 5) / 100 - point[0]))
        if volume != getattr(self._preferences.settings, name):
            self._set_volume(name, volume)

    def _set_volume(self, name: str, volume: int) -> None:
        self._set(name, volume)
        if name == "volume":
            self._sounds.play("card")


def _draw_counter(canvas: Canvas, centre: Point, size: float, *, on: bool) -> None:
    """One for each step of a volume."""
    disc = Box.around(centre, size, size)
    canvas.fill(disc, theme.CRIMSON if on else theme.TINT, size)
    canvas.outline(disc.inset(3), theme.GOLD if on else theme.RULE, size, 1.3)


def _draw_deck(canvas: Canvas, box: Box, deck: str) -> None:
    canvas.fill(box, theme.FELTS[canvas.appearance.felt], 6)
    courts = parse_cards(_COURTS)
    for card, cell in zip(courts, box.inset(5).columns(len(courts), 4), strict=True):
        canvas.specimen(card, canvas.appearance.pack._replace(deck=deck, large=False), cell.centre, cell.w)


def _draw_back(canvas: Canvas, box: Box, back: str) -> None:
    canvas.specimen(None, canvas.appearance.pack._replace(back=back), box.centre, box.w)


def _draw_felt(canvas: Canvas, box: Box, felt: str) -> None:
    baize(canvas, box, theme.FELTS[felt])


def _draw_letters(canvas: Canvas, box: Box, indices: str) -> None:
    _draw_small_cards(canvas, box, "AS KH QC JD", canvas.appearance.pack._replace(indices=indices))


def _draw_colours(canvas: Canvas, box: Box, four_colour: str) -> None:
    _draw_small_cards(
        canvas, box, "9S 9H 9C 9D", canvas.appearance.pack._replace(four_colour=four_colour == str(True))
    )


def _draw_small_cards(canvas: Canvas, box: Box, cards: str, pack: Pack) -> None:
    canvas.fill(box, theme.FELTS[canvas.appearance.felt], 6)
    held = parse_cards(cards)
    for card, cell in zip(held, box.inset(4).columns(len(held), 3), strict=True):
        canvas.specimen(card, pack._replace(large=True), cell.centre, min(cell.w, cell.h / ASPECT))


def _draw_order(canvas: Canvas, box: Box, order: str) -> None:
    canvas.fill(box, theme.FELTS[canvas.appearance.felt], 6)
    cards, width = parse_cards(_ORDERS[order]), (box.h - 12) / ASPECT
    cells = box.inset(7, 0).cut_right(width * 0.64)[1].columns(len(cards))
    for card, cell in zip(cards, cells, strict=True):
        canvas.card(card, (cell.x + width / 2, box.centre[1]), width)
