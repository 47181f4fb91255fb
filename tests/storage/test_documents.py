import errno
import json
import os

import pytest

from tests.storage.obstacles import hold, refuse
from thousand.engine.fields import listed
from thousand.storage.documents import Document
from thousand.storage.notices import CannotRead, CannotWrite, SetAside

LIST = Document(
    "lists/one.json", 2, (), lambda given, _: tuple(listed(given.get("all"), "all")), lambda all: {"all": all}
)


def add(store, entry):
    store.start_changing(LIST, lambda kept: (*kept, entry))
    store.finish_saving()


def test_a_document_is_empty_until_changed_and_then_kept_with_its_format(start, home):
    assert start().read(LIST) == ()
    add(start(), "山")
    assert start().read(LIST) == ("山",)
    assert json.loads((home / LIST.name).read_bytes()) == {"format": 2, "all": ["山"]}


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
