import pytest

from picking.journey import BEGINNERS_STOPS, PUPIL, bot, hosts, serves
from picking.journey import finished as played_by
from tests.ui.journeys import STOP, badly, finished
from thousand.engine.cards import PACK
from thousand.engine.marriages import marriages_in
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


@pytest.mark.slow
@pytest.mark.parametrize("stop", STOPS[:8], ids=list(STOP)[:8])
def test_the_deals_use_the_new_thing_and_hold_real_choices(stop):
    """The later stops need a search in every seat; measure_journey.py reports on all twelve."""
    level = PUPIL if stop in STOPS[:BEGINNERS_STOPS] else "normal"
    tries = [played_by(stop, packs, [bot(level, 1), *hosts(stop, 1)]) for packs in shipped_sets()[stop.id]]
    assert sum(bool(each.stars) and serves(each) for each in tries) >= 4


def test_the_kitchen_never_deals_the_person_two_marriages():
    for tries in range(5):
        for ended in finished(Attempt.begin(STOP["kitchen"], tries), badly).game.rounds:
            held = (*ended.deal.hands[0], *(ended.talon if ended.declarer == 0 else ()))
            assert len(marriages_in(held, ended.rules)) <= 1
