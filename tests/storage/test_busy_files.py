import errno
import json
import os
import sys
import threading
import time
from dataclasses import replace
from pathlib import Path

import pytest

from tests.storage.matches import NOW, advanced, before_last_move, finished, new_match
from tests.storage.obstacles import hold, refuse
from tests.storage.test_bad_files import KINDS
from thousand.engine import Game
from thousand.engine.errors import Cause
from thousand.storage import reading
from thousand.storage.notices import CannotRead, CannotWrite, TooLong
from thousand.storage.settings import Settings
from thousand.storage.store import Store
from thousand.storage.summary import Summary


def test_a_save_that_is_held_for_a_moment_loses_no_move(store, start, monkeypatch):
    match = advanced(new_match(), 3)
    refuse(monkeypatch, Path, "replace", times=5)
    store.save(match)
    assert store.take_notices() == []
    [path] = store.folder.rglob("*.json")
    assert Game.from_record(json.loads(path.read_bytes())) == match.game


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows refuses to replace a file that is open")
def test_a_save_that_windows_itself_refuses_is_written_once_the_file_is_let_go(store):
    match = new_match()
    store.save(match)
    [path] = store.folder.rglob("*.json")
    with path.open("rb"):
        store.save(match := advanced(match, 3))
        assert store.take_notices() == [CannotWrite(store.folder, "refused")]
    store.close()
    assert Game.from_record(json.loads(path.read_bytes())) == match.game


@pytest.mark.parametrize("kind", KINDS)
def test_a_file_that_is_held_for_a_moment_is_read(store, home, monkeypatch, kind):
    write, read = KINDS[kind]
    write(store)
    hold(monkeypatch, *home.rglob("*.json"), times=5)
    assert read(store) and store.take_notices() == []


@pytest.mark.parametrize("kind", KINDS)
def test_an_unreadable_file_stays_and_is_told_of(store, home, monkeypatch, kind):
    write, read = KINDS[kind]
    write(store)
    [path] = home.rglob("*.json")
    obstacle = hold(monkeypatch, path)
    assert not read(store) and store.take_notices() == [CannotRead(path, "refused")]
    told_again = [] if kind == "save" else [CannotRead(path, "refused")]
    assert not read(store) and store.take_notices() == told_again
    obstacle.lift()
    assert read(store) and not (home / "set-aside").exists()


def test_a_folder_that_cannot_be_listed_is_not_taken_for_empty(store, home, monkeypatch):
    store.save(finished())
    refuse(monkeypatch, os, "scandir")
    assert store.summaries() == [] and store.take_notices() == [CannotRead(home / "history", "refused")]


def test_many_held_files_share_one_wait(store, home, monkeypatch):
    for _ in range(5):
        store.save(finished())
    obstacle = hold(monkeypatch, *home.rglob("*.json"), times=1000)
    store.summaries()
    assert 1000 - obstacle.times <= reading.TRIES + 2 * 5


def test_the_window_never_waits_for_a_busy_file(start, monkeypatch):
    store, freed = start(Store), threading.Event()
    monkeypatch.setattr("time.sleep", lambda seconds: freed.wait(10))
    refuse(monkeypatch, Path, "replace", times=1)
    match = new_match()
    store.save(match)
    store.save(advanced(match, 1))
    store.save_settings(Settings(volume=5))
    answer = store.ask(store.load_unfinished)
    assert not answer.done()
    freed.set()
    assert answer.result() == advanced(match, 1) and store.load_settings().volume == 5


def test_no_write_and_no_question_waits_for_a_slow_flush(start, monkeypatch):
    store, flushed, waited_in_vain = start(Store), threading.Event(), []
    monkeypatch.setattr("os.fsync", lambda file: flushed.wait(2) or waited_in_vain.append(file))
    match = new_match()
    for steps in range(3):
        store.save(advanced(match, steps))
    answer = store.ask(store.load_unfinished)
    flushed.set()
    assert answer.result() == advanced(match, 2) and not waited_in_vain


