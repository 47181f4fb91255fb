"""Damage costs only what is damaged. Each test spoils one value in the folder of a release."""

import json
import shutil
from dataclasses import replace
from datetime import date
from functools import reduce
from operator import getitem
from pathlib import Path
from random import Random

import pytest

from thousand.engine.rules import Rules
from thousand.journey.stops import STOPS
from thousand.storage.day_deals import Deals
from thousand.storage.days import day_file
from thousand.storage.journey import JOURNEY
from thousand.storage.level import LEDGER
from thousand.storage.notices import PartlyDamaged, SetAside
from thousand.storage.puzzles import PROGRESS
from thousand.storage.statistics import statistics

RELEASED = Path(__file__).parent / "released"
SAVE, WON, DAY = "saves/8888888888888888.json", "history/7777777777777777.json", "days/2026-12-20.json"
DAY_FILE = day_file(Deals(date(2026, 12, 20)), Rules(), replayed=True)


@pytest.fixture(autouse=True)
def released(home):
    shutil.copytree(RELEASED / "3", home)


def spoil(path, *keys, value="nonsense"):
    data = json.loads(path.read_bytes())
    reduce(getitem, keys[:-1], data)[keys[-1]] = value
    path.write_text(json.dumps(data))
    return path.read_bytes()


def assert_told_once_and_mended(store, start, path, damaged, read):
    """The damaged file is kept, and the next start finds what was salvaged and nothing to tell."""
    salvaged = read(store)
    assert [(type(notice), notice.path) for notice in store.take_notices()] == [(PartlyDamaged, path)]
    assert [copy.read_bytes() for copy in (store.folder / "set-aside").iterdir()] == [damaged]
    later = start()
    assert read(later) == salvaged and later.take_notices() == []


@pytest.mark.parametrize("move", ["nonsense", "bid 995", 7])
def test_a_bad_move_in_the_try_under_way_costs_only_the_moves_from_there_on(store, start, home, move):
    whole = store.read(JOURNEY)
    damaged = spoil(home / "journey.json", "under_way", "record", "rounds", 1, "moves", 4, value=move)
    journey = store.read(JOURNEY)
    assert (journey.stars, journey.prizes) == (7, {"dacha", "market"})
    assert journey == replace(whole, under_way=replace(whole.under_way, game=whole.under_way.game.rewound(4)))
    assert_told_once_and_mended(store, start, home / "journey.json", damaged, lambda it: it.read(JOURNEY))


@pytest.mark.parametrize(
    ("keys", "value"),
    [
        (["stop"], "kitchen"),
        (["stop"], "moon"),
        (["packs", 0], "AS KS"),
        (["record"], []),
        (["record", "format"], 99),
        ([], 3),
    ],
)
def test_a_try_that_cannot_be_played_on_costs_no_star(store, home, keys, value):
    whole = store.read(JOURNEY)
    spoil(home / "journey.json", "under_way", *keys, value=value)
    assert store.read(JOURNEY) == replace(whole, under_way=None)
    assert store.take_notices() == [PartlyDamaged("progress", home / "journey.json")]


@pytest.mark.parametrize("document", [JOURNEY, PROGRESS, LEDGER, DAY_FILE])
def test_a_damaged_format_number_costs_nothing(store, home, document):
    whole = store.read(document)
    spoil(home / document.name, "format", value=1.0)
    assert store.read(document) == whole != document.empty


@pytest.mark.parametrize(
    ("keys", "stars"), [(["tries"], 7), (["losses"], 7), (["colour"], 7), (["stars", 0], 6), ([], 4)]
)
def test_damage_at_one_stop_costs_no_more_than_that_value(store, home, keys, stars):
    spoil(home / "journey.json", "stops", "market", *keys)
    journey = store.read(JOURNEY)
    assert (journey.stars, journey.furthest, journey.under_way.stop) == (stars, STOPS[4], STOPS[4])
    assert store.take_notices() == [PartlyDamaged("progress", home / "journey.json")]


@pytest.mark.parametrize(("keys", "solved"), [(["solved", 3], 124), (["missed"], 125), (["own"], 125)])
def test_damage_among_the_puzzles(store, start, home, keys, solved):
    damaged = spoil(home / "puzzles.json", *keys, value=5)
    assert len(store.read(PROGRESS).solved) == solved
    assert_told_once_and_mended(store, start, home / "puzzles.json", damaged, lambda it: it.read(PROGRESS))


