"""Ways to travel in a test."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path

from tests.games import then
from thousand import bots
from thousand.engine.cards import parse_cards
from thousand.engine.deal import Deal
from thousand.journey.attempt import Attempt
from thousand.journey.stops import STOPS
from thousand.players import PERSON
from thousand.storage.journey import JOURNEY, Journey, Visit
from thousand.ui.robot import clicks_for

STOP = {stop.id: stop for stop in STOPS}

# What each try in won_tries.json earns, worked out by hand from its score sheet.
STARS = {
    "kitchen": {0, 1},  # 245 : 200 : 140, with three marriages, but a gain of less than 300
    "dacha": {0, 1},  # 300 : 40 : 180, with 145 and 120 made, but less than 150 ahead
    "market": {0, 1, 2},  # 305 : 45 : 130, with two contracts
    "wedding": {0, 1, 2},  # 350 : 40 : 200, with two contracts defeated
    "train": {0, 1},  # 470 : 385, with four last tricks, but less than 100 ahead
    "cafe": {0, 1, 2},  # 370 : 280 : 315, with 100 raised to 185 and 105 to 155
    "camp": {0, 1, 2},  # 295 : 280 : 65, with a bomb, which is no miss, and a contract defeated
    "fair": {0, 1, 2},  # 270 : 130 : 105 : 185, with two contracts made and one defeated
    "hut": {0, 1, 2},  # 470 : 145 : 275, with a write-off, which is neither a miss nor a bolt
    "spa": {0, 1, 2},  # 1000 : 735 : 805, with two marriages and no miss
    "ferry": {0, 1, 2},  # 1000 : 625 : 825 after three rounds, with a contract defeated and no miss
    "club": {0, 1, 2},  # 880 : 605 : 670, with a contract defeated and no miss
}
# These tries were written down when their stops began from other totals, as a saved try may have been.
_EARLIER_TOTALS = {"train": (0, 160), "camp": (0, 180, 160), "spa": (620, 750, 750), "ferry": (720, 700, 740)}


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
    """The try that is written down for this stop. It earns `STARS[id]`."""
    stop = STOP[id]
    return replace(_replayed(replace(stop, totals=_EARLIER_TOTALS.get(id, stop.totals))), stop=stop)


@cache
def tied():
    """The kitchen's win, had the first host begun with 45. It still has its three marriages."""
    kitchen = STOP["kitchen"]
    return replace(_replayed(replace(kitchen, totals=(0, 45, 0))), stop=kitchen)


def _replayed(stop):
    """The packs and moves of that try, at a stop that may have other totals."""
    rounds = json.loads(Path(__file__).with_name("won_tries.json").read_text(encoding="utf-8"))[stop.id]
    packs, game = tuple(parse_cards(written["pack"]) for written in rounds), stop.start
    for pack, written in zip(packs, rounds, strict=True):
        if written["moves"]:  # a game that reaches 1000 leaves packs undealt
            game = then(game.deal(Deal.of(pack, game.next_seating)), written["moves"])
    return Attempt(stop, packs, game)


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
    while person.scene not in ("StopWon", "StopLost") and not until():
        if person.scene == "Table":
            view = person.table.draft.view
            person.clicks(*clicks_for(choose(view), view))
        else:
            person.click("continue")
        person.wait_for_turn()
