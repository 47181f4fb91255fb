"""What every level must do."""

import pickle
import subprocess
import sys
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from tests.games import played, random_positions, random_rules, reshuffled
from thousand import bots
from thousand.bots import hard, normal
from thousand.bots.bot import Bot
from thousand.bots.config import Config
from thousand.bots.levels import configured, move_for
from thousand.engine import parse_move

SMALL = 0.05
EVERY_LEVEL = pytest.mark.parametrize(
    "level", [*bots.LEVELS[:-1], pytest.param("expert", marks=pytest.mark.slow)]
)


def with_a_choice(seed, players):
    return [
        game
        for game in random_positions(seed, rules=replace(random_rules(Random(seed)), players=players))
        if len(game.legal_moves()) > 1
    ]


def move_of(level, game, seed=1):
    return bots.create(level, seed, effort=SMALL).choose(game.view(game.to_move))


@EVERY_LEVEL
@pytest.mark.parametrize(("seed", "players"), list(enumerate([3] * 12 + [2] * 8 + [4] * 4)))
def test_it_takes_over_any_position_under_any_switches(level, seed, players):
    for game in with_a_choice(seed, players):
        assert move_of(level, game) in game.legal_moves()


@EVERY_LEVEL
@pytest.mark.parametrize("players", [2, 3])
def test_the_move_does_not_depend_on_unseen_cards(level, players):
    rng, changed = Random(0), 0
    for game in [game for seed in range(20, 24) for game in with_a_choice(seed, players)[::3]]:
        other = reshuffled(game, game.to_move, rng, attempts=5)
        changed += other.rounds[-1].deal != game.rounds[-1].deal
        assert move_of(level, other) == move_of(level, game)
    assert changed > 10


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="easy, normal, hard, expert"):
        bots.create("grandmaster")


def test_a_bot_asked_out_of_turn_says_so():
    with pytest.raises(ValueError, match="not seat 2's turn"):
        bots.create("easy").choose(played().view(2))


@pytest.mark.parametrize("strategy", [lambda view, rng: 1 / 0, lambda view, rng: parse_move("bid 995")])
def test_a_fault_is_logged_and_normal_moves_instead(strategy, caplog):
    view = played("bid 100, pass").view(2)
    move = Bot(strategy, Random(0)).choose(view)
    assert move == bots.create("normal", 0).choose(view) != view.legal_moves()[0]
    assert [record.levelname for record in caplog.records] == ["ERROR"]
    caplog.clear()


def test_a_fault_that_normal_cannot_cover_is_raised(monkeypatch, caplog):
    monkeypatch.setattr(normal, "choose", lambda view, rng, config: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        bots.create("normal").choose(played("bid 100").view(1))
    caplog.clear()


def test_an_expert_out_of_time_plays_as_hard_does(monkeypatch):
    asked = []
    monkeypatch.setattr(hard, "choose", lambda view, *_: asked.append(view) or view.legal_moves()[-1])
    view = played("bid 100, pass").view(2)
    assert configured("expert", Config(time_limit=-1), 1).choose(view) == view.legal_moves()[-1]
    assert asked == [view]


def test_a_move_can_be_asked_of_another_process():
    view = played("bid 100, pass").view(2)
    job = pickle.loads(pickle.dumps(partial(move_for, "normal", "even", view, 3)))
    assert job() == bots.create("normal", 3).choose(view)


def test_an_unknown_style_is_refused():
    with pytest.raises(ValueError, match="careful, even, bold"):
        Config(style="wild")


def test_numpy_is_left_alone_until_a_level_needs_it():
    code = "import sys, thousand.bots.arena_command, thousand.bots.levels; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
