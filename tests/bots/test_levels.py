"""What every level must do."""

import subprocess
import sys
from random import Random

import pytest

from tests.games import played, random_positions, reshuffled
from thousand import bots
from thousand.bots import counter, expert
from thousand.bots.bot import Bot
from thousand.engine import parse_move

SMALL = 0.05


def with_a_choice(seed):
    return [game for game in random_positions(seed) if len(game.legal_moves()) > 1]


def move_of(level, game, seed=1):
    return bots.create(level, seed, effort=SMALL).choose(game.view(game.to_move))


@pytest.mark.parametrize("level", bots.LEVELS)
@pytest.mark.parametrize("seed", range(12))
def test_it_takes_over_any_position_under_any_switches(level, seed):
    for game in with_a_choice(seed):
        assert move_of(level, game) in game.legal_moves()


@pytest.mark.parametrize("level", bots.LEVELS)
def test_the_move_does_not_depend_on_unseen_cards(level):
    rng, changed = Random(0), 0
    for game in [game for seed in range(20, 24) for game in with_a_choice(seed)[::3]]:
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
def test_a_fault_is_logged_and_a_legal_move_played(strategy, caplog):
    game = played("bid 100")
    assert Bot(strategy, Random(0)).choose(game.view(1)) in game.legal_moves()
    assert [record.levelname for record in caplog.records] == ["ERROR"]
    caplog.clear()


def test_an_expert_out_of_time_plays_as_hard_does(monkeypatch):
    asked = []
    monkeypatch.setattr(expert, "TIME_CAP", -1)
    monkeypatch.setattr(counter, "choose", lambda view, rng: asked.append(view) or view.legal_moves()[-1])
    view = played("bid 100, pass").view(2)
    assert bots.create("expert", 1).choose(view) == view.legal_moves()[-1]
    assert asked == [view]


def test_numpy_is_left_alone_until_a_level_needs_it():
    code = "import sys, thousand.bots.arena_command; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
