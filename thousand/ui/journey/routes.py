"""Opens the journey's map, a stop at the table, and the dialogs round a stop."""

from functools import partial
from typing import assert_never

from thousand.journey.stop import Stop
from thousand.storage.journey import JOURNEY, Journey
from thousand.ui.journey.ending import JourneyEnd
from thousand.ui.journey.hosts import Greeting, StopResult
from thousand.ui.journey.overview import JourneyOverview
from thousand.ui.journey.play import StopPlay
from thousand.ui.journey.ticket import Ticket
from thousand.ui.play.tables import table_for
from thousand.ui.services import Feature
from thousand.ui.shell import to


class JourneyRoutes(Feature):
    def open(self, place: to.InJourney) -> None:
        go, services = self.go, self.services
        stack, preferences = services.stack, services.preferences
        match place:
            case to.JourneyMap(stop):
                services.read(partial(services.store.read, JOURNEY), partial(self._show_map, stop))
            case to.AtStop():
                play = StopPlay(place, go, preferences, services.thinker, services.store, services.jobs)
                stack.replace_all(table_for(play, go, services))
            case to.Greeting(stop):
                stack.push(Greeting(stop))
            case to.Ticket(attempt):
                stack.push(Ticket(go, attempt))
            case to.StopResult():
                stack.push(StopResult(go, place, still=preferences.reduced_motion))
            case to.JourneyEnd(journey):
                stack.replace_all(
                    JourneyEnd(go, preferences.settings.face, journey, still=preferences.reduced_motion)
                )
                services.sounds.play("win")
            case _:
                assert_never(place)

    def _show_map(self, stop: Stop | None, journey: Journey | None) -> None:
        if journey:  # or else it could not be read, and the store says why
            face = self.services.preferences.settings.face
            self.services.stack.replace_all(JourneyOverview(self.go, face, stop, journey))
