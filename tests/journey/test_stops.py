from dataclasses import replace

import pytest

from tests.ui.journeys import STOP, badly, finished, well, won
from thousand.engine.cards import PACK
from thousand.engine.rules import SWITCHES
from thousand.journey.attempt import Attempt, shipped_sets
from thousand.journey.goals import Ahead, Do, Gain, Never
from thousand.journey.stops import STOPS
from thousand.players import CAST, PERSON
from thousand.ui.words.chapters import CHAPTERS
from thousand.ui.words.journey import goal_progress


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


def test_help_costs_only_the_third_star():
    tries = (finished(Attempt.begin(STOP["kitchen"], number), well) for number in range(5))
    perfect = next(attempt for attempt in tries if len(attempt.stars) == 3)
    assert replace(perfect, helped=True).stars == {0, 1}


def test_the_other_stars_count_only_with_the_first():
    lost = finished(Attempt.begin(STOP["kitchen"], 0), badly)
    easy = replace(lost, stop=replace(lost.stop, stars=(Ahead(), Gain(-500), Never("concession"))))
    assert (easy.on_course, easy.stars) == ({1, 2}, frozenset())


def test_a_goal_counts_only_the_rounds_that_are_over():
    attempt = won("kitchen")
    *earlier, last = (len(played.marriages(PERSON)) for played in attempt.game.rounds)
    unfinished = attempt.game.rewound(len(attempt.game.rounds[-1].moves) - 1)
    assert last > 0
    assert goal_progress(Do("marriage", 9), unfinished) == f"Declare 9 marriages ({sum(earlier)}/9)"


def test_going_back_to_a_decision_keeps_the_rounds_before_it_and_is_help():
    attempt = won("kitchen")
    back = attempt.rewound(1, 2)
    assert back.game.rounds[0] == attempt.game.rounds[0]
    assert back.game.rounds[1].moves == attempt.game.rounds[1].moves[:2]
    assert (back.game.rounds_scored, back.helped, back.over) == (1, True, False)
