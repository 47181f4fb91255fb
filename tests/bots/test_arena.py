import argparse
import re
import sys
from random import Random

import numpy as np
import pytest

from tests.bots.test_sense import EVERY_TABLE
from thousand import bots
from thousand.bots import arena_command
from thousand.bots.arena import Contest, estimate
from thousand.bots.bot import Bot
from thousand.engine.rules import Rules
from thousand.resources import asset


def arena(*words):
    parser = argparse.ArgumentParser()
    arena_command.add_arguments(parser)
    return arena_command.run(parser.parse_args(words))


@EVERY_TABLE
def test_a_player_against_itself_leads_by_nothing(players):
    steady = Bot(lambda view, rng: bots.create("normal", 0).choose(view), Random(0))
    contest = Contest(Rules(players=players), steady, steady, Random(0))
    assert [contest.lead_on_a_deal() for _ in range(5)] == [0] * 5
    assert contest.rounds == 5 * players


def test_the_interval_is_that_of_the_mean():
    assert estimate([0, 10] * 50) == pytest.approx((5, 0.985), abs=0.001)


@EVERY_TABLE
def test_easy_leads_a_random_player(players, capsys):
    assert arena("easy", "random", "--deals", "30", "--players", str(players)) == 0
    lead, margin = re.search(r"Leads by (\S+) \+/- (\S+)", capsys.readouterr().out).groups()
    assert float(lead) - float(margin) > 25


def test_whole_games_are_reported_with_a_progress_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    arena("normal", "easy", "--games", "2", "--preset", "polish")
    printed = capsys.readouterr()
    assert re.search(
        r"Won \d+% .* of 2 games.*Rounds a game.*Rounds conceded.*contracts", printed.out, re.DOTALL
    )
    assert "] 1/2" in printed.err


@pytest.mark.parametrize("count", ["1", "-3", "many"])
def test_a_count_that_gives_no_interval_is_refused(count, capsys):
    with pytest.raises(SystemExit, match="2"):
        arena("--deals", count)
    assert "2 or more" in capsys.readouterr().err


@pytest.mark.slow
def test_other_weights_can_be_set_against_the_shipped_ones(tmp_path, capsys):
    with np.load(asset("bots", "play.npz")) as shipped:
        perverse = {**shipped, "weights3": -shipped["weights3"], "biases3": -shipped["biases3"]}
    np.savez(tmp_path / "perverse.npz", **perverse)
    arena("hard", "hard", "--deals", "3", "--weights", str(tmp_path / "perverse.npz"))
    assert float(re.search(r"Leads by (\S+)", capsys.readouterr().out)[1]) < -20


def test_the_other_tables_network_is_refused(capsys):
    assert arena("--players", "2", "--weights", str(asset("bots", "play.npz"))) == 2
    assert "holds no network for a table of 2" in capsys.readouterr().err


def test_a_file_that_holds_no_network_is_refused(tmp_path, capsys):
    (tmp_path / "notes.npz").write_text("not a network")
    with pytest.raises(SystemExit, match="2"):
        arena("--rival-weights", str(tmp_path / "notes.npz"))
    assert "notes.npz' holds no network" in capsys.readouterr().err
