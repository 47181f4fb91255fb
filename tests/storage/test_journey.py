import json

import pytest

from tests.ui.journeys import STOP, badly, come_to, finished, won
from thousand.journey.attempt import Attempt
from thousand.journey.stops import STOPS
from thousand.storage.journey import JOURNEY, Journey, Visit
from thousand.storage.salvage import Salvage


def open_stops(journey):
    return [stop.id for stop in STOPS if journey.is_open(stop)]


def test_at_first_only_the_kitchen_and_the_night_train_are_open():
    assert open_stops(Journey()) == ["kitchen", "train"]


def test_the_first_star_opens_the_next_stop():
    assert open_stops(Journey().kept(won("kitchen"))) == ["kitchen", "dacha", "train"]


def test_three_losses_open_it_too():
    journey, lost = Journey(), finished(Attempt.begin(STOP["kitchen"], 0), badly)
    for _ in range(3):
        assert "dacha" not in open_stops(journey)
        journey = journey.kept(lost)
    assert (journey.current, journey.stars) == (STOP["dacha"], 0)


def test_one_who_boards_the_night_train_may_also_go_back():
    assert open_stops(Journey().kept(won("train"))) == [stop.id for stop in STOPS[:6]]


def test_a_worse_try_takes_no_star_away():
    lost = finished(Attempt.begin(STOP["kitchen"], 0), badly)
    assert Journey().kept(won("kitchen")).kept(lost).visit(STOP["kitchen"]).stars == won("kitchen").stars


def test_the_journey_gives_at_least_six_prizes():
    assert len(come_to("club").kept(won("club")).prizes) >= 6


@pytest.mark.parametrize("id", ["kitchen", "train", "fair"])
def test_a_try_is_read_back_with_its_cards(id):
    journey = come_to(id).begun(won(id).rewound(1, 3))
    assert JOURNEY.from_json(json.loads(JOURNEY.text(journey)), Salvage()) == journey


def test_the_stars_of_a_stop_that_only_a_later_version_has_are_kept():
    journey = JOURNEY.from_json({"format": 1, "stops": {"moon": {"stars": [1, 3], "tries": 2}}}, Salvage())
    assert journey.visits == {"moon": Visit(frozenset({0, 2}), 2)} and journey.stars == 0
    assert json.loads(JOURNEY.text(journey))["stops"]["moon"]["stars"] == [1, 3]
