import json
import os
import subprocess
import sys
import threading
from dataclasses import replace
from pathlib import Path

from tests.storage.matches import NOW, advanced, before_last_move, finished, new_match
from thousand.engine.rules import PRESETS
from thousand.storage.reading import read_json, read_match
from thousand.storage.settings import Settings
from thousand.storage.store import Store
from thousand.storage.summary import Summary
from thousand.storage.writing import RecordWriter


def test_a_first_start_finds_nothing_and_writes_nothing(store, home):
    assert (store.load_settings(), store.load_unfinished(), store.summaries()) == (Settings(), None, [])
    assert not store.unfinished() and not store.take_notices() and not home.exists()


def test_settings_are_kept(store, start):
    chosen = Settings("ja", "fast", 5, window=(900, 700), name="花子", rules=PRESETS["polish"], short=True)
    store.save_settings(chosen)
    assert start().load_settings() == chosen


def test_a_game_continues_where_it_was_left(store, start):
    match = advanced(new_match(name="Женя"), 45)
    store.save(match)
    assert store.load_unfinished() == match
    store.close()
    later = start()
    assert later.unfinished() and later.load_unfinished() == match


def test_the_text_of_a_record_follows_moves_undo_and_other_games():
    writer, match = RecordWriter(), advanced(new_match(), 70)
    undone = replace(match, game=match.game.rewound(1))
    for each in (match, advanced(match, 40), undone, new_match(2, name='"\\\ud800'), match):
        assert json.loads(writer.text(each)) == each.to_record()


def test_a_finished_game_moves_to_the_history(store, home):
    match = finished()
    store.save(before_last_move(match))
    store.save(match)
    assert not store.unfinished() and list((home / "saves").iterdir()) == []
    assert store.summaries() == [Summary.of(match)]
    assert store.open(Summary.of(match)) == match


def test_a_game_killed_as_it_finished_is_not_offered_again(store, start, home):
    match = finished()
    store.save(before_last_move(match))
    store.save(match)
    (home / "saves" / f"{match.id}.json").write_text(json.dumps(before_last_move(match).to_record()))
    assert not start().unfinished()
    assert store.summaries() == [Summary.of(match)]


def test_a_record_copied_into_the_history_is_counted(store, home):
    match = finished()
    (home / "history").mkdir(parents=True)
    (home / "history" / "from a friend.json").write_text(json.dumps(match.to_record()))
    [summary] = store.summaries()
    assert summary == replace(Summary.of(match), id="from a friend")
    assert store.open(summary).game == match.game


def test_an_abandoned_game_is_kept_but_not_offered_or_counted(store, start, home):
    match = advanced(new_match(), 5)
    store.save(match)
    store.give_up(match.id, NOW)
    assert not store.unfinished() and not start().unfinished() and store.summaries() == []
    assert read_match(home / "history" / "unfinished" / f"{match.id}.json").game == match.game


def test_each_export_is_a_new_file(store):
    match = new_match()
    first, second = store.export(match), store.export(advanced(match, 1))
    assert first != second and read_json(first) == match.to_record()


def test_the_latest_of_several_saves_is_offered(store, start, home):
    older, newer = new_match(1), new_match(2)
    store.save(newer)
    store.save(older)
    store.close()
    os.utime(home / "saves" / f"{older.id}.json", (1e9, 1e9))
    assert start().load_unfinished() == newer


def test_a_killed_game_always_continues():
    script = Path(__file__).parents[2] / "build" / "measuring" / "soak_kills.py"
    run = subprocess.run(
        [sys.executable, script, "--kills", "4"], capture_output=True, text=True, timeout=120
    )
    assert run.returncode == 0 and run.stdout.endswith(" 0 failures\n"), run.stdout + run.stderr


def test_saving_does_not_wait_for_a_slow_disk_but_closing_does(start, monkeypatch):
    store, disk_ready = start(Store), threading.Event()
    monkeypatch.setattr("os.fsync", lambda file: disk_ready.wait(10))
    match = new_match()
    store.save(match)
    assert not list(store.folder.rglob("*.json"))
    disk_ready.set()
    store.close()
    assert start().load_unfinished().game == match.game
