import json
from dataclasses import replace
from datetime import date, timedelta
from hashlib import sha256
from random import Random

import pytest

from tests.games import random_rules
from tests.storage.days import keep, played_day
from thousand.engine.moves import Redeal
from thousand.engine.rules import PRESETS, Rules
from thousand.storage.day_deals import Deals
from thousand.storage.days import Day, day_file
from thousand.storage.notices import SetAside

DEALS = Deals(date(2027, 1, 31))


def read(store, deals=DEALS):
    return store.read(day_file(deals, Rules(), replayed=True))


def cards(deals, index, rules=PRESETS["classic"]):
    (entry,) = deals.game(index, rules).to_record()["rounds"]
    return [*entry["hands"], entry["talon"]]


def test_the_cards_of_a_date_never_change():
    assert cards(DEALS, 0) == [
        "AC AH AD TS QS QD 9D",
        "KD AS 9S 9C TD JH QH",
        "KC JC TH JD QC 9H KH",
        "JS TC KS",
    ]
    year = [Deals(DEALS.day + timedelta(days), days % 2) for days in range(365)]
    dealt = [" ".join(cards(deals, index)) for deals in year for index in range(3)]
    assert len(set(dealt)) == len(dealt)
    assert sha256("\n".join(dealt).encode()).hexdigest()[:16] == "9b30b0cdf53fa8fe"
    assert DEALS.seed(0) == 3469614930


def test_the_person_bids_once_in_each_position_from_nothing():
    games = [DEALS.game(index, Rules(golden_rounds=True)) for index in range(3)]
    assert [game.to_move for game in games] == [0, 2, 1]
    assert {(game.totals, game.rounds[-1].declarer) for game in games} == {((0, 0, 0), None)}


def test_any_rules_get_the_same_cards_and_never_a_redeal():
    rng = Random(1)
    redeals = {name: True for name in vars(Rules()) if name.startswith("redeal")}
    for days in range(150):
        deals, rules = Deals(DEALS.day + timedelta(days)), replace(random_rules(rng), **redeals)
        assert cards(deals, 1, rules) == cards(deals, 1)
        game = deals.game(1, rules)
        while game.to_move is not None and not game.rounds[-1].tricks:
            assert Redeal() not in game.legal_moves()
            game = game.play(rng.choice(game.legal_moves()))


def test_a_day_is_read_back_whole_under_the_rules_it_began_with(start):
    day = played_day(DEALS, own=2, rules=PRESETS["russian_full"])
    keep(start(), day)
    assert read(start()) == day
    assert (day.due, day.total_lead, read(start(), DEALS.following).begun) == (2, None, False)


def test_only_the_first_attempt_counts_when_two_copies_play(start):
    first, second = played_day(DEALS, own=1), played_day(DEALS, own=2, seed=1)
    assert first.own[0] != second.own[0]
    keep(start(), first)
    for later in (second, Day(DEALS, Rules()), played_day(DEALS, rules=PRESETS["polish"])):
        keep(start(), later)
    assert read(start()) == replace(first, own=(first.own[0], *second.own[1:]))


@pytest.mark.parametrize(
    "damage", [{"points": 5}, {"points": None}, {"points": "5"}, {"moves": ["pass"]}, {"moves": ["fly"]}]
)
def test_a_day_that_does_not_add_up_is_set_aside(store, home, damage):
    keep(store, played_day(DEALS))
    path = home / "days" / "2027-01-31.json"
    data = json.loads(path.read_bytes())
    data["own"][0] |= damage
    path.write_text(json.dumps(data))
    assert not read(store).begun
    assert store.take_notices() == [SetAside("progress", home / "set-aside" / path.name, False)]
