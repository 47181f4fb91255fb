"""Nothing is lost in silence, and nothing waits for the disk: through the real scenes."""

import errno
import os
import threading
from random import Random

import pygame
import pytest

from tests.storage.days import keep, played_day
from tests.storage.matches import finished
from tests.storage.obstacles import refuse
from tests.ui.test_daily import TODAY, kept, open_day
from thousand.engine.rules import PRESETS
from thousand.storage.day_deals import Deals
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


@pytest.mark.parametrize("preset", ["classic", "polish"])
def test_a_deal_that_another_copy_has_played_stops_and_says_so(sit, preset):
    person = open_day(sit())
    first = played_day(Deals(TODAY), own=1, expert=1, rules=PRESETS[preset])
    keep(other := Store(person.folder), first)
    other.close()
    person.click("start")
    person.wait_for_turn()
    if person.scene == "Table":
        person.click(person.cautious_choice(Random(0)))
    person.tick()
    assert "played in another window" in person.words()
    person.clicks("close", "daily")
    assert person.app.go.open_day.day.own == kept(person).own == first.own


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
