from dataclasses import replace
from datetime import date, timedelta
from hashlib import sha256
from itertools import chain
from random import Random
from typing import get_args

import pytest

from tests.games import random_rules
from tests.storage.days import keep, played_day
from thousand.engine.cards import PACK
from thousand.engine.moves import Redeal
from thousand.engine.rules import PRESETS, Rules
from thousand.storage.day_deals import FIRST_DAY, Deals, dealt, stands
from thousand.storage.days import Day, PlayedDeal, day_file
from thousand.storage.picked import Part, picked, sets_in
from thousand.storage.spare_sets import day_to_play

DEALS = Deals(date(2027, 1, 31))


def read(store, deals=DEALS):
    return store.read(day_file(deals, Rules(), replayed=True))


def cards(deals, index, rules=PRESETS["classic"]):
    (entry,) = dealt(deals.cards, index, rules).to_record()["rounds"]
    return [*entry["hands"], entry["talon"]]


def every_deal(part):
    return [deal for number in range(sets_in(part)) for deal in picked(part, number)]


def spelled(deal):
    return [" ".join(map(str, pile)) for pile in (*deal.hands, deal.talon)]


def test_the_cards_that_a_file_of_format_1_means_never_change():
    assert spelled(DEALS.shuffles[0]) == [
        "AC AH AD TS QS QD 9D",
        "KD AS 9S 9C TD JH QH",
        "KC JC TH JD QC 9H KH",
        "JS TC KS",
    ]
    year = [Deals(DEALS.day + timedelta(days), days % 2) for days in range(365)]
    packs = [" ".join(spelled(deal)) for deals in year for deal in deals.shuffles]
    assert sha256("\n".join(packs).encode()).hexdigest()[:16] == "9b30b0cdf53fa8fe"
    assert DEALS.seed(0) == 3469614930


@pytest.mark.parametrize("first", [date(1999, 7, 1), FIRST_DAY, date(2031, 5, 5)])
def test_any_year_has_picked_deals_without_a_repeat(first):
    year = {deal for days in range(366) for deal in Deals(first + timedelta(days)).cards}
    assert len(year) == 3 * 366 and year <= set(every_deal("days"))


def test_no_picked_deal_serves_twice_and_each_is_a_whole_pack_that_stands():
    deals = [deal for part in get_args(Part) for deal in every_deal(part)]
    assert len(set(deals)) == len(deals)
    assert all(stands(deal) and sorted(chain(*deal.hands, deal.talon)) == sorted(PACK) for deal in deals)


def test_a_stored_day_keeps_its_cards_when_the_list_changes(start, monkeypatch):
    day = played_day(DEALS, own=1)
    keep(start(), day)
    monkeypatch.setattr("thousand.storage.day_deals.FIRST_DAY", date(2020, 1, 1))
    assert DEALS.cards != day.cards and read(start()) == day


def test_three_more_deals_each_spare_set_once_and_then_shuffles(store):
    sets = [
        Deals(DEALS.day + timedelta(number // 2), 1 + number % 2) for number in range(sets_in("spare") + 1)
    ]
    days = []
    for deals in sets:
        days.append(day_to_play(store, deals, Rules()))
        keep(store, days[-1])
        assert day_to_play(store, deals, Rules()) == days[-1]
    assert [deal for day in days for deal in day.cards] == [*every_deal("spare"), *sets[-1].shuffles]


@pytest.mark.parametrize(
    ("own", "expert", "stars"),
    [(90, 120, 1), (85, 120, 0), (5, -120, 1), (0, 0, 0), (-100, -140, 0), (90, None, 0)],
)
def test_a_star_is_for_three_quarters_of_the_experts_points(own, expert, stars):
    own, expert = ((PlayedDeal((), points), PlayedDeal(), PlayedDeal()) for points in (own, expert))
    assert Day(DEALS, Rules(), own, expert).stars == stars


def test_the_person_bids_once_in_each_position_from_nothing():
    games = [dealt(DEALS.cards, index, Rules(golden_rounds=True)) for index in range(3)]
    assert [game.to_move for game in games] == [0, 2, 1]
    assert {(game.totals, game.rounds[-1].declarer) for game in games} == {((0, 0, 0), None)}


def test_any_rules_get_the_same_cards_and_never_a_redeal():
    rng = Random(1)
    redeals = {name: True for name in vars(Rules()) if name.startswith("redeal")}
    for days in range(150):
        deals, rules = Deals(DEALS.day + timedelta(days)), replace(random_rules(rng), **redeals)
        assert cards(deals, 1, rules) == cards(deals, 1)
        game = dealt(deals.cards, 1, rules)
        while game.to_move is not None and not game.rounds[-1].tricks:
            assert Redeal() not in game.legal_moves()
            game = game.play(rng.choice(game.legal_moves()))


def test_a_day_is_read_back_whole_under_the_rules_it_began_with(start):
    day = played_day(DEALS, own=2, rules=PRESETS["russian_full"])
    keep(start(), day)
    assert read(start()) == day
    assert (day.due, day.total_lead, read(start(), DEALS.following).begun) == (2, None, False)
