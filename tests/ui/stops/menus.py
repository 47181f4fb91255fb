"""Stops at the screens around the table."""

from dataclasses import replace
from pathlib import Path

import pygame

from tests.games import played
from tests.ui.positions import finished_match
from thousand.engine.rules import PRESETS
from thousand.storage.notices import CannotWrite, SetAside
from thousand.ui.launch import report_crash
from thousand.ui.screens.message import Message, notice_message
from thousand.ui.words.language import _

LONG_PATH = Path("C:/Users/Александра Константиновна/AppData/Local/Thousand/set-aside/0123456789abcdef.json")


def _menus(person):
    person.app.store.abandon_unfinished()
    person.app.preferences.change(tutorial_offered=False)
    person.app.go.title()
    person.tick()
    yield "title"
    for name in ("rules", "statistics", "settings", "about"):
        person.click(name)
        yield name
        while (
            scroll := person.app.stack.top.controls.scroll
        ) and scroll.offset < scroll.height - scroll.window.h - 1:
            person.press(pygame.K_PAGEDOWN)
            yield f"{name}-{scroll.offset:.0f}"
        person.click("close")
    person.click("new-game")
    for preset in PRESETS:
        person.click(f"preset:{preset}")
        yield f"new-game-{preset}"
    person.click("close")
    person.press(pygame.K_F1)
    yield "keys"
    person.click("close")


def _history(person):
    won = next(match for match in map(finished_match, range(3, 30)) if 0 in match.game.winners)
    for match in (*map(finished_match, range(3)), replace(won, assisted=True)):
        person.app.store.save(match)
    person.click("statistics")
    yield "statistics-full"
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
    person.clicks("menu", "export")
    yield "exported"
    notices = [SetAside(kind, LONG_PATH, kind == "save") for kind in ("save", "history", "settings")]
    crashes = [report_crash(folder, ValueError("no"), None) for folder in (app.store.folder, Path(__file__))]
    for message in (
        *(notice_message(notice) for notice in [*notices, CannotWrite(LONG_PATH)]),
        *(Message(_("Something went wrong"), text) for text in crashes),
        Message(_("Copied"), _("The record is on the clipboard, ready to paste into a bug report.")),
        Message(_("The record could not be saved"), str(LONG_PATH)),
        Message(_("This file cannot be opened"), str(LONG_PATH)),
    ):
        app.stack.push(message)
        yield "message"
        app.stack.pop()
    app.go.title()


PARTS = (
    _menus,
    _history,
    _messages,
)
