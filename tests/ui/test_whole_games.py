"""Whole games through the real scenes, with the window resized and the game reopened at random moments."""

import json
from random import Random

import pygame
import pytest

from tests.games import random_rules
from thousand.engine import Game
from thousand.engine.rules import PRESETS

SIZES = [(800, 600), (1000, 620), (820, 760)]
TABLES = PRESETS | {f"random{seed}": random_rules(Random(seed)) for seed in (1, 2)}
RULES = pytest.mark.parametrize(
    "rules",
    [
        pytest.param(rules, id=name, marks=[] if name == "classic" else [pytest.mark.slow])
        for name, rules in TABLES.items()
    ],
)


def play_through(sit, person, take_turn, reopen, rng):
    reopened = 0
    while person.scene != "GameOver":
        take_turn(person)
        person.wait_for_turn()
        if person.scene == "Table":
            person.tick()
            person.assert_screen_agrees_with_engine()
        if rng.random() < 0.01:
            person.resize(rng.choice(SIZES))
        if (rng.random() < 0.025 or not reopened) and not person.game.winners:
            before = person.game
            person.leave()
            person = sit()
            reopen(person)
            reopened += 1
            assert person.game.rounds[: len(before.rounds)] == before.rounds
    (kept,) = (person.folder / "history").glob("*.json")
    replayed = Game.from_record(json.loads(kept.read_text(encoding="utf-8")))
    assert replayed.winners
    assert all(f" {total} ".replace("-", "−") in person.words() for total in replayed.totals)
    assert (replayed.totals, reopened > 0) == (person.game.totals, True)


@RULES
def test_by_mouse_alone(sit, rules):
    rng = Random(0)

    def take_turn(person):
        person.wait_for_turn()
        bold = [name for name in person.controls if name.startswith(("bid:", "dark", "redeal", "claim"))][:3]
        if "concede" in person.controls and rng.random() < 0.3:
            person.clicks("concede", "confirm")
            return
        person.click(rng.choice(bold)) if bold and rng.random() < 0.3 else person.take_turn(rng)

    person = sit(rules=rules, short=True)
    person.clicks("new-game", "start")
    play_through(sit, person, take_turn, lambda person: person.click("continue"), rng)


@RULES
@pytest.mark.slow
def test_by_keyboard_alone(sit, rules):
    rng = Random(0)

    def take_turn(person):
        # Wander among the cards and the prompt's buttons, then press whatever has the focus.
        for _ in range(rng.choice([0, 0, 2]) if person.scene == "Table" else 0):
            person.press(rng.choice([pygame.K_LEFT, pygame.K_RIGHT]))
        person.press(pygame.K_RETURN)

    def enter(person):
        person.press(pygame.K_RETURN)

    person = sit(rules=rules, short=True)
    enter(person)
    enter(person)
    play_through(sit, person, take_turn, enter, rng)


@pytest.mark.slow
def test_enter_alone_carries_a_game_to_its_end(sit):
    person = sit(short=True, rules=PRESETS["polish"])
    for _ in range(20_000):
        person.press(pygame.K_RETURN)
        if person.scene == "GameOver":
            break
    assert person.game.winners
