"""Stops at the moves that make themselves, and at the other ways to save a press."""

from dataclasses import replace
from unittest.mock import patch

import pygame

from tests.games import NINES, played
from tests.ui.journeys import STOP, keep, won
from tests.ui.positions import GIVEN, RICH, showing
from tests.ui.rounds import whole_round
from thousand.engine.moves import Pass
from thousand.journey.attempt import Attempt
from thousand.storage.journey import Journey
from thousand.storage.match import Match
from thousand.ui.shell import to
from thousand.ui.table.driver import Coaching
from thousand.ui.table.prompt import Prompt


def _no_choice(person):
    person.app.preferences.change(auto_play=True)
    for name, game in {
        "outbid": played("bid 100, bid 180", dealer=0),
        "enough-to-win": played("give 9H JD", totals=(880, 0, 0), raise_after_talon=True),
    }.items():
        person.app.go(to.PlayMatch(Match.from_record(game.to_record())))
        showing(person, "NoChoice")
        yield name
    forced = played(f"{GIVEN}, marry KC, play AC, play TC, play TD, play QD")
    person.app.go(to.PlayMatch(Match.from_record(forced.to_record())))
    while not person.table.driver.stage.beat.raised:
        person.tick(0.01)
    yield "only-card"
    person.app.preferences.change(auto_play=False)


def _limits(person):
    """A beginner is told of them, and so is anyone who types too much."""
    person.app.preferences.change(explaining=True)
    person.open(played("bid 100, pass", NINES, dealer=0))
    yield "limit-with-no-marriage"
    person.app.preferences.change(explaining=False)
    person.open(played("bid 100, pass", NINES, dealer=0))
    for digit in "130":
        person.press(ord(digit))
    yield "typed-with-no-marriage"


def _price_of_help(person):
    person.app.go(to.AtStop(Attempt.begin(STOP["market"], 0), Journey()))
    person.tick()
    person.wait_for_turn()
    person.hover("hint")
    yield "price-of-a-hint"
    hint = Coaching(Prompt(advice="…"), suggestion=Pass())
    with patch.object(person.table.driver.help, "coaching", return_value=hint):
        person.table.driver.turns.jump_to(person.game)
        person.tick()
        yield "pass-costs-a-star"
    helped = replace(won("market"), helped=True)
    person.app.go(to.StopResult(helped, Journey(), Journey().kept(helped), None))
    person.tick()
    yield "won-with-help"
    keep(person, Journey())


def _typing(person):
    person.open(played("bid 100, pass", RICH, dealer=0))
    for name, digits in (("half-typed", "40"), ("typed-too-much", "0")):
        for digit in digits:
            person.press(ord(digit))
        yield name


def _safe_contract(person):
    person.open(whole_round(3, 0).rewound(22))
    yield "deny-them"


def _stalled(person):
    person.open(played(GIVEN))
    person.app.stack.pointer.hurry()
    for _ in range(3):
        person.press(pygame.K_RETURN, after=0.1)
    yield "stalled"
    person.tick(1)


PARTS = (_no_choice, _limits, _price_of_help, _typing, _safe_contract, _stalled)
