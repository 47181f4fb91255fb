import errno
import json
import os
import shutil
from dataclasses import astuple, replace

import pytest

from tests.storage.matches import NOW, advanced, finished, new_match
from tests.storage.obstacles import refuse
from thousand.storage.summary import Summary

DAMAGE = {
    "empty": lambda contents: b"",
    "not text": lambda contents: b"\xff\x00" * 50,
    "a line lost": lambda contents: b"".join(contents.splitlines(keepends=True)[:-1]),
    "cut short": lambda contents: contents[:-20],
    "a digit added": lambda contents: contents.replace(b'"rounds": ', b'"rounds": 1'),
    "a later format": lambda contents: contents.replace(b'"format": 1', b'"format": 99'),
}


@pytest.fixture
def index(home):
    return home / "history-index.jsonl"


@pytest.fixture
def indexed(store):
    """A finished game and one given up, after a run that has read them."""
    store.save(finished(assisted_rounds=frozenset({1, 2})))
    store.save(left := advanced(new_match(2, name="Зоя", preset="russian_full"), 60))
    store.give_up(left.id, NOW)
    summaries = store.summaries(with_given_up=True)
    store.close()
    return summaries


def test_the_index_gives_every_field_back_with_no_record_read_and_nothing_written(
    indexed, start, monkeypatch
):
    monkeypatch.delattr(Summary, "stated")
    monkeypatch.delattr(os, "fsync")
    store = start()
    assert list(map(astuple, store.summaries(with_given_up=True))) == list(map(astuple, indexed))
    store.close()


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_index_is_made_again_without_a_word(indexed, start, index, damage):
    sound = index.read_bytes()
    index.write_bytes(DAMAGE[damage](sound))
    store = start()
    assert store.summaries(with_given_up=True) == indexed
    assert store.take_notices() == [] and index.read_bytes() == sound


def test_records_that_are_added_changed_copied_or_removed_by_hand_are_noticed(indexed, start, home, index):
    _given_up, won = indexed
    path = home / "history" / f"{won.id}.json"
    store = start()

    written = path.stat().st_mtime
    path.write_bytes(path.read_bytes().replace(b'"name": "Ola"', b'"name": "Ala"'))
    os.utime(path, (written - 60, written - 60))  # a sync program keeps the other machine's time
    copy = shutil.copy(path, path.with_stem(f"{won.id} (conflicted copy)"))
    assert [game.players[0].name for game in store.summaries()] == ["Ala"]

    path.unlink()
    copy.unlink()
    (home / "history" / "added.json").write_text(json.dumps((added := finished()).to_record()))
    assert store.summaries() == [replace(Summary.of(added), id="added")]
    store.summaries(with_given_up=True)
    store.close()
    assert won.id not in index.read_text()


def test_an_index_that_cannot_be_written_gives_no_warning_and_does_not_delay_quitting(store, monkeypatch):
    store.save(finished())
    refuse(monkeypatch, os, "fsync", errno.ENOSPC)
    assert len(store.summaries()) == 1
    assert store.take_notices() == [] and store.unwritten() is None
