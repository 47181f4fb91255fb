"""The one question of the first start: is the game new to the person, or do they know it?"""

from dataclasses import replace
from functools import partial

from thousand.ui.paint import ink, theme
from thousand.ui.paint.art import Emblem
from thousand.ui.paint.box import Box
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Scene
from thousand.ui.shell.to import Go
from thousand.ui.speech.general_phrases import keys_hint
from thousand.ui.widgets.buttons import Action, button, choice
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import heading, sheet
from thousand.ui.widgets.reading import unspoken
from thousand.ui.words.language import LANGUAGES, _

_LOGO_SHAPE = 1200 / 540
_LOGO = 120
_EMBLEM = 64


class Welcome(Scene):
    def __init__(self, go: Go, preferences: Preferences) -> None:
        super().__init__()
        self._go = go
        self._preferences = preferences

    def draw(self, page: Page) -> None:
        canvas, preferences = page.canvas, self._preferences
        page.title = _("Thousand")
        canvas.room()
        frame = Box.around(canvas.box.centre, 680, 400 + 5 * canvas.line_height(ink.BODY))
        sheet(canvas, frame)
        logo, rest = frame.inset(48, 28).cut_top(_LOGO)
        canvas.image("logo.png", Box.around(logo.centre, _LOGO * _LOGO_SHAPE, _LOGO))
        name, rest = rest.cut_top(52, 10)
        canvas.label(page.title, name, ink.LARGE_FIGURE.inked(theme.CRIMSON), "centre")
        languages, rest = rest.cut_bottom(34, 10)
        left, right = heading(canvas, rest, _("Have you played it before?")).inset(0, 8).columns(2, 28)
        new = Action("tutorial", _("It is new to me"), self._begin_to_learn, primary=True, default=True)
        _draw_answer(page, left, "teapot", new, _("Learn it at the table in five minutes."))
        known = Action("new-game", _("I know the game"), self._sit_down)
        _draw_answer(page, right, "trophy", known, _("Pick your table's rules and sit down."))
        choose = partial(_choose_language, preferences)
        choice(
            page, languages.inset(40, 0), "language", LANGUAGES, preferences.language, choose, _("Language")
        )

    def spoken(self) -> list[str]:
        return [*super().spoken(), _("Tab and the arrows move, and Enter chooses."), keys_hint()]

    def draw_as_backdrop(self, page: Page) -> None:
        page.canvas.room()

    def _begin_to_learn(self) -> None:
        self._preferences.welcome(newcomer=True)
        self._go(to.Lesson("basics"))

    def _sit_down(self) -> None:
        self._preferences.welcome(newcomer=False)
        self._go("title")
        self._go("new game")


def _choose_language(preferences: Preferences, language: str) -> None:
    preferences.change(language=language)


def _draw_answer(page: Page, box: Box, emblem: Emblem, answer: Action, outcome: str) -> None:
    picture, rest = box.cut_top(_EMBLEM, 10)
    page.canvas.emblem(emblem, picture.centre, _EMBLEM)
    pill, words = rest.cut_top(46, 8)
    button(page, pill, replace(answer, value=outcome))
    with unspoken(page.canvas):
        page.canvas.paragraph(outcome, words, ink.BODY.inked(theme.FADED_INK), "centre")
