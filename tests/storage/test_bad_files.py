import errno
import json
import os
import re
from pathlib import Path

import pytest

from tests.storage.matches import NOW, advanced, before_last_move, finished, new_match
from tests.storage.obstacles import refuse
from thousand.storage.notices import CannotWrite, SetAside
from thousand.storage.settings import Settings

DAMAGE = {
    "empty": lambda text: "",
    "cut short": lambda text: text[: len(text) // 2],
    "not an object": lambda text: "[1, 2]",
    "later": lambda text: re.sub(r'"format": \d', '"format": 99', text),
}
KINDS = {
    "save": (lambda store: store.save(new_match()), lambda store: store.unfinished()),
    "history": (lambda store: store.save(finished()), lambda store: store.summaries()),
    "settings": (
        lambda store: store.save_settings(Settings("pl")),
        lambda store: store.load_settings().language,
    ),
}


def spoil(home, damage):
    [path] = home.rglob("*.json")
    path.write_text(damage(path.read_text(encoding="utf-8")), encoding="utf-8")
    return path, path.read_bytes()


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("kind", KINDS)
def test_a_bad_file_is_set_aside_whole_and_the_player_is_told_once(store, home, kind, damage):
    write, read = KINDS[kind]
    write(store)
    path, contents = spoil(home, DAMAGE[damage])
    assert not read(store) and not read(store)
    aside = home / "set-aside" / path.name
    assert store.take_notices() == [SetAside(kind, aside, damage == "later")]
    assert aside.read_bytes() == contents and not path.exists() and store.take_notices() == []


def test_a_save_with_a_damaged_first_deal_gives_way_to_the_one_before(store, home):
    store.save(advanced(new_match(1), 1))
    spoil(home, lambda text: text.replace('"talon": "', '"talon": "ZZ '))
    good = new_match(2)
    (home / "saves" / f"{good.id}.json").write_text(json.dumps(good.to_record()))
    assert store.load_unfinished() == good
    assert [notice.kind for notice in store.take_notices()] == ["save"]


def test_saving_settings_overwrites_no_bad_file_and_nothing_set_aside(store, home):
    home.mkdir()
    for text in ("one", "two"):
        (home / "settings.json").write_text(text)
        store.save_settings(Settings())
    assert [notice.path.read_text() for notice in store.take_notices()] == ["one", "two"]


def test_a_bad_file_that_cannot_be_moved_is_left_alone(store, home, monkeypatch):
    store.save_settings(Settings())
    path, contents = spoil(home, DAMAGE["later"])
    refuse(monkeypatch, Path, "rename", errno.EACCES)
    store.save_settings(store.load_settings())
    assert path.read_bytes() == contents
    assert store.take_notices() == [CannotWrite(home, "refused"), SetAside("settings", path, True)]


def test_a_full_disk_warns_once_and_keeps_the_last_good_save(store, start, home, monkeypatch):
    match = new_match()
    store.save(match)
    refuse(monkeypatch, os, "fsync", errno.ENOSPC)
    store.save(advanced(match, 1))
    store.save(advanced(match, 2))
    assert store.export(match) is None and store.take_notices() == [CannotWrite(home, "full")]
    assert store.load_unfinished() == advanced(match, 2)
    store.close()
    assert start().load_unfinished() == match and not list(home.rglob("*.tmp"))


def test_the_save_stays_if_the_history_cannot_be_written(store, start, monkeypatch):
    match = finished()
    store.save(before_last_move(match))
    refuse(monkeypatch, os, "fsync", errno.ENOSPC)
    store.save(match)
    store.close()
    assert start().load_unfinished() == before_last_move(match)


def test_play_goes_on_where_no_folder_can_be_made(store, home):
    home.write_text("a file in the folder's place")
    match = new_match()
    store.save_settings(store.load_settings())
    store.save(match)
    assert store.unfinished() and store.load_unfinished() == match
    store.give_up(match.id, NOW)
    store.save(finished())
    assert not store.unfinished() and len(store.summaries()) == 1 and store.export(match) is None
    assert store.take_notices() == [CannotWrite(home)]


def test_games_that_the_disk_refuses_still_count_and_open_and_count_once_when_written(store, monkeypatch):
    won, left = finished(), advanced(new_match(2), 60)
    store.save(left)
    obstacle = refuse(monkeypatch, os, "fsync", errno.ENOSPC)
    store.save(won)
    store.give_up(left.id, NOW)
    for _ in range(2):
        assert [summary.id for summary in store.summaries(with_given_up=True)] == [left.id, won.id]
        [summary] = store.summaries()
        assert store.open(summary) == won
        obstacle.lift()
    assert len(list(store.folder.glob("history/**/*.json"))) == 2
