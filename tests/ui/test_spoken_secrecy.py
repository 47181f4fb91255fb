"""Speech is the same whatever the cards that the person may not know. Planted leaks prove the test."""

import gc
import re
from functools import cache
from random import Random
from types import FunctionType

import pygame
import pytest

from tests.games import DEAL, reshuffled
from tests.ui.listener import with_speech
from tests.ui.rounds import TWO_ROUND, USUAL_ROUND, hold_at, positions, seated_from, whole_round
from thousand.engine.deal import Deal
from thousand.engine.view import View
from thousand.players import PERSON
from thousand.ui.intents import Question
from thousand.ui.play.firsts import firsts
from thousand.ui.table.scene import Table

ASKING_KEYS = "a1234bekgtw"
EVERY_STEP_UNTIL = 8  # most is secret early on, so later only every fifth step is heard


def in_the_dark(players, hand):
    moves, deal = TWO_ROUND if players == 2 else USUAL_ROUND
    return seated_from(hand, moves.replace("bid 100", "dark"), deal, players, dark=True)


QUICK = {
    "two, defending": whole_round(2, 1),
    "two, declaring in the dark": in_the_dark(2, 0),
    "three, with the talon hidden": whole_round(3, 1, hide_talon_at_100=True),
    "four, sitting out": whole_round(4, 3),
}
SLOW = {
    "two, declaring": whole_round(2, 0),
    "two, with the talon hidden": whole_round(2, 1, hide_talon_at_100=True),
    "two, against the dark": in_the_dark(2, 1),
    "three, declaring": whole_round(3, 0),
    "three, defending": whole_round(3, 2),
    "three, in the dark": in_the_dark(3, 0),
    "three, the dark lifted": seated_from(0, "dark, bid 125, pass, pass, give 9D JH", DEAL, 3, dark=True),
    "three, a bomb with the talon hidden": seated_from(
        1, "bid 100, pass, pass", DEAL, 3, hide_talon_at_100=True, concede="bomb"
    ),
    "four, in the dark": in_the_dark(4, 0),
    "four, defending": whole_round(4, 1),
    "four, sitting out with the talon hidden": whole_round(4, 3, hide_talon_at_100=True),
}


@cache
def lookalikes(game):
    """Positions of the round, and for each a twin that differs only in what the person has not seen."""
    rng, under_way = Random(1), [position for position in positions(game) if position.to_move is not None]
    chosen = [*under_way[:EVERY_STEP_UNTIL], *under_way[EVERY_STEP_UNTIL::5]]
    return chosen, [reshuffled(position, PERSON, rng, attempts=12) for position in chosen]


def said_in_focus(person):
    """By each control, whether or not the keys can reach it."""
    scene = person.app.stack.top
    return [
        f"{control.label} {control.value} {scene.about(control)} {control.tip and control.tip()}"
        for control in scene.controls.all.values()
    ]


def heard_on_the_way_to(person, voice, game):
    """While its last move or its deal is shown, and then by every key, control and panel."""
    table, moves = person.table, game.rounds[-1].moves
    turns, heard = table.driver.turns, []
    if moves:
        turns.jump_to(game.rewound(len(moves) - 1))
        turns.play(moves[-1])
    else:
        turns.show_deal(game)
    while turns.stage.busy:
        table.update(0.1)
        heard += [*table.news(), *(line for question in Question for line in table.answer(question))]
    person.post(pygame.WINDOWEXPOSED)
    person.tick(0)
    heard += said_in_focus(person)
    for key in ASKING_KEYS:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            person.post(kind, key=ord(key), mod=0)
    person.tick(0)
    person.controls["last-trick"].run()  # it is not drawn, which saves half of the time
    heard += person.app.stack.top.spoken()
    person.app.go("back")
    assert voice.said
    return "\n".join([*heard, voice.heard()])


def transcript(person, voice, games, **settings):
    person.app.preferences.change(explaining=True, explained=(), cards_played=True, **settings)
    hold_at(person, games[0])
    voice.heard()
    return [heard_on_the_way_to(person, voice, game) for game in games]


@pytest.mark.parametrize("name", [*QUICK, *(pytest.param(name, marks=pytest.mark.slow) for name in SLOW)])
def test_speech_is_the_same_whenever_only_secrets_differ(sit, name):
    (person, voice), (games, twins) = with_speech(sit()), lookalikes((QUICK | SLOW)[name])
    assert sum(game != twin for game, twin in zip(games, twins, strict=True)) > len(games) * 0.7
    assert transcript(person, voice, games) == transcript(person, voice, twins)


@pytest.mark.parametrize(
    ("step", "leak"),
    [
        (1, lambda played: played.deal.talon),
        (3, lambda played: played.hands[1]),
        (4, lambda played: played.discards),
    ],
    ids=["the talon in the auction", "a hand", "the cards laid away"],
)
def test_a_leak_would_be_noticed(sit, monkeypatch, step, leak):
    def answer(table, ask):
        return [str(leak(table.driver.turns.game.rounds[-1]))]

    monkeypatch.setattr(Table, "answer", answer)
    (person, voice), (games, twins) = with_speech(sit()), lookalikes(QUICK["two, defending"])
    assert transcript(person, voice, [games[step]]) != transcript(person, voice, [twins[step]])


def test_the_answers_hold_nothing_that_leads_to_the_deal(sit):
    person = sit()
    hold_at(person, whole_round(2, 1).rewound(6))
    waiting, reached = [person.table._commentary._answers()], {}
    while waiting:
        thing = waiting.pop()
        if id(thing) not in reached and not isinstance(thing, type | FunctionType):
            reached[id(thing)] = type(thing)
            assert type(thing) is not Deal
            waiting += gc.get_referents(thing)
    assert View in reached.values()


@pytest.mark.parametrize(
    ("players", "hand", "step", "counts"),
    [(2, 0, 14, {"88", "40"}), (3, 2, 12, {"76", "64"}), (4, 3, 14, {"92", "64"})],
)
def test_with_the_points_taken_so_far_off_no_count_is_spoken(sit, players, hand, step, counts):
    (person, voice), game = with_speech(sit()), whole_round(players, hand).rewound(step)
    for shown, expected in ((True, counts), (False, set())):
        (heard,) = transcript(person, voice, [game], running_points=shown)
        marriages_left_out = re.sub(r"(for |[♠♣♦♥]\s)\d+", "", heard)
        assert counts & set(re.findall(r"\d+", marriages_left_out)) == expected


@pytest.mark.parametrize(("shown", "words"), [(True, "You: 1 trick, 24 points."), (False, "You: 1 trick.")])
def test_a_tip_that_points_at_the_tricks_taken_follows_that_setting_too(sit, shown, words):
    game = whole_round(3, 1).rewound(7)
    other_tips = tuple(first.name for first in firsts(game.view(PERSON)) if first.name != "defending")
    person, voice = with_speech(sit(explaining=True, explained=other_tips, running_points=shown))
    hold_at(person, game)
    assert words in voice.heard()
