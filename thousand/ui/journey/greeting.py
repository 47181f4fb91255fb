"""As a stop begins, its hosts say the one new thing from their seats. The view then leans in to the table."""

from collections.abc import Callable

from thousand.engine.cards import parse_card
from thousand.journey.attempt import WINNING_STAR
from thousand.journey.stop import Stop
from thousand.ui.far.bubbles import draw_bubbles
from thousand.ui.far.company import cloth
from thousand.ui.far.scene import FarScene
from thousand.ui.far.things import draw_prop, draw_ribbon
from thousand.ui.intents import Key
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.figures import Posture
from thousand.ui.paint.wrap import unmarked
from thousand.ui.shell.preferences import Preferences
from thousand.ui.speech.output import SpeechOutput
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.cloth_buttons import cloth_button
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.reading import unspoken
from thousand.ui.words.journey import goal_text
from thousand.ui.words.language import _

KING, QUEEN = parse_card("KH"), parse_card("QH")  # the story's
_WORDS = theme.Style(22, theme.INK)
_AIM = theme.Style(17, theme.BRIGHT_GOLD, bold=True)
_LOOKING_ROUND = 4  # seconds
_LETTERS_A_SECOND = 12
_STEPS = 60  # of the bar that shows the time passing
_BUTTON = 280, 58


class Greeting(FarScene):
    def __init__(
        self, preferences: Preferences, stop: Stop, deal: Callable[[], None], speech: SpeechOutput
    ) -> None:
        super().__init__(preferences)
        self._stop = stop
        self._deal = deal
        self._speech = speech
        # A Japanese character is three bytes, and takes about as long to read as three letters.
        lines = unmarked("".join(_(line) for line in stop.greeting))
        letters = len(lines.encode()) if preferences.language == "ja" else len(lines)
        self._reading_time = _LOOKING_ROUND + letters / _LETTERS_A_SECOND
        self._read = 0.0  # the share of that time that has passed

    def update(self, seconds: float) -> bool:
        """The cards are dealt with no press, once even a slow reader or the voice has finished."""
        before, self._read = self._read, min(1, self._read + seconds / self._reading_time)
        if self._read == 1 and not self._speech.busy:
            self._deal()
        return super().update(seconds) or int(before * _STEPS) != int(self._read * _STEPS)

    def company(self) -> list[tuple[str, Posture]]:
        return [
            (face, Posture("calm" if index else "happy", looking_up=True, with_tea=index == 1))
            for index, face in enumerate(self._stop.hosts)
        ]

    def draw_things(self, page: Page) -> None:
        canvas, staging = page.canvas, page.canvas.far.staging
        page.title = _(self._stop.name)
        draw_ribbon(
            canvas,
            Box.around((staging.stage.centre[0], staging.horizon + 8), staging.stage.w * 0.4, 46),
            page.title,
        )
        foot, above = cloth(staging).cut_bottom(_BUTTON[1] + 50, 4)
        button = Box.around(foot.centre, *_BUTTON)
        draw_prop(canvas, (button.right + 130, foot.bottom - 16), 0.8)
        canvas.card(KING, (button.x - 130, foot.centre[1] - 10), 80, 9)
        aim, above = above.cut_bottom(canvas.line_height(_AIM))
        goal = goal_text(self._stop.stars[WINNING_STAR])
        with unspoken(canvas):  # the ticket has just been read
            canvas.label(f"★ {goal}", aim.moved(0, 20), _AIM, "centre")
        self._draw_lines(page, above.cut_top(58)[1])
        cloth_button(
            page,
            button,
            Action("continue", _("Deal the cards"), self._deal, primary=True, default=True, key=Key.BACK),
        )

        if not self.preferences.reduced_motion:
            bar = button.inset(24, 0).cut_bottom(11)[0]._replace(h=3)
            canvas.fill(bar._replace(w=bar.w * int(self._read * _STEPS) / _STEPS), theme.SEAT_INKS[0], 1.5)

    def _draw_lines(self, page: Page, room: Box) -> None:
        figures, lines = self.figures(page.canvas), [_(line) for line in self._stop.greeting]
        if len(figures) == 1:
            spoken = [(figures[0], "\n".join(lines), room.cut_left(room.w * 0.72)[0].moved(room.w * 0.06, 0))]
        else:
            spoken = list(
                zip(
                    figures,
                    lines,
                    room.inset(room.w * 0.02, 0).columns(len(lines), room.w * 0.05),
                    strict=False,
                )
            )
        draw_bubbles(page.canvas, spoken, _WORDS)