def test_a_fault_in_a_write_is_not_swallowed(store, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda file: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        store.save(new_match())


def test_whatever_could_not_be_written_is_written_at_exit(store, start, monkeypatch):
    won, going, left = finished(), new_match(2), advanced(new_match(3), 60)
    store.save(before_last_move(won))
    store.save(left)
    obstacle = refuse(monkeypatch, os, "fsync", errno.ENOSPC)
    store.save(won)
    store.give_up(left.id, NOW)
    store.save(going)
    store.save_settings(Settings(volume=5))
    assert [game.id for game in store.unfinished()] == [going.id]
    store.finish_saving()
    obstacle.lift()
    store.close()
    later = start()
    assert [game.id for game in later.unfinished()] == [going.id] and later.load_settings().volume == 5
    assert {summary.id for summary in later.summaries(with_given_up=True)} == {won.id, left.id}


def test_a_failed_write_is_tried_again_unasked(store, home, monkeypatch):
    monkeypatch.setattr("thousand.storage.queue.RETRY_AFTER", 0.01)
    refuse(monkeypatch, os, "fsync", errno.ENOSPC, times=3)
    match = finished()
    store.save(match)
    path, deadline = home / "history" / f"{match.id}.json", time.monotonic() + 20
    while not path.exists() and time.monotonic() < deadline:
        time.sleep(0.01)
    assert path.exists()


def test_a_second_outage_warns_again(store, home, monkeypatch):
    for code, cause in ((errno.ENOSPC, "full"), (errno.EROFS, "read_only")):
        obstacle = refuse(monkeypatch, os, "fsync", code)
        store.save(new_match())
        store.save(new_match())
        assert store.take_notices() == [CannotWrite(home, cause)]
        obstacle.lift()
        store.save(new_match())


@pytest.mark.parametrize(("limit", "value"), [("MOST_ROUNDS", 1), ("MOST_BYTES", 1500)])
def test_no_record_is_written_that_would_be_refused(store, start, monkeypatch, limit, value):
    monkeypatch.setattr(f"thousand.storage.writing.{limit}", value)
    match = new_match()
    for steps in (0, 100, 101):
        store.save(advanced(match, steps))
    assert store.take_notices() == [TooLong()] and store.export(advanced(match, 100)) is None
    store.close()
    assert start().load_unfinished() == match


def test_a_record_with_no_summary_is_replayed_once_and_never_changed(start, home, monkeypatch):
    match, path = finished(), home / "history" / "copied.json"
    path.parent.mkdir(parents=True)
    path.write_text(json.dumps(match.to_record()))
    replays, replayed = [], Summary.replayed
    monkeypatch.setattr(Summary, "replayed", lambda *given: replays.append(given[1]) or replayed(*given))
    for _ in range(2):
        store = start()
        assert store.summaries() == [replace(Summary.of(match), id="copied")]
        store.close()
    assert replays == ["copied"] and json.loads(path.read_bytes()) == match.to_record()
    path.write_text(json.dumps(match.to_record(), indent=1))
    assert start().summaries() and len(replays) == 2


def test_a_file_from_outside_is_waited_for_and_its_cause_is_named(store, tmp_path, monkeypatch):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(new_match().to_record()))
    hold(monkeypatch, path, times=5)
    assert store.read_record(path).game == new_match().game
    hold(monkeypatch, path)
    assert store.read_record(path).cause is Cause.UNREADABLE


def test_a_write_that_fails_does_not_replace_the_newer_one_that_came_meanwhile(start, monkeypatch):
    store, older = start(Store), new_match()
    newer, real_fsync = advanced(older, 5), os.fsync

    def fail_once_as_the_next_move_is_saved(file):
        monkeypatch.setattr("os.fsync", real_fsync)
        store.save(newer)
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr("os.fsync", fail_once_as_the_next_move_is_saved)
    store.save(older)
    store.close()
    assert start().load_unfinished() == newer
