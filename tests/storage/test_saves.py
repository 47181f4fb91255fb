"""Which save is offered, in what order, and what becomes of the files that are not."""

import errno
import json
import os
from dataclasses import replace

import pytest

from tests.games import played
from tests.storage.matches import NOW, advanced, before_last_move, finished, new_match
from tests.storage.obstacles import hold, refuse
from thousand.storage.notices import CannotRead, PartlyDamaged, TooLong
from thousand.storage.reading import read_match
from thousand.storage.unfinished import Unfinished

MATCH = new_match()
COPY = f"{MATCH.id} (conflicted copy)"


def put(home, match, /, name=None, modified=None, **changed_keys):
    path = home / "saves" / f"{name or match.id}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(match.to_record() | changed_keys))
    if modified:
        os.utime(path, (modified, modified))
    return path


def damaged(match):
    """The `match` key of its record, with a face that does not exist."""
    return match.to_record()["match"] | {"face": "nobody"}


def offered(store):
    return [game.id for game in store.unfinished()]


def names_in(folder):
    return sorted(path.stem for path in folder.glob("*.json"))


@pytest.mark.parametrize("how", ["saved", "continued"])
def test_a_game_played_in_this_run_is_not_replaced_by_a_copy_with_more_moves(store, home, how):
    own, further = advanced(MATCH, 5), advanced(MATCH, 20)
    if how == "saved":
        store.save(own)
    else:
        put(home, own)
        store.load_unfinished(own.id)
    put(home, further, COPY)
    assert store.load_unfinished() == own
    assert names_in(home / "saves") == [own.id]
    assert read_match(home / "history" / "unfinished" / f"{COPY}.json").game == further.game


def test_a_game_that_was_only_listed_gives_way_to_a_copy_with_more_moves(store, home):
    put(home, advanced(MATCH, 5))
    store.unfinished()
    put(home, advanced(MATCH, 6), COPY)
    assert store.load_unfinished() == advanced(MATCH, 6)
    assert read_match(home / "history" / "unfinished" / f"{MATCH.id}.json").game == advanced(MATCH, 5).game


def test_a_copy_with_as_many_moves_does_not_replace_the_save(store, home):
    put(home, MATCH)
    put(home, replace(MATCH, seed=99), COPY)
    assert store.load_unfinished() == MATCH
    assert names_in(home / "history" / "unfinished") == [COPY]


def test_the_moves_of_every_round_count_towards_the_further_copy(store, home):
    late_in_the_first, early_in_the_second = advanced(MATCH, 25), advanced(MATCH, 33)
    assert [len(each.moves) for each in early_in_the_second.game.rounds] == [28, 4]
    put(home, late_in_the_first)
    put(home, early_in_the_second, COPY)
    assert store.load_unfinished() == early_in_the_second


@pytest.mark.parametrize("save_is_there", [False, True])
def test_even_a_copy_with_no_move_stands_in_for_a_save_that_is_lost_or_ruined(store, home, save_is_there):
    copy = put(home, MATCH, COPY)
    if save_is_there:
        copy.with_stem(MATCH.id).write_text("ruined")
    assert store.load_unfinished() == MATCH
    assert names_in(home / "saves") == [MATCH.id]


def test_a_copy_that_cannot_be_read_stays_and_is_not_a_second_game(store, home, monkeypatch):
    put(home, MATCH)
    copy = put(home, advanced(MATCH, 5), COPY)
    obstacle = hold(monkeypatch, copy)
    assert offered(store) == [MATCH.id]
    assert store.take_notices() == [CannotRead(copy, "refused")]
    obstacle.lift()
    assert store.load_unfinished() == advanced(MATCH, 5)


def test_a_damaged_save_is_copied_aside_before_giving_up_removes_it(store, home):
    path = put(home, MATCH, match=damaged(MATCH))
    contents = path.read_bytes()
    store.give_up(MATCH.id, NOW)
    assert store.take_notices() == [PartlyDamaged("save", path)]
    assert not path.exists()
    assert [copy.read_bytes() for copy in (home / "set-aside").iterdir()] == [contents]


def test_a_damaged_save_is_copied_aside_only_once(store, home):
    contents = put(home, MATCH, match=damaged(MATCH)).read_bytes()
    match = store.load_unfinished(MATCH.id)
    for steps in (1, 2):
        store.save(advanced(match, steps))
    assert [copy.read_bytes() for copy in (home / "set-aside").iterdir()] == [contents]


