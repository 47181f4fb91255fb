"""The first screen."""

import math
from functools import partial

from thousand.engine.cards import parse_cards
from thousand.storage.store import Store
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell.navigator import Navigator
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Scene
from thousand.ui.widgets.buttons import Action, button, button_row
from thousand.ui.widgets.page import Page
from thousand.ui.words.language import LANGUAGES, _

_SHOWN = "AS TC KH QH JD"


class Title(Scene):
    def __init__(self, go: Navigator, preferences: Preferences, store: Store) -> None:
        super().__init__()
        self._go = go
        self._preferences = preferences
        self._store = store
        self._can_continue = store.has_unfinished()

    def draw(self, page: Page) -> None:
        preferences, canvas = self._preferences, page.canvas
        canvas.room()
        languages, rest = canvas.box.inset(20).cut_bottom(32)
        emblem, menu = Box.around(rest.centre, min(rest.w, 860), rest.h).cut_right(290, 30)[::-1]
        _draw_emblem(canvas, emblem)
        actions = self._actions()
        invitation = (
            ""
            if preferences.settings.tutorial_offered
            else _("New to the game? Learn it at the table in five minutes.")
        )
        words = canvas.text_height(invitation, theme.BODY, menu.w - 40) + 14 if invitation else 0
        panel = Box.around(menu.centre, menu.w, 48 * len(actions) + words + 32)
        canvas.panel(panel)
        top, buttons = panel.inset(20).cut_top(words)
        if invitation:
            canvas.paragraph(invitation, top, theme.BODY.inked(theme.BRIGHT_GOLD), "centre")
        for action, box in zip(actions, buttons.rows(len(actions), 8), strict=True):
            button(page, box, action)
        speak = [
            Action(
                f"language:{code}",
                f"✓ {name}" if code == preferences.language else name,
                partial(preferences.change, language=code),
            )
            for code, name in LANGUAGES.items()
        ]
        button_row(page, languages, speak, "centre", theme.STRONG._replace(size=13))

    def draw_as_backdrop(self, page: Page) -> None:
        page.canvas.room()

    def _actions(self) -> list[Action]:
        go, preferences = self._go, self._preferences
        playing = [Action("new-game", _("New game"), go.new_game)]
        if self._can_continue:
            playing.insert(0, Action("continue", _("Continue"), self._continue))
        learn = Action("tutorial", _("Tutorial"), self._learn)
        first, *others = (
            [*playing, learn]
            if preferences.settings.tutorial_offered or self._can_continue
            else [learn, *playing]
        )
        return [
            Action(first.id, first.label, first.run, primary=True, default=True),
            *others,
            Action("rules", _("Rules"), lambda: go.rulebook(preferences.settings.rules)),
            Action("statistics", _("Statistics"), go.statistics),
            Action("settings", _("Settings"), go.settings),
            Action("about", _("About"), go.about),
            Action("quit", _("Quit"), go.quit),
        ]

    def _continue(self) -> None:
        if match := self._store.load_unfinished():
            self._go.play(match)
        self._can_continue = match is not None

    def _learn(self) -> None:
        self._preferences.change(tutorial_offered=True)
        self._go.tutorial()


def _draw_emblem(canvas: Canvas, room: Box) -> None:
    x, y = room.centre
    width = canvas.card_width
    for index, card in enumerate(parse_cards(_SHOWN)):
        angle = (index - 2) * 13
        turn, radius = math.radians(angle), width * 2.6
        canvas.card(
            card, (x + radius * math.sin(turn), y - 84 + radius * (1 - math.cos(turn))), width, -angle
        )
    canvas.label(_("Thousand"), Box(room.x, y + 38, room.w, 70).inset(16, 0), theme.DISPLAY, "centre")
    tagline = _("Three players, 24 cards, and a race to 1000")
    canvas.label(tagline, Box(room.x, y + 110, room.w, 24), theme.BODY, "centre")
