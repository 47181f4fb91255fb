from dataclasses import replace

import pytest

from tests.games import record
from tests.storage.matches import NOW, advanced, levels, new_match
from thousand.engine import Game, RecordError
from thousand.engine.rules import PRESETS
from thousand.storage.disk import home_folder
from thousand.storage.match import Match


def test_a_new_match_is_dealt_and_a_short_one_starts_at_500():
    short, full = new_match(short=True), new_match(short=False)
    assert (short.short, short.game.totals, len(short.game.rounds)) == (True, (500, 500, 500), 1)
    assert (full.short, full.game.totals) == (False, (0, 0, 0))


def test_a_short_game_under_the_reset_at_555_starts_above_it_and_so_does_its_rematch():
    match = new_match(preset="russian_full", short=True)
    assert match.game.rules == PRESETS["russian_full"]
    assert match.game.totals == match.rematch(2, NOW).game.totals == (600, 600, 600)


def test_help_is_stored_by_the_round():
    match = replace(advanced(new_match(), 100), assisted=True, helped_in=3, assisted_rounds=frozenset({1, 3}))
    assert Match.from_record(match.to_record()) == match


@pytest.mark.parametrize(("helped_in", "assisted_rounds"), [(1, set()), (2, {2})])
def test_an_earlier_releases_help_counts_only_against_the_round_under_way(helped_in, assisted_rounds):
    written = advanced(new_match(), 40).to_record()
    written["match"] |= {"assisted": True, "helped_in": helped_in}
    assert len(written["rounds"]) == 2
    assert Match.from_record(written).assisted_rounds == assisted_rounds


def test_the_seed_fixes_the_cards_and_the_dealer_but_not_the_id():
    assert new_match(7).game == new_match(7).game != new_match(8).game
    assert new_match(7).id != new_match(7).id
    assert {new_match(seed).game.first_dealer for seed in range(20)} == {0, 1, 2}


def test_the_same_deals_are_still_to_come_after_a_resume():
    match = advanced(new_match(), 40)
    resumed = Match.from_record(match.to_record())
    assert resumed == match
    later = advanced(resumed, 90).game
    assert later == advanced(match, 90).game
    assert len({played.deal for played in later.rounds}) == len(later.rounds) > 3


def test_the_engine_reads_the_record_of_a_match():
    match = advanced(new_match(), 10)
    assert Game.from_record(match.to_record()) == match.game


def test_a_typed_record_needs_no_extra_keys_and_always_gets_the_same_seed():
    match = Match.from_record(record("bid 100"))
    assert (match.players[0].name, levels(match), match.assisted) == ("", ("normal", "normal"), False)
    assert match.seed == Match.from_record(record("BID  100")).seed


@pytest.mark.parametrize("given", ["../../settings", "C:\\x", "", "con", "0123456789abcdef\n", 7])
def test_an_id_that_is_not_ours_is_replaced(given):
    match = Match.from_record(record() | {"match": {"id": given}})
    assert len(match.id) == 16 and match.id.isalnum()


def test_a_name_is_cut_to_what_can_be_drawn():
    match = Match.from_record(record() | {"match": {"name": "山田\u3000{0}\x00\ud800\n" + "x" * 99}})
    assert match.players[0].name == "山田\u3000{0}xxxxxxxx"


@pytest.mark.parametrize(
    ("key", "value"),
    [("seed", "1"), ("seed", True), ("levels", ["easy"]), ("levels", ["easy", "god"]), ("started", "1/2/26")],
)
def test_a_bad_extra_is_refused_by_name(key, value):
    with pytest.raises(RecordError, match=rf"^match\.{key}: "):
        Match.from_record(record() | {"match": {key: value}})


def test_the_home_folder_can_be_chosen(monkeypatch, home):
    monkeypatch.setenv("THOUSAND_HOME", str(home))
    assert home_folder() == home
    monkeypatch.setenv("THOUSAND_HOME", "")
    assert home_folder().name == "Thousand"
