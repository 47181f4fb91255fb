import errno
import json
import os
import threading

import pytest

from tests.storage.obstacles import hold, refuse
from thousand.engine.fields import listed
from thousand.storage.documents import Document
from thousand.storage.locks import Locks
from thousand.storage.notices import CannotRead, CannotWrite, SetAside

LIST = Document(
    "lists/one.json", 2, (), lambda given: tuple(listed(given.get("all"), "all")), lambda all: {"all": all}
)


def add(store, entry):
    store.start_changing(LIST, lambda kept: (*kept, entry))
    store.finish_saving()


def test_a_document_is_empty_until_changed_and_then_kept_with_its_format(start, home):
    assert start().read(LIST) == ()
    add(start(), "山")
    assert start().read(LIST) == ("山",)
    assert json.loads((home / LIST.name).read_bytes()) == {"format": 2, "all": ["山"]}


def test_two_copies_writing_at_once_keep_each_others_changes(start):
    def add_some(store, numbers):
        for number in numbers:
            add(store, number)
        store.close()

    copies = [threading.Thread(target=add_some, args=(start(), range(n, 30, 2))) for n in (0, 1)]
    for copy in copies:
        copy.start()
    for copy in copies:
        copy.join()
    assert sorted(start().read(LIST)) == list(range(30))


def test_a_change_waits_while_another_copy_is_writing(store, start, home):
    add(store, 1)
    other = Locks()
    assert other.take(home / "documents.lock")
    add(store, 2)
    assert start().read(LIST) == (1,)
    other.release(home / "documents.lock")
    store.close()
    assert start().read(LIST) == (1, 2)


@pytest.mark.parametrize(
    ("text", "later"),
    [("", False), ('{"all": []}', False), ('{"format": 1, "all": 3}', False), ('{"format": 3}', True)],
)
def test_a_bad_or_later_file_is_set_aside_whole(store, home, text, later):
    (home / "lists").mkdir(parents=True)
    (home / LIST.name).write_text(text)
    add(store, 1)
    kept = home / "set-aside" / "one.json"
    assert store.take_notices() == [SetAside("progress", kept, later)]
    assert kept.read_text() == text
    assert store.read(LIST) == (1,)


def test_an_unreadable_file_is_neither_called_empty_nor_overwritten(store, home, monkeypatch):
    add(store, 1)
    obstacle = hold(monkeypatch, home / LIST.name)
    assert store.read(LIST) is None
    assert store.take_notices() == [CannotRead(home / LIST.name, "refused")]
    add(store, 2)
    obstacle.lift()
    assert store.read(LIST) == (1, 2)


def test_changes_outlast_a_full_disk_and_are_made_once(store, start, home, monkeypatch):
    obstacle = refuse(monkeypatch, os, "fsync", errno.ENOSPC)
    add(store, 1)
    add(store, 2)
    assert store.read(LIST) == (1, 2)
    assert store.take_notices() == [CannotWrite(home, "full")]
    obstacle.lift()
    store.close()
    assert start().read(LIST) == (1, 2)
