"""Stops at the screens around the table."""

from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path
from typing import get_args

import pygame

from tests.games import played
from tests.storage.matches import NOW, advanced, new_match
from tests.ui.positions import finished_match
from thousand.engine.errors import Cause, Location, RecordError
from thousand.engine.rules import PRESETS, Rules
from thousand.players import CAST, Player, seated
from thousand.storage.notices import (
    BadSettings,
    CannotRead,
    CannotWrite,
    FileKind,
    Obstacle,
    SetAside,
    TooLong,
)
from thousand.storage.settings import SavedRules
from thousand.ui.home.title import Title
from thousand.ui.home.welcome import Welcome
from thousand.ui.launch import report_crash
from thousand.ui.menus.message import Message
from thousand.ui.menus.unsaved import Unsaved
from thousand.ui.shell import to
from thousand.ui.shell.waiting import Waiting
from thousand.ui.words.chapters import CHAPTERS
from thousand.ui.words.dates import date_name
from thousand.ui.words.language import _
from thousand.ui.words.notices import notices_text
from thousand.ui.words.settings import setting_names

LONG_PATH = Path("C:/Users/Александра Константиновна/AppData/Local/Thousand/set-aside/0123456789abcdef.json")


def _pages(person, name):
    yield name
    person.tick()
    scroll = person.app.stack.top.controls.scroll
    while scroll and scroll.offset < scroll.height - scroll.window.h - 1:
        person.press(pygame.K_PAGEDOWN)
        yield f"{name}-{scroll.offset:.0f}"


def _clear_saves(person):
    for game in person.app.store.unfinished():
        person.app.store.give_up(game.id, NOW)


def _menus(person):
    _clear_saves(person)
    person.app.stack.replace_all(Welcome(person.app.go, person.app.preferences))
    yield "welcome"
    person.app.go("title")
    person.tick()
    yield "title"
    for name in ("rules", "statistics", "settings", "about"):
        person.click(name)
        yield from _pages(person, name)
        if name == "settings":
            person.click("part:play")
            yield from _pages(person, "settings-play")
            person.click("part:cards")
            yield from _pages(person, "settings-cards")
        person.click("close")
    person.click("new-game")
    for preset in PRESETS:
        person.click(f"preset:{preset}")
        yield f"new-game-{preset}"
    person.click("close")
    person.press(pygame.K_F1)
    yield from _pages(person, "keys")
    person.click("close")


def _own_tables(person):
    before = person.app.preferences.settings
    names = ("У бабушки на даче", "Ш" * 24, "U Wojtka")
    tables = tuple(SavedRules(name, Rules(bid_step=10, bolts=name == names[0])) for name in names)
    person.app.preferences.change(tables=tables, tutorial_offered=True)
    yield "title-returning"
    person.click("new-game")
    for face in CAST:
        person.click(f"opponent:{face}")
        yield f"new-game-{face}"
    person.clicks("table:0", "face:you4")
    yield from _pages(person, "new-game-tables")
    person.app.preferences.change(**vars(before))


def _lessons(person):
    before = person.app.preferences.settings.chapters_done
    for done in ((), CHAPTERS[:3], CHAPTERS):
        person.app.preferences.change(chapters_done=done)
        person.app.go("lessons")
        yield "path"
        person.click("close")
    person.app.preferences.change(chapters_done=before)


def _dates(person):
    """The name of every month, alone on Home's tile and bent in a date."""
    for month in range(1, 13):
        when = NOW.replace(month=month, day=28)
        person.app.stack.push(
            Title(
                person.app.go, person.app.preferences, person.app.services.collection, lambda when=when: when
            )
        )
        yield "title-month"
        person.app.go(to.Message(date_name(when), ""))
        yield "date"
        person.app.go("title")


def _unfinished(person):
    own = replace(advanced(new_match(), 130), players=seated(Player("you3", "Александра"), ("vera", "anton")))
    for match in (replace(new_match(2), opened=True), own):
        person.app.store.save(match)
    person.app.go("title")
    yield "title-continue"
    person.clicks("unfinished")
    yield "unfinished"
    person.click("give-up:0")
    yield "give-up"
    _clear_saves(person)


def _history(person):
    won = next(match for match in map(finished_match, range(3, 30)) if 0 in match.game.winners)
    for match in (*map(finished_match, range(3)), replace(won, assisted=True)):
        person.app.store.save(match)
    person.click("statistics")
    person.clicks("page:records")
    person.wait_for(lambda: person.app.stack.top.figures)
    yield "records-full"
    person.click("page:figures")
    yield from _pages(person, "statistics-full")
    person.click("past-games")
    yield "past-games"
    person.clicks("close", "close")


def _messages(person):
    app = person.app
    person.open(played("bid 100, pass", dealer=0))
    for name in ("last-trick", "scores"):
        person.click(name)
        yield f"empty-{name}"
        person.click("close")
    person.clicks("menu", "other")
    yield "menu-other"
    person.click("export")
    yield "exported"
    notices = [
        *(SetAside(kind, LONG_PATH, kind == "save") for kind in get_args(FileKind)),
        *(CannotWrite(LONG_PATH, obstacle) for obstacle in get_args(Obstacle)),
        CannotRead(LONG_PATH, "refused"),
        BadSettings(tuple(setting_names())),
        TooLong(),
    ]
    for told in (*([notice] for notice in notices), notices * 20):
        app.go(to.Message(*notices_text(told)))
        yield from _pages(person, "notice")
        app.go("back")
    app.stack.push(Unsaved(CannotWrite(Path.home(), "refused"), print, print))
    yield "unsaved"
    app.go("back")
    for cause in Cause:
        app.go(to.File(LONG_PATH, RecordError("is wrong", cause, Location(12, 3, "hands"), "'KH'")))
        yield f"fault-{cause.name}"
        app.go("back")
    crashes = [report_crash(folder, ValueError("no"), None) for folder in (app.store.folder, Path(__file__))]
    for message in (
        Waiting(Future(), print),
        *(Message(_("Something went wrong"), text) for text in crashes),
        Message(_("Copied"), _("The record is on the clipboard, ready to paste into a bug report.")),
        Message(_("The record could not be saved"), str(LONG_PATH)),
    ):
        app.stack.push(message)
        yield "message"
        app.stack.pop()
    app.go("title")


PARTS = (
    _menus,
    _own_tables,
    _lessons,
    _dates,
    _unfinished,
    _history,
    _messages,
)
