import json
import runpy
from itertools import islice
from pathlib import Path
from random import Random
from statistics import mean

import pytest

from tests.coach.test_hints import STRONG, WEAK
from tests.games import played
from thousand.coach import reasons
from thousand.coach.equals import are_equal
from thousand.coach.figures import Comparison
from thousand.coach.hints import hint
from thousand.coach.review import assess, judge, unhurried
from thousand.engine import Game, parse_move
from thousand.engine.cards import parse_cards
from thousand.engine.moves import Pass

EFFORT = 0.2
GIVEN = "bid 100, pass, pass, give 9S JD"


@pytest.fixture(scope="module")
def measures():
    return runpy.run_path(str(Path(__file__).parents[2] / "build" / "measuring" / "measure_coach.py"))


def fault(name):
    """The round of a position at which a release's coach went wrong."""
    cases = map(json.loads, (Path(__file__).parent / "cases" / "faults.jsonl").read_bytes().splitlines())
    return next(Game.from_record(case["record"]).rounds[0] for case in cases if case["name"].startswith(name))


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
    assert isinstance(mistake.reasons[0], reasons.ScoresWhatIsNamed)
    assert mistake.reasons[0].contract == mistake.better.amount
    assert 70 <= mistake.points <= mistake.better.amount - 100


def test_clinching_the_contract_is_at_most_a_slip_that_says_what_the_others_gain():
    [(view, made)] = [
        (now.view(0), move) for now, move in fault("clinching").choices(0) if str(move) == "marry QD"
    ]
    assessed = assess(view, made, 1, EFFORT)
    assert assessed.mistake.is_slip and assessed.figures.by_card()[made.card].grade != "costly"
    gains = assessed.mistake.reasons[-1]
    assert isinstance(gains, reasons.OpponentGains) and gains.own == "safe" and gains.seat != 0


@pytest.mark.parametrize("seed", range(3))
def test_a_pass_is_not_blamed_by_a_reason_that_speaks_for_passing(seed):
    [(now, made)] = [choice for choice in fault("bid-150").choices(0) if choice[1] == Pass()]
    mistake = judge(now.view(0), made, seed, EFFORT)
    real_reasons = reasons.CheapWayOut | reasons.PushesUp | reasons.PassCostsMore | reasons.BetterThanItCounts
    assert mistake is None or isinstance(mistake.reasons[0], real_reasons) or mistake.reasons[0].in_ten > 5


def test_equal_cards_carry_the_same_mark_and_the_same_figures():
    view = fault("equal-cards").view(0)
    marks = hint(view, 1, EFFORT).figures.by_card()
    ace, ten, queen = (marks[card] for card in parse_cards("AD TD QD"))
    assert ace.grade == ten.grade and queen.grade == "costly"
    comparison = Comparison.of(view, view.legal_moves(), 1, unhurried(EFFORT))
    assert (
        comparison.gap(ace.move, ten.move).points != 0 == comparison.evened().gap(ace.move, ten.move).points
    )


@pytest.mark.parametrize(
    ("moves", "first", "second", "equal"),
    [
        (GIVEN, "play AS", "play TS", True),
        (GIVEN, "marry KH", "marry QH", True),
        (GIVEN, "play TH", "play KH", False),
        (GIVEN, "play AS", "play AC", False),
        (GIVEN, "play QH", "play 9H", False),
        (GIVEN, "play KH", "marry KH", False),
        ("bid 100, pass, pass", "give AS JD", "give TS JD", True),
        ("bid 100, pass, pass", "give KH JD", "give QH JD", False),
    ],
)
def test_which_moves_are_equal(moves, first, second, equal):
    assert are_equal(played(moves, STRONG).view(0), parse_move(first), parse_move(second)) is equal


def test_a_missed_raise_is_told_as_the_next_step_and_not_as_a_jump():
    assert str(judged(played("bid 100, pass", STRONG, dealer=0, preset="polish"), "pass").better) == "bid 110"


def test_a_ten_thrown_under_an_ace_is_noted_even_where_it_costs_little():
    deal = {
        "hands": ["TS 9S JS 9C JC 9D JD", "AS AH TH KH QH AC AD", "KS QS TC KC QC TD KD"],
        "talon": "QD JH 9H",
    }
    view = played("bid 100, pass, pass, give QD JH, play AS, play QS", deal, dealer=0).view(0)
    wasted, cheap = (assess(view, parse_move(move), 1, EFFORT) for move in ("play TS", "play 9S"))
    assert (wasted.mistake or wasted.waste).better.card.points <= 2
    assert cheap.mistake is cheap.waste is None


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
