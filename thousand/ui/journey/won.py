"""A stop that is won: the light turns to gold, the stars land, and the prize can be put to use at once."""

from functools import partial

from thousand.journey.attempt import UNAIDED_STAR, WINNING_STAR
from thousand.journey.goals import Ahead
from thousand.journey.stops import STOPS
from thousand.ui.far.bubbles import draw_conversation
from thousand.ui.far.company import cloth
from thousand.ui.far.scene import WARM, FarScene, Light
from thousand.ui.far.star_ticket import Slot, draw_star_ticket
from thousand.ui.far.things import draw_confetti, draw_prop
from thousand.ui.intents import Key
from thousand.ui.journey.prize import Prize
from thousand.ui.journey.ticket import goal_lines, goal_spoken
from thousand.ui.paint.box import Box
from thousand.ui.paint.figures import Posture
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.cloth_buttons import cloth_row
from thousand.ui.widgets.page import Page
from thousand.ui.words.journey import outcome_lines, progress_text, stop_number
from thousand.ui.words.language import _

_ARRIVAL = 1.4  # seconds
_WIDEST_TICKET = 660


class StopWon(FarScene):
    def __init__(self, go: to.Go, preferences: Preferences, result: to.StopResult) -> None:
        super().__init__(preferences, _ARRIVAL)
        self._go = go
        self._attempt, self._journey = result.attempt, result.after
        self._stop = self._attempt.stop
        self._is_first_win = self._stop.id not in result.before.stops_won
        self._is_first_to_go_on = result.after.furthest is not result.before.furthest
        self._prize = Prize.of(self._stop) if self._is_first_win else None

    def company(self) -> list[tuple[str, Posture]]:
        return [
            (face, Posture("happy", looking_up=True, with_tea=index == 0))
            for index, face in enumerate(self._stop.hosts)
        ]

    def spoken(self) -> list[str]:
        return [*outcome_lines(self._attempt, self.preferences.settings.person), *super().spoken()]

    def light(self) -> Light:
        return WARM

    def draw_things(self, page: Page) -> None:
        canvas, stop, figures = page.canvas, self._stop, self.figures(page.canvas)
        page.title = self._headline()
        draw_confetti(canvas, self.arrived, figures)
        buttons, rest = cloth(canvas.far.staging).cut_top(22)[1].cut_bottom(56, 12)
        if self._prize:
            beside, rest = rest.cut_right(rest.w * 0.28, 16)
        elif not canvas.staging.is_compact:
            draw_prop(canvas, (rest.right - 90, rest.centre[1] + 40), 0.8)
        ticket = Box.around(rest.centre, min(rest.w - 12, _WIDEST_TICKET), rest.h)
        slots = [self._slot(star) for star in range(len(stop.stars))]
        draw_star_ticket(
            canvas, ticket, f"{stop_number(stop)} · {_(stop.name)}", page.title, slots, self.arrived
        )
        draw_conversation(canvas, figures, [_(line) for line in stop.farewell])
        if self.arrived == 1:
            if self._prize:
                self._prize.draw(page, beside, self.preferences)
            cloth_row(page, buttons, self._actions())

    def _slot(self, star: int) -> Slot:
        attempt, earned = self._attempt, star in self._attempt.stars
        line = goal_lines(self._stop, attempt)[star]
        figure = progress_text(self._stop.stars[star], attempt.game)
        if star == UNAIDED_STAR and attempt.helped:
            figure = _("Help was used")
        return Slot(earned, goal_lines(self._stop)[star], figure, goal_spoken(line, earned=earned))

    def _headline(self) -> str:
        goal = self._stop.stars[WINNING_STAR]
        if isinstance(goal, Ahead):
            return _("You win by {points}").format(points=goal.progress(self._attempt.game).done)
        return _("You win!")

    def _actions(self) -> list[Action]:
        go, stop, journey = self._go, self._stop, self._journey
        again = to.AtStop(journey.next_try(stop), journey, fresh=True)
        if following := STOPS[STOPS.index(stop) + 1 :]:
            label = _("Onward")
            onward: to.Destination = to.JourneyMap(
                following[0], came_from=stop if self._is_first_to_go_on else None
            )
        else:
            label, onward = _("Lay the king down"), to.JourneyEnd(journey)
        return [
            Action("again", _("Play again"), partial(go, again)),
            Action("continue", label, partial(go, onward), primary=True, default=True, key=Key.BACK),
        ]
