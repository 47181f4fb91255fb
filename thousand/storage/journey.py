"""How far the player has come on the journey, and the try that is under way."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple, Self

from thousand.engine import Game
from thousand.engine.cards import PACK, Cards, parse_cards
from thousand.engine.errors import bad_value
from thousand.engine.fields import keyed, listed, number, one_of, parsed, required, typed
from thousand.journey.attempt import Attempt
from thousand.journey.stop import Stop
from thousand.journey.stops import STOPS
from thousand.storage.documents import Document
from thousand.storage.salvage import Salvage

FORMAT = 1
LOSSES_TO_PASS = 3
MOST_TRIES = 1_000_000


class Visit(NamedTuple):
    stars: frozenset[int] = frozenset()  # earned in any try at this stop, numbered from 0
    tries: int = 0
    losses: int = 0

    @property
    def passed(self) -> bool:
        return bool(self.stars) or self.losses >= LOSSES_TO_PASS


@dataclass(frozen=True)
class Journey:
    visits: Mapping[str, Visit] = field(default_factory=dict)  # by the stop's id
    under_way: Attempt | None = None

    def visit(self, stop: Stop) -> Visit:
        return self.visits.get(stop.id, Visit())

    @property
    def stars(self) -> int:
        return sum(len(self.visit(stop).stars) for stop in STOPS)

    @property
    def finished(self) -> bool:
        return bool(self.visit(STOPS[-1]).stars)

    @property
    def furthest(self) -> Stop:
        """The last stop that the player has come to."""
        furthest = 0
        for index, visit in enumerate(map(self.visit, STOPS)):
            if visit.passed:
                furthest = index + 1
            elif visit.tries:
                furthest = index
        return STOPS[min(furthest, len(STOPS) - 1)]

    @property
    def current(self) -> Stop:
        return self.under_way.stop if self.under_way else self.furthest

    @property
    def stops_won(self) -> set[str]:
        """The ids of the stops that have a star."""
        return {stop.id for stop in STOPS if self.visit(stop).stars}

    @property
    def prizes(self) -> set[str]:
        """The ids of the stops whose back or felt has been won."""
        return {stop.id for stop in STOPS if stop.prize and self.visit(stop).stars}

    def next_try(self, stop: Stop) -> Attempt:
        """Each try at a stop has its next set of deals."""
        return Attempt.begin(stop, self.visit(stop).tries)

    def is_open(self, stop: Stop) -> bool:
        return stop.boarding or STOPS.index(stop) <= STOPS.index(self.furthest)

    def begun(self, attempt: Attempt) -> Self:
        """The journey with this try counted and under way."""
        visit = self.visit(attempt.stop)
        visits = {**self.visits, attempt.stop.id: visit._replace(tries=visit.tries + 1)}
        return replace(self, visits=visits, under_way=attempt)

    def kept(self, attempt: Attempt) -> Self:
        """The journey with this try saved. Once the try is over, only its stars or its loss are kept."""
        if not attempt.over:
            return replace(self, under_way=attempt)
        stars, tries, losses = self.visit(attempt.stop)
        if not attempt.stars:
            losses += 1
        visit = Visit(stars | attempt.stars, max(tries, 1), losses)
        return replace(self, visits={**self.visits, attempt.stop.id: visit}, under_way=None)


def _parse(given: dict[str, object], salvage: Salvage) -> Journey:
    visits = salvage.keys("stops", given.get("stops", {}), partial(_read_visit, salvage))
    under_way = salvage.value("under_way", partial(_read_attempt, salvage, given.get("under_way")), None)
    return Journey(visits, under_way)


def _read_visit(salvage: Salvage, data: object) -> Visit:
    given = keyed(data, "stops")
    if not given.keys() <= set(Visit._fields):
        salvage.note("stops")
    # The file numbers the stars from 1.
    stars = salvage.entries("stars", given.get("stars", []), lambda star: number(star, 1, 3, "stars") - 1)
    tries = salvage.value("tries", lambda: number(given.get("tries", 0), 0, MOST_TRIES, "tries"), 0)
    losses = salvage.value("losses", lambda: number(given.get("losses", 0), 0, MOST_TRIES, "losses"), 0)
    return Visit(frozenset(stars), tries, losses)


def _read_attempt(salvage: Salvage, data: object) -> Attempt | None:
    """None if no try is under way."""
    if data is None:
        return None
    where = "under_way"
    given = keyed(data, where)
    stops = {stop.id: stop for stop in STOPS}
    stop = stops[one_of(required(given, "stop", where), stops, where)]
    packs = tuple(parsed(pack, _read_pack, where) for pack in listed(required(given, "packs", where), where))
    game = salvage.record(where, required(given, "record", where), Game.from_record)
    seed = salvage.value(where, partial(typed, given.get("seed", 0), int, where), 0)
    helped = salvage.value(where, partial(typed, given.get("helped", False), bool, where), False)
    if not (0 < len(game.rounds) <= len(packs) and game.rules.players == stop.rules.players):
        raise bad_value(stop.id, "is not the stop at which this game was played", where)
    return Attempt(stop, packs, game, seed, helped)


def _read_pack(text: str) -> Cards:
    cards = parse_cards(text)
    if sorted(cards) != list(PACK):
        raise bad_value(text, "is not the whole pack")
    return cards


def _to_json(journey: Journey) -> dict[str, Any]:
    return {
        "stops": {id: _visit_to_json(visit) for id, visit in journey.visits.items()},
        "under_way": _attempt_to_json(journey.under_way) if journey.under_way else None,
    }


def _visit_to_json(visit: Visit) -> dict[str, Any]:
    return {"stars": sorted(star + 1 for star in visit.stars), "tries": visit.tries, "losses": visit.losses}


def _attempt_to_json(attempt: Attempt) -> dict[str, Any]:
    return {
        "stop": attempt.stop.id,
        "packs": [" ".join(map(str, pack)) for pack in attempt.packs],
        "record": attempt.game.to_record(),
        "seed": attempt.seed,
        "helped": attempt.helped,
    }


JOURNEY = Document("journey.json", FORMAT, Journey(), _parse, _to_json)
