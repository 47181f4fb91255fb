"""The one question of the first start: is the game new to the person, or do they know it?"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from thousand.engine.cards import parse_cards
from thousand.storage.settings import FIRST_OPPONENTS
from thousand.ui.far.company import between_heads, cloth
from thousand.ui.far.scene import FarScene
from thousand.ui.far.things import draw_sign
from thousand.ui.home.things import draw_book
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.figures import Posture
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.to import Go
from thousand.ui.speech.general_phrases import keys_hint
from thousand.ui.widgets.buttons import Action, choice
from thousand.ui.widgets.cloth_buttons import cloth_button
from thousand.ui.widgets.fans import draw_fan
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.reading import unspoken
from thousand.ui.words.chapters import PATH
from thousand.ui.words.language import LANGUAGES, _

_QUESTION = theme.Style(30, theme.BRIGHT_GOLD, face="display")
_WIDTH = 720
_BUTTON = 260, 52


class Welcome(FarScene):
    def __init__(self, go: Go, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._go = go

    def company(self) -> list[tuple[str, Posture]]:
        first, second = FIRST_OPPONENTS
        return [
            (first, Posture("happy", 7, looking_up=True)),
            (second, Posture("happy", looking_up=True, with_tea=True)),
        ]

    def draw_things(self, page: Page) -> None:
        canvas, staging = page.canvas, page.canvas.far.staging
        page.title = _("Thousand")
        draw_sign(canvas, between_heads(staging, self.figures(canvas)))
        room = cloth(staging)
        question, rest = Box.around(room.centre, _WIDTH, room.h).cut_top(50, 4)
        canvas.label(_("Have you played it before?"), question, _QUESTION, "centre")
        languages, rest = rest.cut_bottom(34, 8)
        left, right = rest.columns(2, 20)
        new = Action("tutorial", _("It is new to me"), self._begin_to_learn, primary=True, default=True)
        _draw_answer(
            page,
            left,
            partial(draw_book, [False] * len(PATH)),
            new,
            _("Learn it at the table in five minutes."),
        )
        known = Action("new-game", _("I know the game"), self._sit_down)
        hand = partial(draw_fan, cards=parse_cards("AS TS KH QH AD"))
        _draw_answer(page, right, hand, known, _("Pick your table's rules and sit down."))
        chosen = self.preferences.language
        choice(
            page, languages.inset(100, 0), "language", LANGUAGES, chosen, self._choose_language, _("Language")
        )

    def spoken(self) -> list[str]:
        return [*super().spoken(), _("Tab and the arrows move, and Enter chooses."), keys_hint()]

    def _choose_language(self, language: str) -> None:
        self.preferences.change(language=language)

    def _begin_to_learn(self) -> None:
        self.preferences.welcome(newcomer=True)
        self._go(to.Lesson("basics"))

    def _sit_down(self) -> None:
        self.preferences.welcome(newcomer=False)
        self._go("title")
        self._go("new game")


def _draw_answer(
    page: Page, box: Box, picture: Callable[[Canvas, Box], None], answer: Action, outcome: str
) -> None:
    canvas = page.canvas
    words, rest = box.cut_bottom(2 * canvas.line_height(theme.BODY) + 2, 6)
    pill, above = rest.cut_bottom(_BUTTON[1], 12)
    picture(canvas, above.inset(0, 8))
    action = replace(answer, value=outcome)
    cloth_button(page, Box.around(pill.centre, *_BUTTON), action)
    # The thing above the button answers too.
    page.offer(replace(action.control(above), id=f"{answer.id}:picture", default=False, focusable=False))
    with unspoken(canvas):
        canvas.paragraph(outcome, words, theme.BODY, "centre")
