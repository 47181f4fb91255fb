"""The folder, the queue of writes and the history's files, below the level of a game."""

import errno
import json
import os
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest

from tests.storage.matches import NOW, advanced, finished, new_match
from tests.storage.obstacles import hold, refuse
from thousand.storage import reading
from thousand.storage.disk import Disk, FileVersion, home_folder
from thousand.storage.history_index import HistoryIndex
from thousand.storage.journey import JOURNEY
from thousand.storage.notices import CannotRead, CannotWrite, PartlyDamaged, obstacle_of
from thousand.storage.queue import Queue
from thousand.storage.summary import Summary
from thousand.storage.writing import RecordWriter, record_file, unused_path


@pytest.fixture
def disk(tmp_path):
    return Disk(tmp_path)


@pytest.fixture
def queue(disk):
    queue = Queue(disk)
    yield queue
    queue.close()


def failing(code, tries):
    def attempt():
        tries.append(code)
        raise OSError(code, "no")

    return attempt


@pytest.mark.parametrize(
    ("obstacle", "codes"),
    [
        ("refused", [errno.EACCES, errno.EPERM, errno.EBUSY, errno.EAGAIN]),
        ("full", [errno.ENOSPC, errno.EDQUOT]),
        ("read_only", [errno.EROFS]),
        ("other", [errno.EIO, None]),
    ],
)
def test_each_error_names_its_obstacle(obstacle, codes):
    assert {obstacle_of(OSError(code, "no")) for code in codes} == {obstacle}


@pytest.mark.parametrize(("code", "count"), [(errno.EBUSY, 21), (errno.ENOSPC, 1), (errno.EIO, 1)])
def test_only_a_busy_file_is_tried_again(code, count):
    with pytest.raises(OSError, match="no"):
        reading.retry_if_busy(failing(code, tries := []))
    assert len(tries) == count


def test_a_relative_home_is_made_absolute(monkeypatch):
    monkeypatch.setenv("THOUSAND_HOME", "here")
    assert home_folder() == Path.cwd() / "here"


def test_only_visible_json_files_are_records_and_the_latest_comes_first(disk, tmp_path):
    for modified, name in enumerate(["b.json", "c.json", "a.json", "._a.json", "a.json.7.tmp", "notes.txt"]):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (1e9 + 10 * modified,) * 2)
    (tmp_path / "folder.json").mkdir()
    assert [path.name for path in disk.records_in(tmp_path, "save")] == ["a.json", "c.json", "b.json"]


def test_a_taken_name_is_numbered_from_two(tmp_path):
    for name in ("a.json", "a-2.json", "a-3.json"):
        assert unused_path(tmp_path / "a.json") == tmp_path / name
        (tmp_path / name).touch()


def test_an_id_with_a_slash_stays_in_its_folder(tmp_path):
    assert record_file(tmp_path, "../settings") == tmp_path / "settings.json"


def test_a_second_damaged_copy_does_not_overwrite_the_first(disk, tmp_path):
    path = tmp_path / "a.json"
    for text in ("first", "second"):
        path.write_text(text)
        disk.copy_before_writing(path)
        disk.write(path, "mended")
    assert {copy.name: copy.read_text() for copy in disk.aside.iterdir()} == {
        "a.json": "first",
        "a-2.json": "second",
    }


def test_a_damaged_file_stays_until_its_copy_has_been_made(disk, tmp_path, monkeypatch):
    (path := tmp_path / "a.json").write_text("damaged")
    disk.copy_before_writing(path)
    refuse(monkeypatch, os, "fsync", errno.ENOSPC, times=1)
    with pytest.raises(OSError, match="space"):
        disk.remove(path)
    assert path.exists()
    disk.remove(path)
    assert not path.exists() and (disk.aside / "a.json").read_text() == "damaged"


def test_a_damaged_file_that_has_gone_needs_no_copy(disk, tmp_path):
    disk.copy_before_writing(path := tmp_path / "a.json")
    disk.write(path, "new")
    assert path.read_text() == "new" and not disk.aside.exists()


def test_a_bad_file_that_could_not_be_moved_is_moved_before_it_is_replaced(disk, tmp_path, monkeypatch):
    (path := tmp_path / "a.json").write_text("bad")
    obstacle = refuse(monkeypatch, Path, "rename", errno.EIO)
    assert disk.read(path, "progress", str) is None
    obstacle.lift()
    disk.write(path, "1")
    disk.write(path, "2")
    assert disk.read(path, "progress", str) == "2"
    assert [copy.read_text() for copy in disk.aside.iterdir()] == ["bad"]


def test_a_save_that_is_held_a_second_time_is_told_of_again(disk, tmp_path, monkeypatch):
    (path := tmp_path / "a.json").write_text("1")
    for _ in range(2):
        refuse(monkeypatch, Path, "open", errno.EIO, times=2)
        assert [disk.read(path, "save", str) for _ in range(3)] == [None, None, "1"]
    assert list(disk.notices) == [CannotRead(path, "other")] * 2


def test_a_newer_write_replaces_a_pending_one_on_the_same_subject_only(queue):
    written = []
    with queue.exclusive():
        for subject, value in [("a", 1), ("b", 2), ("a", 3)]:
            queue.add(subject, lambda value=value: written.append(value))
        assert not queue.idle()
    queue.flush()
    assert sorted(written) == [2, 3] and queue.idle()


