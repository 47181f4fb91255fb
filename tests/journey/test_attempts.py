"""A try's deals and stars, and what it does to the journey."""

from dataclasses import replace

import pytest

from tests.ui.journeys import STARS, STOP, before_the_last_card, tied, won
from thousand.journey.attempt import Attempt, shipped_sets
from thousand.journey.stops import STOPS
from thousand.storage.journey import Journey, Visit
from thousand.ui.words.journey import goal_progress

KITCHEN = STOP["kitchen"]
REACHED = {
    "kitchen": "Finish ahead (45 ahead), Declare 3 marriages (3/3), Gain 300 points (245/300)",
    "dacha": "Finish ahead (120 ahead), Make 2 contracts above 100 (2/2), Finish 150 ahead (120 ahead)",
    "market": "Finish ahead (175 ahead), Make 2 contracts (2/2), Finish 150 ahead (175 ahead)",
    "wedding": "Finish ahead (150 ahead), Defeat 2 contracts (2/2), Finish 120 ahead (150 ahead)",
    "train": "Finish ahead (85 ahead), Take the last trick in 3 rounds (3/3), Finish 100 ahead (85 ahead)",
    "cafe": "Finish ahead (55 ahead), Raise and make 2 contracts (2/2), Gain 340 points (340/340)",
    "camp": "Finish ahead (15 ahead), Miss no contract, Defeat 1 contract (1/1)",
    "fair": "Finish ahead (85 ahead), Make 2 contracts (2/2), Defeat 1 contract (1/1)",
    "hut": "Finish ahead (195 ahead), Take no bolt, Miss no contract",
    "spa": "Reach 1000 first, Miss no contract, Declare 2 marriages (2/2)",
    "ferry": "Reach 1000 first, Defeat 1 contract (1/1), Miss no contract",
    "club": "Finish ahead (210 ahead), Miss no contract, Defeat 1 contract (1/1)",
}


def open_stops(journey):
    return " ".join(stop.id for stop in STOPS if journey.is_open(stop))


@pytest.mark.parametrize("id", STOP)
def test_a_written_try_earns_the_stars_that_were_worked_out_for_it(id):
    attempt = won(id)
    assert attempt.over and attempt.stars == STARS[id]
    assert ", ".join(goal_progress(goal, attempt.game) for goal in attempt.stop.stars) == REACHED[id]


@pytest.mark.parametrize("id", ["market", "fair", "ferry"])
def test_no_star_is_earned_before_the_last_card(id):
    attempt = before_the_last_card(won(id))
    assert (attempt.over, attempt.stars) == (False, set())


def test_a_lead_between_two_rounds_is_on_course_but_earns_nothing_yet():
    attempt = won("kitchen")
    game = replace(attempt.game, rounds=attempt.game.rounds[:1], results=attempt.game.results[:1])
    attempt = replace(attempt, game=game)  # 100 : 25 : 40, with one marriage
    assert (attempt.on_course, attempt.stars, attempt.over) == ({0}, set(), False)


def test_a_try_ends_early_when_an_opponent_reaches_1000():
    ferry = STOP["ferry"]
    start = replace(ferry, rules=replace(ferry.rules, barrel="lock"), totals=(0, 900, 0)).start
    made = won("kitchen").game.rounds[1]  # the first host makes 100
    game = start.deal(made.deal)
    for move in made.moves:
        game = game.play(move)
    attempt = replace(won("ferry"), game=game)
    assert (attempt.over, attempt.stars) == (True, set())


def test_the_other_stars_count_only_with_the_first():
    assert (tied().on_course, tied().stars) == ({1}, set())


def test_help_costs_only_the_third_star():
    helped = replace(won("market"), helped=True)
    assert helped.stars == helped.on_course == {0, 1}


def test_the_tries_go_through_the_sets_of_deals_and_then_round_again():
    sets = shipped_sets()["kitchen"]
    tries = [Attempt.begin(KITCHEN, number) for number in range(len(sets) + 1)]
    assert [attempt.packs for attempt in tries] == [*sets, sets[0]]
    assert [attempt.seed for attempt in tries] == list(range(len(sets) + 1))