def test_a_won_game_among_the_saves_goes_to_the_history(store, home):
    put(home, won := finished())
    assert store.unfinished() == []
    assert [summary.id for summary in store.summaries()] == [won.id]
    assert names_in(home / "saves") == []


def test_the_save_of_a_game_that_is_in_the_history_is_moved_and_not_deleted(store, start, home):
    store.save(won := finished())
    contents = put(home, before_last_move(won)).read_bytes()
    later = start()
    assert later.unfinished() == []
    later.finish_saving()
    assert names_in(home / "saves") == []
    assert (home / "history" / "unfinished" / f"{won.id}.json").read_bytes() == contents


def test_a_game_too_long_to_write_keeps_its_last_save_when_it_is_given_up(store, home, monkeypatch):
    store.save(MATCH)
    monkeypatch.setattr("thousand.storage.writing.MOST_ROUNDS", 1)
    store.save(advanced(MATCH, 33))
    assert store.take_notices() == [TooLong()]
    store.give_up(MATCH.id, NOW)
    assert store.take_notices() == [] and store.unfinished() == []
    assert names_in(home / "saves") == []
    assert read_match(home / "history" / "unfinished" / f"{MATCH.id}.json").game == MATCH.game


def test_a_renamed_save_is_a_game_of_its_own(store, home):
    put(home, MATCH, modified=2e9)
    put(home, MATCH, "holiday", modified=1e9, progress=Unfinished.of(MATCH).to_json())
    assert offered(store) == [MATCH.id, "holiday"]
    assert store.load_unfinished("holiday") == replace(MATCH, id="holiday")


def test_games_of_this_run_come_first_whatever_the_clock_says_and_opened_records_last(store, home):
    older, newer, current, opened = new_match(), new_match(), new_match(), replace(new_match(), opened=True)
    put(home, older, modified=1.1e9)
    put(home, newer, modified=1.2e9)
    put(home, current, modified=1e9)
    store.save(opened)
    assert offered(store) == [newer.id, older.id, current.id, opened.id]
    store.load_unfinished(current.id)
    assert offered(store) == [current.id, newer.id, older.id, opened.id]


def test_games_that_the_disk_refuses_are_listed_once_and_the_latest_first(store, monkeypatch):
    first, second = new_match(), new_match()
    store.save(first)
    refuse(monkeypatch, os, "fsync", errno.ENOSPC)
    store.save(advanced(first, 1))
    store.save(second)
    assert offered(store) == [second.id, first.id]
    assert store.has_save(first) and not store.has_save(second)


def test_a_game_given_up_on_a_full_disk_cannot_be_continued(store, monkeypatch):
    store.save(MATCH)
    refuse(monkeypatch, os, "fsync", errno.ENOSPC)
    store.give_up(MATCH.id, NOW)
    assert store.has_save(MATCH) and store.load_unfinished(MATCH.id) is None


def test_a_game_that_is_saved_again_after_it_was_given_up_is_offered(store):
    store.save(MATCH)
    store.give_up(MATCH.id, NOW)
    store.finish_saving()
    store.save(MATCH)
    assert offered(store) == [MATCH.id]


def test_a_save_states_its_progress_and_the_list_believes_it(store, home):
    store.save(replace(MATCH, game=played("bid 100", totals=(10, 20, 30))))
    stated = json.loads((home / "saves" / f"{MATCH.id}.json").read_bytes())["progress"]
    assert stated == {"totals": [10, 20, 30], "round_number": 1, "rounds_scored": 0}
    put(home, MATCH, progress={"totals": [1, 2, 3], "round_number": 8, "rounds_scored": 7})
    [game] = store.unfinished()
    assert (game.totals, game.round_number, game.rounds_scored) == ((1, 2, 3), 8, 7)


def test_progress_for_another_size_of_table_is_not_believed(store, home):
    put(home, MATCH, progress={"totals": [1, 2], "round_number": 8, "rounds_scored": 7})
    [game] = store.unfinished()
    assert (game.totals, game.round_number, game.rounds_scored) == ((500, 500, 500), 1, 0)


@pytest.mark.parametrize("folder", ["saves", "history", "history/unfinished"])
def test_a_game_in_any_folder_shows_that_the_person_has_played(store, home, folder):
    (home / folder).mkdir(parents=True)
    assert not store.has_played()
    (home / folder / "game.json").touch()
    assert store.has_played()
