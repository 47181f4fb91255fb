"""Playing to win the game, and not only the round."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from tests.bots.test_sense import ABOVE_EASY, EVERY_LEVEL, TAKEN, choice, deal
from tests.games import played, then
from thousand import bots
from thousand.bots import endgame
from thousand.coach.hints import hint
from thousand.engine import Game
from thousand.engine.deal import Deal
from thousand.engine.rules import PRESETS
from thousand.engine.standing import Standing

FAULTS = [
    json.loads(line) for line in (Path(__file__).parent / "cases/faults.jsonl").read_bytes().splitlines()
]
EACH_FAULT = pytest.mark.parametrize("case", FAULTS, ids=lambda case: case["name"])


@ABOVE_EASY
@EACH_FAULT
def test_it_does_nothing_that_a_card_player_would_laugh_at(level, case):
    assert re.fullmatch(case["expect"], choice(level, Game.from_record(case["record"])))


@EACH_FAULT
def test_nor_does_a_hint(case):
    game = Game.from_record(case["record"])
    assert re.fullmatch(case["expect"], str(hint(game.view(game.to_move), 1, effort=0.3).move))


@pytest.mark.parametrize(
    ("preset", "total", "worthwhile"),
    [
        ("russian", 300, [100, 120, 205, 210, 255, 260]),
        ("russian", 790, [100, 210]),
        ("russian", 880, [100, 120]),
        ("russian_full", 300, [100, 120, 205, 210, 260]),
        ("polish", 900, [100]),
    ],
)
def test_an_amount_is_worthwhile_if_more_would_be_written(preset, total, worthwhile):
    view = played("bid 100", totals=(-5, total, 0), preset=preset).view(1)
    assert endgame.worthwhile(view, [100, 120, 205, 210, 255, 260]) == worthwhile


@pytest.mark.parametrize(
    ("moves", "total", "rules", "threat"),
    [
        ("bid 100", 900, {"preset": "polish"}, 100),
        ("bid 100", 880, {"preset": "russian"}, 120),
        ("bid 100", 880, {"barrel": "bids"}, None),
        ("bid 100", 850, {"preset": "polish"}, None),
        ("bid 100, bid 110", 900, {"preset": "polish"}, None),
        ("dark", 760, {"dark": True}, 120),
    ],
)
def test_a_threat_is_a_standing_bid_that_can_win_the_game(moves, total, rules, threat):
    game = played(moves, totals=(total, 0, 0), **rules)
    assert endgame.threat(game.view(game.to_move)) == threat


@EVERY_LEVEL
def test_it_names_no_more_than_wins(level):
    cards = deal("AH TH KH QH AS TS AC", talon="9S JD 9H")
    game = played(f"{TAKEN}, give 9S JD", cards, totals=(860, 0, 0), preset="polish")
    assert choice(level, game) == "contract 140"


@ABOVE_EASY
def test_needing_any_contract_it_bids_for_the_talon_when_it_can_bomb(level):
    cards = deal("", "", "TS JS 9S AC 9D KH JH")
    assert choice(level, played("bid 100, pass", cards, totals=(700, 770, 920), preset="polish")) == "bid 110"


@ABOVE_EASY
def test_on_the_barrel_it_does_not_give_two_marriages_up_below_120(level):
    cards = deal("TS KS QS KC JD KH QH")
    game = played("bid 100, bid 105, pass, bid 110, bid 115", cards, totals=(880, 400, 770), preset="russian")
    assert choice(level, game) == "bid 120"


@ABOVE_EASY
def test_on_its_last_try_it_bids_a_poor_hand_since_a_pass_falls_too(level):
    cards = played("", deal("", "", "AS JS 9C KC JD 9D QH")).rounds[0].deal
    game = Game(PRESETS["russian"], 2, (Standing(700), Standing(700), Standing(880, tries=2))).deal(cards)
    assert choice(level, then(game, "bid 100, pass")) in ("bid 105", "bid 120")


@ABOVE_EASY
def test_on_the_barrel_it_takes_the_120_before_a_rival_can(level):
    cards = deal("", "AS TS AC TC AD AH 9H")
    assert choice(level, played("bid 100", cards, totals=(760, 880, 760), preset="russian")) == "bid 120"


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_game_ends_though_all_three_are_locked(level):
    rng, bot = Random(1), bots.create(level, 1, effort=0.1)
    for _ in range(3):
        game = Game(PRESETS["polish"], 0, (Standing(900, concessions=1),) * 3)
        while not game.winners and len(game.rounds) < 20:
            game = game.deal(Deal.shuffled(rng))
            while game.to_move is not None:
                game = game.play(bot.choose(game.view(game.to_move)))
        assert game.winners
