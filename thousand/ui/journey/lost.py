"""A stop that is lost: the light goes down, the hosts pour tea, and one of them finds where it went wrong."""

from functools import partial

from thousand.coach.losses import Slip
from thousand.journey.stops import STOPS
from thousand.players import PERSON
from thousand.ui.far.bubbles import draw_conversation
from thousand.ui.far.company import cloth
from thousand.ui.far.scene import COLD, FarScene, Light
from thousand.ui.far.things import draw_prop
from thousand.ui.intents import Key
from thousand.ui.journey.ticket import draw_goals, goal_lines, goals_height
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.figures import Posture
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.cloth_buttons import cloth_row
from thousand.ui.widgets.page import FreeSpace, Page
from thousand.ui.widgets.paper import slip
from thousand.ui.words.journey import outcome_lines
from thousand.ui.words.language import _
from thousand.ui.words.move_sentences import about_move

_ARRIVAL = 0.6  # seconds
_WIDTH = 440


class StopLost(FarScene):
    def __init__(self, go: to.Go, preferences: Preferences, result: to.StopResult) -> None:
        super().__init__(preferences, _ARRIVAL)
        self._go = go
        self._attempt, self._journey, self._hindsight = result.attempt, result.after, result.slip
        self._stop = self._attempt.stop

    def company(self) -> list[tuple[str, Posture]]:
        return [(face, Posture("calm", looking_up=True, with_tea=True)) for face in self._stop.hosts]

    def spoken(self) -> list[str]:
        return [*outcome_lines(self._attempt, self.preferences.settings.person), *super().spoken()]

    def light(self) -> Light:
        return COLD

    def draw_things(self, page: Page) -> None:
        canvas = page.canvas
        page.title = _("Not this time")
        buttons, rest = cloth(canvas.far.staging).cut_bottom(56, 4)
        note, rest = rest.cut_bottom(canvas.line_height(theme.BODY) + 8)
        width = _WIDTH * canvas.text_growth
        goals = goal_lines(self._stop, self._attempt)
        paper = Box.around(rest.centre, width, min(rest.h, 92 + goals_height(canvas, goals, width - 48)))
        if not canvas.appearance.large_text:
            draw_prop(canvas, (paper.right + 84, paper.bottom - 10), 0.7)
        slip(canvas, paper, 6)
        canvas.outline(paper.inset(7), theme.FADED_INK, 3)
        title, body = paper.inset(24, 14).cut_top(48, 6)
        canvas.label(page.title, title, ink.TITLE.inked(theme.INK), "centre")
        draw_goals(canvas, FreeSpace(body, body), goals, [False] * len(goals))
        draw_conversation(canvas, self.figures(canvas), [_(self._stop.comfort), self._advice()])
        visit = self._journey.visit(self._stop)
        if self._stop is not STOPS[-1] and visit.passed and not visit.stars:
            canvas.label(_("The next stop is open, whenever you like."), note, theme.BODY, "centre")
        if self.arrived == 1:
            cloth_row(page, buttons, self._actions())

    @property
    def _slip(self) -> Slip | None:
        found = self._hindsight
        return found.result() if found and found.done() and not found.cancelled() else None

    def _advice(self) -> str:
        if not (self._hindsight and self._hindsight.done()):
            return _("Let me think where it went wrong…")
        if self._hindsight.cancelled():
            return _("I could not look back over the rounds.")
        if not (slip := self._slip):
            return _("No one move of yours was to blame. Try it with new cards.")
        return _("Round {number} cost you most. {made} Shall we go back?").format(
            number=slip.position.number, made=about_move(slip.move, slip.position.view(PERSON)).made
        )

    def _actions(self) -> list[Action]:
        go, stop, journey, slip = self._go, self._stop, self._journey, self._slip
        again = partial(go, to.AtStop(journey.next_try(stop), journey, fresh=True))
        to_the_map = Action("map", _("To the map"), partial(go, to.JourneyMap(stop)), key=Key.BACK)
        if self._hindsight and self._hindsight.done() and not slip:
            return [to_the_map, Action("again", _("New cards"), again, primary=True, default=True)]
        retry = partial(self._go_back_to, slip) if slip else None
        return [
            to_the_map,
            Action("again", _("New cards"), again),
            Action("retry", _("Back to that choice"), retry, primary=True, default=True),
        ]

    def _go_back_to(self, slip: Slip) -> None:
        attempt = self._attempt.rewound(slip.round_index, len(slip.position.moves))
        self._go(to.AtStop(attempt, self._journey, regretted=slip.move))
