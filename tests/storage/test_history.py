import json
import shutil
import threading
from datetime import datetime, timedelta, timezone

import pytest

from tests.storage.matches import NOW, advanced, at_levels, before_last_move, finished, new_match
from thousand.engine.rules import Rules
from thousand.storage.match import Match
from thousand.storage.store import Store
from thousand.storage.summary import Summary

COPIES = [
    "{} (Ola's conflicted copy 2026-03-01)",
    "{}.sync-conflict-20260301-183000-ABCDEFG",
    "{} 2",
    "Copy of {}",
]


def put(folder, name, record):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.json").write_text(json.dumps(record))


def order(store):
    return [summary.id for summary in store.summaries(with_given_up=True)]


@pytest.mark.parametrize("copy", [*COPIES, "my best game"])
def test_a_copy_of_a_finished_game_counts_once(store, home, copy):
    store.save(match := finished())
    shutil.copy(home / "history" / f"{match.id}.json", home / "history" / f"{copy.format(match.id)}.json")
    assert order(store) == [match.id]


def test_a_copy_of_a_record_with_no_id_counts_once(store, home):
    for name in ("friend", "friend (1)"):
        put(home / "history", name, finished().game.to_record())
    assert len(order(store)) == 1


def test_a_game_given_up_on_one_machine_and_finished_on_another_is_finished(store):
    match = finished()
    store.save(before_last_move(match))
    store.give_up(match.id, NOW)
    store.save(match)
    assert [summary.given_up for summary in store.summaries(with_given_up=True)] == [None]


@pytest.mark.parametrize("copy", COPIES[:2])
@pytest.mark.parametrize("steps", [(10, 20), (20, 10)])
def test_of_a_save_and_its_copy_the_further_is_offered_and_the_other_is_kept(store, home, copy, steps):
    match = new_match()
    for name, count in zip((match.id, copy.format(match.id)), steps, strict=True):
        put(home / "saves", name, advanced(match, count).to_record())
    assert [game.id for game in store.unfinished()] == [match.id]
    assert store.load_unfinished() == advanced(match, 20)
    assert len(list(home.glob("history/unfinished/*.json"))) == 1 and order(store) == []


def test_a_copy_of_the_save_of_a_finished_game_is_not_offered(store, home):
    store.save(match := finished())
    put(home / "saves", COPIES[0].format(match.id), before_last_move(match).to_record())
    assert store.unfinished() == [] and order(store) == [match.id]


def test_records_copied_in_come_newest_first_across_time_zones(store, home):
    times = ["2026-01-02T08:00:00+09:00", "2026-01-01T23:30:00+00:00", "2025-06-01T10:00:00"]
    for name, started in enumerate(times):
        put(home / "history", name, finished(started=started).to_record())
    assert order(store) == ["1", "0", "2"]


def test_a_game_is_stamped_with_its_zone():
    tokyo = NOW.replace(tzinfo=timezone(timedelta(hours=9)))
    there, here = (
        Match.new(Rules(), 1, at_levels("easy", "easy"), False, now).started for now in (tokyo, NOW)
    )
    assert (there, datetime.fromisoformat(here)) == ("2026-03-01T18:30:00+09:00", NOW.astimezone())


@pytest.mark.parametrize("wrong", ["0001-01-01T00:00:00+14:00", "2001-01-01T00:00:00", "9999-12-31T23:59:59"])
def test_games_keep_the_order_of_play_around_a_wrong_clock(start, wrong):
    games = [finished(), finished(started=wrong), advanced(new_match(), 40), finished()]
    for match in games:
        store = start()
        store.save(match)
        store.give_up(match.id, NOW - timedelta(hours=1))  # the end of summer time
        store.close()
    assert order(start()) == [match.id for match in reversed(games)]


def test_a_long_history_holds_up_no_save_no_other_question_and_no_exit(start, home, monkeypatch):
    for name in range(3):
        put(home / "history", name, finished().to_record())
    replays, stuck, go_on, replayed = [], threading.Event(), threading.Event(), Summary.replayed

    def stick_at_the_second_replay(*given):
        replays.append(given)
        if len(replays) == 2:
            stuck.set()
            go_on.wait(10)
        return replayed(*given)

    monkeypatch.setattr(Summary, "replayed", stick_at_the_second_replay)
    store = start(Store)
    past = store.ask(store.summaries, of_history=True)
    stuck.wait(10)
    store.save(won := finished())
    store.save(match := new_match())
    assert store.ask(store.load_unfinished).result() == match
    store.close()
    assert not past.done() and len(replays) == 2 and (home / "history" / f"{won.id}.json").exists()
    go_on.set()
    assert past.exception()

    assert len(start().summaries()) == 4
    assert len(replays) == 4  # the first was kept in the index


def test_a_game_is_placed_after_an_indexed_one_whose_file_is_not_among_the_latest(store, monkeypatch):
    monkeypatch.setattr("thousand.storage.history._MOST_READ_FOR_A_SAVE", 0)
    store.save(earlier := finished(started="2030-01-01T00:00:00"))
    store.summaries()
    store.save(later := finished())
    assert order(store) == [later.id, earlier.id]
