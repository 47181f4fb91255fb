"""Ways to travel in a test."""

from dataclasses import replace
from functools import cache

from thousand import bots
from thousand.journey.attempt import Attempt
from thousand.journey.stops import STOPS
from thousand.players import PERSON
from thousand.storage.journey import JOURNEY, Journey, Visit
from thousand.ui.robot import clicks_for

STOP = {stop.id: stop for stop in STOPS}


def well(view):
    return bots.create("normal", seed=1).choose(view)


def badly(view):
    """It never bids, declares or raises, and throws its cards in the order of the hand."""
    return view.legal_moves()[0]


def finished(attempt, choose, hosts=well):
    """With no search in any seat, which is quick."""
    while not attempt.over:
        game = attempt.game if attempt.game.to_move is not None else attempt.dealt().game
        while (seat := game.to_move) is not None:
            game = game.play((choose if seat == PERSON else hosts)(game.view(seat)))
        attempt = replace(attempt, game=game)
    return attempt


@cache
def won(id):
    tries = (
        finished(Attempt.begin(STOP[id], number), well, hosts)
        for hosts in (well, badly)
        for number in range(5)
    )
    return next(attempt for attempt in tries if attempt.stars)


def before_the_last_card(attempt):
    """The person's last choice in it is still to be made."""
    played = attempt.game.rounds[-1]
    return replace(attempt, game=attempt.game.rewound(played.decisions(PERSON)[-1]))


def come_to(id):
    earlier = STOPS[: STOPS.index(STOP[id])]
    return Journey({stop.id: Visit(frozenset(range(1 + n % 3)), 1) for n, stop in enumerate(earlier)})


def keep(person, journey):
    person.app.store.start_changing(JOURNEY, lambda _: journey)


def kept(person):
    return person.app.store.read(JOURNEY)


def play_on(person, choose, until=lambda: False):
    """Through the real scenes, as far as the stop's result."""
    person.wait_for_turn()
    while person.scene != "StopResult" and not until():
        if person.scene == "Table":
            view = person.table.draft.view
            person.clicks(*clicks_for(choose(view), view))
        else:
            person.click("continue")
        person.wait_for_turn()
