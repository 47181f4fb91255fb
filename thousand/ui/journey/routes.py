"""Opens the journey's map, a stop at the table, and the screens before and after it."""

from functools import partial
from typing import assert_never

from thousand.journey.stop import Stop
from thousand.storage.journey import JOURNEY, Journey
from thousand.ui.journey.ending import JourneyEnd
from thousand.ui.journey.greeting import Greeting
from thousand.ui.journey.leaning_in import LeaningIn
from thousand.ui.journey.lost import StopLost
from thousand.ui.journey.overview import JourneyOverview
from thousand.ui.journey.play import StopPlay
from thousand.ui.journey.ticket import Ticket
from thousand.ui.journey.won import StopWon
from thousand.ui.play.tables import table_for
from thousand.ui.services import Feature
from thousand.ui.shell import to
from thousand.ui.words.language import _


class JourneyRoutes(Feature):
    def open(self, place: to.InJourney) -> None:
        go, services = self.go, self.services
        stack, preferences = services.stack, services.preferences
        match place:
            case to.JourneyMap():
                services.read(partial(services.store.read, JOURNEY), partial(self._show_map, place))
            case to.AtStop():
                stack.replace_all(table_for(StopPlay(place, go, services), go, services))
                if place.greeted:
                    go(to.Greeting(place.attempt.stop))
                else:
                    self._fade_in(place.attempt.stop)
            case to.Greeting(stop):
                stack.push(Greeting(preferences, stop, partial(self._lean_in, stop), services.speech))
            case to.Ticket(attempt):
                stack.push(Ticket(go, attempt))
            case to.StopResult(attempt):
                stack.push((StopWon if attempt.stars else StopLost)(go, preferences, place))
                services.sounds.play("win" if attempt.stars else "loss")
            case to.JourneyEnd(journey):
                stack.replace_all(JourneyEnd(go, preferences, journey))
                services.sounds.play("marriage")
            case _:
                assert_never(place)

    def _show_map(self, place: to.JourneyMap, journey: Journey | None) -> None:
        if journey:  # or else it could not be read, and the store says why
            self.services.stack.replace_all(
                JourneyOverview(self.go, self.services.preferences, place, journey)
            )

    def _lean_in(self, stop: Stop) -> None:
        self.go("back")
        self._fade_in(stop)

    def _fade_in(self, stop: Stop) -> None:
        if not self.services.preferences.reduced_motion:
            self.services.stack.push(LeaningIn(_(stop.name)))
