"""Stops on the journey: the map with each ticket, the hosts, a stop won and lost, and the ending."""

from concurrent.futures import Future

from tests.ui.journeys import STOP, badly, before_the_last_card, come_to, finished, keep, play_on, well, won
from thousand.coach.losses import Slip
from thousand.journey.attempt import Attempt
from thousand.journey.stops import STOPS
from thousand.players import PERSON
from thousand.storage.journey import Journey, Visit
from thousand.ui.shell import to


def _map(person):
    person.click("journey")
    yield "journey-start"
    person.click("stop:train")
    yield "journey-boarding"
    keep(person, come_to("cafe").begun(Attempt.begin(STOP["cafe"], 0)))
    person.app.go(to.JourneyMap())
    person.tick()
    for stop in STOPS:
        person.click(f"stop:{stop.id}")
        yield f"journey-ticket-{stop.id}"
    person.clicks("stop:dacha", "start")
    yield "journey-leave"
    keep(person, come_to("club").kept(won("club")))
    person.app.go(to.JourneyMap())
    yield "journey-finished"
    keep(person, Journey())


def _table(person):
    person.app.go(to.AtStop(Attempt.begin(STOP["kitchen"], 0), Journey(), fresh=True, greeted=True))
    person.clicks("continue")
    person.wait_for_turn()
    person.hover("ticket")
    yield "journey-table"
    person.click("ticket")
    yield "journey-ticket"
    defeat = finished(Attempt.begin(STOP["dacha"], 0), badly)
    position, move = next(defeat.game.rounds[1].choices(PERSON))
    person.app.go(to.AtStop(defeat.rewound(1, len(position.moves)), Journey(), regretted=move))
    person.wait_for_turn()
    yield "journey-second-try"
    person.app.go(to.AtStop(before_the_last_card(won("kitchen")), Journey()))
    person.tick()
    play_on(person, well, until=lambda: person.scene == "RoundResult")
    yield "journey-last-round"
    keep(person, Journey())


def _hosts(person):
    settings = person.app.preferences.settings
    for stop in STOPS:
        person.app.stack.top.felt = stop.id
        victory, defeat = won(stop.id), finished(Attempt.begin(stop, 0), badly)
        slip = Future()
        slip.set_result(Slip(30, 0, *list(defeat.game.rounds[0].choices(PERSON))[-1]))
        for name, place in {
            "greeting": to.Greeting(stop),
            "won": to.StopResult(victory, Journey(), Journey().kept(victory), None),
            "lost": to.StopResult(defeat, Journey(), Journey({stop.id: Visit(losses=3)}), slip),
        }.items():
            person.app.go(place)
            person.tick(1)
            yield f"journey-{name}-{stop.id}"
            person.app.go("back")
    person.app.go(to.StopResult(won("dacha"), Journey(), Journey().kept(won("dacha")), None))
    person.clicks("use")
    yield "journey-prize-in-use"
    person.app.preferences.change(room=settings.room, felt=settings.felt)
    person.app.go("back")
    thinking, failed, blameless = Future(), Future(), Future()
    failed.cancel()
    blameless.set_result(None)
    for slip in (thinking, failed, blameless):
        person.app.go(to.StopResult(defeat, Journey(), Journey(), slip))
        yield "journey-hindsight"
        person.app.go("back")
    person.app.go(to.JourneyEnd(come_to("club")))
    person.tick()
    yield "journey-end"


PARTS = [_map, _table, _hosts]