def test_a_failed_write_holds_up_no_other_and_the_first_failure_is_reported(queue, disk):
    written = []
    with queue.exclusive():
        queue.add("a", failing(errno.ENOSPC, []))
        queue.add("b", failing(errno.EROFS, []))
        queue.add("c", lambda: written.append("c"))
        assert queue.write_pending().errno == errno.ENOSPC
    assert written == ["c"] and list(disk.notices) == [CannotWrite(disk.folder, "full")]


def test_in_an_outage_only_the_last_chance_waits_for_a_busy_file(queue, disk):
    tries, counts = [], []
    with queue.exclusive():
        queue.add("a", lambda: disk.retry(failing(errno.EBUSY, tries)))
        for last_chance in (False, False, True):
            tries.clear()
            queue.write_pending(last_chance=last_chance)
            counts.append(len(tries))
        assert counts == [21, 1, 21] and disk.waits_for_busy_files


@pytest.mark.parametrize("leave", ["unwritten", "close"])
def test_leaving_waits_for_a_busy_file_even_in_an_outage(store, monkeypatch, leave):
    obstacle = refuse(monkeypatch, Path, "replace")
    store.save(match := new_match())
    assert store.unwritten() == CannotWrite(store.folder, "refused")
    obstacle.times = 5
    getattr(store, leave)()
    assert store.has_save(match)


def test_a_file_that_is_damaged_again_after_mending_is_told_of_again(store, home):
    home.mkdir()
    for _ in range(2):
        (home / "journey.json").write_text('{"format": 1, "stops": 7}')
        store.read(JOURNEY)
        assert store.take_notices() == [PartlyDamaged("progress", home / "journey.json")]


def test_reading_leaves_bad_settings_as_they_were_typed_and_tells_of_each_new_fault(store, home):
    home.mkdir()
    for text, told in [('"volume": 101', [("volume",)]), ('"volume": 102', []), ('"felt": 1', [("felt",)])]:
        (home / "settings.json").write_text(typed := f'{{"format": 3, {text}}}')
        store.load_settings()
        assert [notice.keys for notice in store.take_notices()] == told
        assert (home / "settings.json").read_text() == typed


@pytest.mark.parametrize("held", ["the file", "the folder", "a game given up"])
def test_the_history_is_incomplete_only_while_a_finished_game_is_unreadable(store, home, monkeypatch, held):
    store.save(finished())
    store.save(left := new_match())
    store.give_up(left.id, NOW)
    store.finish_saving()
    if held == "the folder":
        obstacle = refuse(monkeypatch, os, "scandir")
    else:
        folder = "history" if held == "the file" else "history/unfinished"
        obstacle = hold(monkeypatch, *(home / folder).glob("*.json"))
    store.summaries(with_given_up=True)
    assert store.has_unreadable_games() == (held != "a game given up")
    obstacle.lift()
    assert len(store.summaries(with_given_up=True)) == 2 and not store.has_unreadable_games()


def test_games_of_the_same_second_are_kept_in_the_order_of_play(store):
    for _ in range(3):
        store.save(finished(started="2001-09-09T01:46:40+00:00"))
    assert [game.moment for game in store.summaries()] == [1_000_000_002, 1_000_000_001, 1_000_000_000]


def test_listing_the_finished_games_keeps_those_given_up_in_the_index(store, home):
    store.save(left := advanced(new_match(), 5))
    store.give_up(left.id, NOW)
    store.summaries(with_given_up=True)
    store.summaries()
    store.close()
    assert left.id in (home / "history-index.jsonl").read_text()


def test_the_index_forgets_a_record_whose_time_or_size_has_changed(tmp_path, queue):
    index, summary = HistoryIndex(tmp_path, queue), Summary.of(new_match())
    index.put("a", FileVersion(5, 100), summary)
    found = [index.get("a", FileVersion(*version)) for version in [(5, 100), (4, 100), (6, 100), (5, 101)]]
    assert found == [summary, None, None, None]


def test_an_unfinished_record_in_the_history_is_set_aside_and_not_counted_as_a_loss(store, home):
    (home / "history").mkdir(parents=True)
    (home / "history" / "a.json").write_text(json.dumps(new_match().to_record()))
    assert store.summaries() == [] and (home / "set-aside" / "a.json").exists()


def test_a_record_of_exactly_the_greatest_size_is_written_and_read(tmp_path, monkeypatch):
    match = new_match(name="Зоя")
    (path := tmp_path / "a.json").write_bytes(contents := RecordWriter().text(match).encode())
    monkeypatch.setattr("thousand.storage.reading.MOST_BYTES", len(contents))
    monkeypatch.setattr("thousand.storage.writing.MOST_BYTES", len(contents))
    assert RecordWriter().text(match) and reading.read_bytes(path) == contents
    assert RecordWriter().text(replace(match, seed=10)) is None


def test_a_record_with_no_date_takes_that_of_its_file(tmp_path):
    (path := tmp_path / "a.json").write_text(json.dumps(new_match().game.to_record()))
    os.utime(path, (1e9, 1e9))
    assert datetime.fromisoformat(reading.read_match(path).started).timestamp() == 1e9


def test_among_the_games_given_up_only_one_that_says_so_counts(store, home):
    store.save(won := finished())
    (home / "history" / "unfinished").mkdir()
    (home / "history" / f"{won.id}.json").rename(home / "history" / "unfinished" / f"{won.id}.json")
    assert store.summaries(with_given_up=True) == []
