import runpy
from itertools import islice
from pathlib import Path
from random import Random
from statistics import mean

import pytest

from tests.coach.test_hints import STRONG, WEAK
from tests.games import played
from thousand.coach import reasons
from thousand.coach.review import judge
from thousand.engine import parse_move
from thousand.engine.moves import Pass

EFFORT = 0.2
GIVEN = "bid 100, pass, pass, give 9S JD"


@pytest.fixture(scope="module")
def measures():
    return runpy.run_path(str(Path(__file__).parents[2] / "build" / "measuring" / "measure_coach.py"))


def judged(game, move):
    return judge(game.view(game.to_move), parse_move(move), 1, EFFORT)


def test_a_rash_bid_is_a_mistake_with_its_odds():
    mistake = judged(played("bid 100, pass", WEAK, dealer=0), "bid 120")
    assert mistake.better == Pass() and mistake.points > 50
    assert mistake.reasons[0] in (reasons.LongOdds(120, 0), reasons.LongOdds(120, 1))


def test_a_marriage_left_undeclared_is_a_mistake():
    game = played("bid 100, bid 105, pass, bid 180, pass, give 9S JD", STRONG)
    mistake = judged(game, "play QH")
    assert mistake.points > 200 and mistake.better != parse_move("play QH")
    assert judged(game, str(mistake.better)) is None


def test_too_low_a_contract_costs_about_the_difference():
    mistake = judged(played(GIVEN, STRONG, preset="polish"), "contract 100")
    assert (
        isinstance(mistake.reasons[0], reasons.Chance)
        and mistake.reasons[0].contract == mistake.better.amount
    )
    assert 70 <= mistake.points <= mistake.better.amount - 100


def test_a_mistake_is_priced_in_chance_only_when_the_game_is_at_stake():
    early, late = (
        judged(played(GIVEN, STRONG, totals=(total, 800, 800), preset="polish"), "contract 100")
        for total in (500, 850)
    )
    assert early.percent is None and 20 <= late.percent <= 70


def test_a_look_is_no_mistake_and_going_dark_far_ahead_is_one():
    game = played(totals=(700, 300, 300), dark=True)
    assert judged(game, "look") is None
    assert isinstance(judged(game, "dark").reasons[0], reasons.DarkOdds)


def test_conceding_a_hopeless_contract_is_no_mistake():
    assert judged(played("bid 100, pass, pass", WEAK, preset="polish"), "concede") is None


@pytest.mark.slow
def test_planted_blunders_are_found(measures):
    planted = list(islice(measures["blunders"](Random(1), effort=0.1), 10))
    assert mean(blunder.found for blunder in planted) >= 0.9


@pytest.mark.slow
def test_the_experts_own_moves_are_seldom_marked(measures):
    reviews = islice(measures["reviews"](Random(1), "expert", effort=EFFORT), 6)
    assert mean(mark for marks, _ in reviews for mark in marks) < 0.05


@pytest.mark.slow
def test_stated_chances_follow_the_results(measures):
    contracts = islice(measures["statements"](Random(1), effort=0.1), 14)
    stated = [statement for contract in contracts for statement in contract]
    likely, unlikely = ([each.made for each in stated if (each.in_ten > 5) is side] for side in (True, False))
    assert mean(likely) > 0.65 and mean(unlikely) < 0.4