@pytest.mark.parametrize(("keys", "judged"), [(["judged", 3, 0], 41), (["waiting", "x 1"], 42)])
def test_damage_in_the_level(store, start, home, keys, judged):
    damaged = spoil(home / "level.json", *keys)
    assert len(store.read(LEDGER).judged) == judged
    assert_told_once_and_mended(store, start, home / "level.json", damaged, lambda it: it.read(LEDGER))


@pytest.mark.parametrize(
    ("keys", "value"), [(["own", 1, "points"], 5), (["own", 1, "points"], "5"), (["cards", 2, "talon"], "")]
)
def test_a_days_points_and_cards_are_found_again(store, start, home, keys, value):
    whole = store.read(DAY_FILE)
    damaged = spoil(home / DAY, *keys, value=value)
    assert store.read(DAY_FILE) == whole
    assert_told_once_and_mended(store, start, home / DAY, damaged, lambda it: it.read(DAY_FILE))


@pytest.mark.parametrize("move", ["nonsense", "bid 995"])
def test_a_days_deal_goes_on_from_before_its_bad_move_and_the_others_keep_their_stars(store, home, move):
    whole = store.read(DAY_FILE)
    spoil(home / DAY, "own", 1, "moves", 9, value=move)
    day = store.read(DAY_FILE)
    assert (day.due, day.stars, day.own[1].moves, day.expert) == (1, 2, whole.own[1].moves[:9], whole.expert)


@pytest.mark.parametrize(
    ("keys", "moves"),
    [
        (["rounds", 2, "moves", 5], [None, None, 5]),
        (["rounds", 1, "moves"], [None, 0]),
        (["rounds", 2, "talon"], [None, None]),
        (["match", "started"], [None, None, None]),
    ],
)
def test_a_saved_game_goes_on_from_before_the_damage(store, start, home, keys, moves):
    whole = store.load_unfinished()
    damaged = spoil(home / SAVE, *keys)
    saved = store.load_unfinished()
    kept = [played.moves[:count] for played, count in zip(whole.game.rounds, moves, strict=False)]
    assert [played.moves for played in saved.game.rounds] == kept
    assert (saved.players, saved.seed) == (whole.players, whole.seed)
    assert_told_once_and_mended(store, start, home / SAVE, damaged, lambda it: it.load_unfinished())


@pytest.mark.parametrize(
    ("keys", "rounds"),
    [(["rounds", 4, "moves", 2], 5), (["match", "face"], 9), (["rounds", 0, "talon"], None)],
)
def test_a_damaged_past_game_opens_as_far_as_it_can_and_its_win_still_counts(
    store, start, home, keys, rounds
):
    damaged = spoil(home / WON, *keys)
    opened = store.open(store.summaries()[0])
    assert (opened and opened.game.round_number) == rounds
    assert store.take_notices() == [PartlyDamaged("history", home / WON)]
    assert statistics(start().summaries(whole=True)).overall.games == (1, 1)
    assert (home / WON).read_bytes() == damaged


@pytest.mark.parametrize("keys", [["rounds", 1, "moves", 2], ["rounds", 0, "talon"]])
def test_a_damaged_game_of_an_earlier_release_still_counts_when_it_is_replayed(store, home, keys):
    shutil.copy(RELEASED / "2/history/3333333333333333.json", home / "history")
    spoil(home / "history/3333333333333333.json", *keys)
    assert len(store.summaries(whole=True)) == 3 and store.take_notices() == []


def places_in(data, keys=()):
    yield keys
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from places_in(data[key], (*keys, key))


READERS = {
    "journey.json": lambda store: store.read(JOURNEY),
    "puzzles.json": lambda store: store.read(PROGRESS),
    "level.json": lambda store: store.read(LEDGER),
    "settings.json": lambda store: store.load_settings(),
    DAY: lambda store: store.read(DAY_FILE),
    SAVE: lambda store: (store.unfinished(), store.load_unfinished()),
    WON: lambda store: [store.open(summary) for summary in store.summaries(whole=True)],
}


@pytest.mark.parametrize("name", READERS)
def test_a_file_is_set_aside_whole_only_for_what_nothing_in_it_can_be_read_without(store, home, name):
    rng, original = Random(1), (home / name).read_bytes()
    for keys in rng.sample(list(places_in(json.loads(original)))[1:], 25):
        (home / name).write_bytes(original)
        spoil(home / name, *keys, value=rng.choice(["x", -1, None, [], {}, 1.5]))
        READERS[name](store)
        if any(isinstance(notice, SetAside) for notice in store.take_notices()):
            assert keys[0] in ("format", "rules", "start") or (
                keys[0] == "rounds" and keys[1:2] in [(), (0,)]
            )
