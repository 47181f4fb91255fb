"""Nothing is lost in silence, and nothing waits for the disk: through the real scenes."""

import errno
import os
import threading

import pygame
import pytest

from tests.storage.matches import finished
from tests.storage.obstacles import hold, refuse
from tests.ui.test_daily import open_day
from thousand.storage.store import Store
from thousand.storage.summary import Summary


def ask_to_quit(person):
    person.post(pygame.QUIT)
    person.tick()


@pytest.fixture
def unwritten(sit, monkeypatch):
    """A person whose day could not be written, and what is in the way."""
    person = open_day(sit())
    obstacle = refuse(monkeypatch, os, "fsync", errno.ENOSPC)
    person.click("start")
    person.wait_for(lambda: person.scene == "Message")
    person.click("close")
    ask_to_quit(person)
    assert person.app.stack.running and "The disk is full." in person.words()
    return person, obstacle


def test_quit_says_what_is_unwritten_and_ends_once_it_is_written(unwritten):
    person, obstacle = unwritten
    person.click("again")
    assert person.app.stack.running and person.scene == "Unsaved"
    obstacle.lift()
    person.click("again")
    assert not person.app.stack.running and list(person.folder.glob("days/*.json"))


@pytest.mark.parametrize("insist", [ask_to_quit, lambda person: person.click("quit")])
def test_one_may_quit_all_the_same(unwritten, insist):
    person, _obstacle = unwritten
    insist(person)
    assert not person.app.stack.running


def test_statistics_count_a_game_that_the_disk_has_refused(sit, monkeypatch):
    person = sit()
    refuse(monkeypatch, os, "fsync", errno.ENOSPC)
    person.app.store.save(finished())
    person.tick()
    person.clicks("close", "statistics")
    assert "No finished game" not in person.words()
    person.clicks("past-games", "game:0")
    assert person.scene == "ScoreSheet"


def test_statistics_do_not_take_unreadable_games_for_none(sit, monkeypatch):
    person = sit()
    person.app.store.save(finished())
    obstacle = hold(monkeypatch, *person.folder.glob("history/*.json"))
    monkeypatch.setattr("thousand.storage.reading.PAUSE", 0)
    person.clicks("statistics", "close", "page:records")
    assert "Your games could not be read." in person.words()
    obstacle.lift()
    person.clicks("close", "statistics", "page:records")
    assert "could not be read" not in person.words() and "past-games" in person.controls


def test_a_new_game_is_chosen_and_dealt_while_the_history_is_being_read(sit, monkeypatch):
    person, go_on, stated, read = sit(store=Store), threading.Event(), Summary.stated, []
    person.app.store.save(finished())
    person.tick()
    monkeypatch.setattr(Summary, "stated", lambda *given: read.append(go_on.wait(20)) or stated(*given))
    person.clicks("new-game")
    assert person.scene == "NewGame"
    person.click("start")
    person.wait_for(lambda: person.scene == "Table")
    assert not read
    go_on.set()
