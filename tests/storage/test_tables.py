from dataclasses import replace
from datetime import date
from functools import cache

import pytest

from tests.storage.matches import NOW, advanced, faces, finished
from thousand.engine import RecordError
from thousand.engine.rules import Rules
from thousand.storage.day_deals import Deals
from thousand.storage.days import day_file
from thousand.storage.level import Ledger
from thousand.storage.match import Match
from thousand.storage.rivals import tallies_by_rival
from thousand.storage.settings import Settings
from thousand.storage.statistics import statistics
from thousand.storage.summary import Summary
from thousand.storage.unfinished import Unfinished

pytestmark = pytest.mark.parametrize("size", [2, 4])


@cache
def at_table(size, steps=100_000):
    rules = Rules(players=size)
    return advanced(Match.new(rules, 1, Settings(rules=rules).players, True, NOW), steps)


def test_a_game_is_saved_listed_and_continued(store, start, size):
    store.save(match := at_table(size, 50))
    store.close()
    later = start()
    assert (later.unfinished(), later.load_unfinished()) == ([Unfinished.of(match)], match)
    assert faces(match) == {2: ("ola",), 4: ("ola", "boris", "mila")}[size]


def test_a_finished_game_counts_at_its_own_table_and_against_each_rival(store, size):
    store.save(finished())
    store.save(match := at_table(size))
    kept = store.summaries()
    assert kept[0] == Summary.of(match) and store.open(kept[0]) == match
    assert [statistics(kept, each).overall.games.played for each in (3, size, 6 - size)] == [1, 1, 0]
    assert tallies_by_rival(kept).keys() == set(faces(match))


def test_a_round_sat_out_is_neither_declared_nor_defended(size):
    game, summary = at_table(size).game, Summary.of(at_table(size))
    sat_out = sum(size == 4 and played.dealer == 0 for played in game.rounds if played.scored)
    assert len(summary.as_declarer + summary.as_defender) == summary.rounds - sat_out


def test_a_record_seats_as_many_as_its_rules(size):
    record = at_table(size, 0).game.to_record()
    assert len(Match.from_record(record).players) == size
    with pytest.raises(RecordError, match=f"^match.opponents: expected {size - 1} entries"):
        Match.from_record(record | {"match": {"opponents": ["ola", "boris"]}})


def test_the_chosen_opponents_are_kept(store, start, size):
    chosen = Settings(opponents=("vera", "leo", "nina")[: size - 1])
    store.save_settings(chosen)
    assert start().load_settings() == chosen and len(chosen.players) == 3
    assert faces(replace(chosen, rules=Rules(players=size))) == chosen.opponents


def test_the_level_and_the_days_stay_three_handed(store, size):
    assert Ledger().with_waiting("round", at_table(size).game.rounds[-1]) == Ledger()
    assert store.read(day_file(Deals(date(2027, 1, 1)), Rules(players=size))).rules == Rules()