@pytest.mark.parametrize(
    ("id", "dealer", "totals"),
    [("dacha", 1, (0, 40, 40)), ("train", 1, (0, 200)), ("fair", 3, (0, 120, 160, 120))],
)
def test_a_try_begins_unhelped_from_the_stops_own_totals(id, dealer, totals):
    attempt = Attempt.begin(STOP[id], 0)
    (first,) = attempt.game.rounds
    assert (first.dealer, attempt.game.totals, attempt.helped) == (dealer, totals, False)
    assert sum(first.deal.hands, ()) + first.deal.talon == attempt.packs[0]


@pytest.mark.parametrize("id", ["train", "camp", "fair"])
def test_each_round_is_dealt_from_its_own_pack(id):
    attempt = won(id)
    whole = attempt.game
    for count, following in enumerate(whole.rounds[1:], 1):
        so_far = replace(whole, rounds=whole.rounds[:count], results=whole.results[:count])
        assert replace(attempt, game=so_far).dealt().game.rounds[-1] == following.restarted()


def test_going_back_to_a_decision_keeps_the_rounds_before_it_and_is_help():
    attempt = won("kitchen")
    back = attempt.rewound(1, 2)
    assert back.game.rounds[0] == attempt.game.rounds[0]
    assert back.game.rounds[1].moves == attempt.game.rounds[1].moves[:2]
    assert (len(back.game.rounds), back.game.totals) == (2, (100, 25, 40))
    assert (back.helped, back.over) == (True, False)


def test_stars_from_different_tries_add_up_and_none_counts_twice():
    journey = Journey({"kitchen": Visit(frozenset({0, 2}), 1)}).kept(won("kitchen"))
    assert (journey.visit(KITCHEN).stars, journey.stars) == ({0, 1, 2}, 3)
    assert journey.kept(won("kitchen")).kept(won("dacha")).stars == 5


def test_a_try_is_counted_when_it_begins_and_a_loss_when_it_ends():
    begun = Attempt.begin(KITCHEN, 0)
    journey = Journey().begun(begun).begun(begun)
    assert (journey.visit(KITCHEN), journey.under_way) == (Visit(frozenset(), 2, 0), begun)
    going_on = before_the_last_card(tied())
    journey = journey.kept(going_on)
    assert (journey.visit(KITCHEN), journey.under_way) == (Visit(frozenset(), 2, 0), going_on)
    journey = journey.kept(tied())
    assert (journey.visit(KITCHEN), journey.under_way) == (Visit(frozenset(), 2, 1), None)
    journey = journey.begun(begun).kept(won("kitchen"))
    assert (journey.visit(KITCHEN), journey.under_way) == (Visit(frozenset({0, 1}), 3, 1), None)


@pytest.mark.parametrize(
    ("visits", "opened", "current"),
    [
        ({"kitchen": Visit(tries=9, losses=2)}, "kitchen train", "kitchen"),
        ({"kitchen": Visit(tries=3, losses=3)}, "kitchen dacha train", "dacha"),
        ({"kitchen": Visit(tries=4, losses=4)}, "kitchen dacha train", "dacha"),
        ({"kitchen": Visit(frozenset({0}), 1)}, "kitchen dacha train", "dacha"),
        (
            {"dacha": Visit(frozenset({0}), 1), "kitchen": Visit(tries=1)},
            "kitchen dacha market train",
            "market",
        ),
        ({"train": Visit(tries=1)}, "kitchen dacha market wedding train", "train"),
        ({"train": Visit(frozenset({0}), 1)}, "kitchen dacha market wedding train cafe", "cafe"),
        ({"club": Visit(frozenset({0}), 1)}, " ".join(STOP), "club"),
    ],
)
def test_which_stops_are_open(visits, opened, current):
    journey = Journey(visits)
    assert (open_stops(journey), journey.current.id) == (opened, current)


def test_the_stop_under_way_is_the_current_one_and_closes_no_other():
    journey = Journey().kept(won("dacha")).begun(Attempt.begin(KITCHEN, 0))
    assert (open_stops(journey), journey.current) == ("kitchen dacha market train", KITCHEN)


def test_a_prize_and_the_end_of_the_journey_need_a_star():
    passed = Journey({id: Visit(tries=3, losses=3) for id in STOP})
    assert (passed.prizes, passed.finished) == (set(), False)
    journey = passed.kept(won("kitchen")).kept(won("dacha")).kept(won("ferry"))
    assert (journey.prizes, journey.finished) == ({"dacha", "ferry"}, False)
    assert journey.kept(won("club")).finished
