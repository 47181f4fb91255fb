"""Dark play, golden rounds, the charged write-off, the declarer's rounding and the later redeals."""

from random import Random

import pytest

from tests.bots.test_sense import ABOVE_EASY, EVERY_LEVEL, TAKEN, choice, deal
from tests.games import played
from thousand import bots
from thousand.bots.appraisal import appraise
from thousand.bots.config import Config
from thousand.coach.hints import hint
from thousand.engine import Game
from thousand.engine.deal import Deal
from thousand.engine.moves import Pass
from thousand.engine.rules import PRESETS

UNHURRIED = Config(effort=0.3, time_limit=float("inf"))


@EVERY_LEVEL
def test_it_goes_dark_only_when_far_behind_or_to_win(level):
    def opening(*totals):
        return choice(level, played(totals=totals, preset="russian_full"))

    assert (opening(0, 0, 0), opening(400, 100, 100), opening(200, 850, 800)) == ("look", "look", "dark")
    assert opening(770, 800, 700) == "dark"  # twice 120 wins, with no barrel to get through


def test_neither_a_bot_nor_a_hint_can_tell_one_dark_hand_from_another():
    rng = Random(0)
    first, second = (Game(PRESETS["russian_full"], 2).deal(Deal.shuffled(rng)).view(0) for _ in range(2))
    assert first == second
    assert hint(first, 1, effort=0.1) == hint(second, 1, effort=0.1)


def test_a_dark_bid_left_standing_is_valued_double():
    def swing_of_a_pass(moves):
        cards = deal("", "", "AS TS AC TC AD AH 9H")
        appraisal = appraise(played(moves, cards, dark=True).view(2), 1, UNHURRIED)
        return appraisal.verdicts[Pass()].values.std()

    # Half of the opener's win or loss is this seat's lead, so it swings by 240 in place of 100.
    assert swing_of_a_pass("dark, pass") > 1.5 * swing_of_a_pass("look, bid 100, pass")


@ABOVE_EASY
def test_it_plays_on_in_a_doubtful_hand_when_a_write_off_costs_the_bid(level):
    cards = deal("AS TS AC 9C JD 9H JH", talon="JS QC TD")
    free, charged = (played(TAKEN, cards, concede=kind) for kind in ("bomb", "write_off_bid"))
    assert (choice(level, free), choice(level, charged).split()[0]) == ("concede", "give")


@ABOVE_EASY
def test_it_names_what_rounding_makes_certain(level):
    cards = deal("AS KH QH 9C JC 9D JD", talon="AC 9S JS")
    rules = {"raise_after_talon": True, "declarer_rounds": True, "rounding": 10, "bid_step": 10}
    # Two aces, four cards thrown on them and the marriage are a sure 126 or more, which rounds to 130.
    assert int(choice(level, played(f"{TAKEN}, give 9D JD", cards, **rules)).split()[1]) >= 130


@EVERY_LEVEL
def test_it_calls_the_redeal_on_a_fourth_nine_from_a_strong_declarer(level):
    cards = deal("AH TH KH QH AS TS 9H", "9S 9C 9D JS JC JD QC", talon="AC AD TD")
    game = played("bid 100, pass, bid 105, bid 200, pass, give 9H TD, play AS", cards, redeal_given_nine=True)
    assert choice(level, game) == "redeal"


@pytest.mark.parametrize("level", bots.LEVELS)
def test_it_raises_a_golden_contract_no_further_than_wins(level):
    cards = deal("AH TH KH QH AS TS AC", talon="9S JD 9H")
    game = played("give 9S JD", cards, totals=(720, 0, 0), golden_rounds=True, raise_after_talon=True)
    assert choice(level, game) == "contract 140"
