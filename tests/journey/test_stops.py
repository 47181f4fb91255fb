import pytest

from tests.ui.journeys import STOP, badly, finished
from thousand.engine.cards import PACK
from thousand.engine.rules import SWITCHES
from thousand.journey.attempt import Attempt, shipped_sets
from thousand.journey.stops import MOST_STARS, STOPS
from thousand.players import CAST
from thousand.ui.words.chapters import CHAPTERS


@pytest.mark.parametrize("stop", STOPS, ids=STOP)
def test_a_stop_is_whole(stop):
    assert len(stop.hosts) + 1 == len(stop.totals) == stop.rules.players
    assert set(stop.hosts) <= CAST.keys() and stop.lesson in ("", *CHAPTERS)
    # A redeal would use up a picked deal.
    assert not any(getattr(stop.rules, name) for name in SWITCHES if name.startswith("redeal_"))
    sets = shipped_sets()[stop.id]
    assert len(set(sets)) >= 5
    for packs in sets:
        assert [sorted(pack) for pack in packs] == [list(PACK)] * len(stop.rounds)


def test_a_second_try_has_new_cards():
    assert len({Attempt.begin(STOPS[0], tries).packs for tries in range(5)}) == 5


def test_one_who_never_declares_loses_in_the_kitchen():
    assert not any(finished(Attempt.begin(STOP["kitchen"], tries), badly).stars for tries in range(5))


def test_the_stops_keep_their_order_and_their_prizes():
    assert " ".join(STOP) == "kitchen dacha market wedding train cafe camp fair hut spa ferry club"
    assert [stop.id for stop in STOPS if stop.prize == "felt"] == ["dacha", "cafe", "spa"]
    assert [stop.id for stop in STOPS if stop.prize == "back"] == ["market", "train", "fair", "ferry", "club"]
    assert MOST_STARS == 36
