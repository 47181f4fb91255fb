"""What is particular to the tables for two and for four."""

import numpy as np
import pytest

from tests.bots.test_sense import ABOVE_EASY, EVERY_LEVEL, choice
from tests.bots.test_switches import UNHURRIED
from tests.bots.test_worlds import decision_of
from tests.games import FOUR, played
from thousand.bots.appraisal import appraise
from thousand.bots.heuristics.certainty import sure_line
from thousand.bots.model.batch import ASIDE
from thousand.bots.model.places import mask_of
from thousand.bots.search import worlds
from thousand.bots.search.stakes import Stakes
from thousand.engine.cards import PACK, parse_cards

TAKEN = "bid 100, pass, take 1"


def for_two(moves, hand, talons, **options):
    """Seat 0 opens with this hand, and seat 1 has the cards that are left."""
    other = " ".join(str(card) for card in PACK if str(card) not in f"{hand} {talons}")
    deal = {"hands": [hand, other], "talon": talons}
    return played(moves, deal, **{"players": 2, "totals": (0, 0), "dealer": 1} | options)


def share_holding(hands, cards):
    return (hands & mask_of(parse_cards(cards)) != 0).mean()


@EVERY_LEVEL
def test_it_lays_away_no_ace_and_no_marriage(level):
    game = for_two(TAKEN, "AS KS QS 9S AC JC KH 9D JD TD", "QH AD 9C 9H")
    verb, *cards = choice(level, game).split()
    assert (verb, set(cards) & {"AS", "AC", "AD", "KS", "QS", "KH", "QH"}) == ("discard", set())


@ABOVE_EASY
def test_it_jumps_to_win_with_a_hand_that_takes_everything(level):
    hand = "AH TH KH QH JH AS TS AC TC AD"
    game = for_two("bid 100, bid 105", hand, "9S 9C 9D 9H", totals=(820, 500), barrel="lock")
    assert choice(level, game) == "bid 180"


@ABOVE_EASY
def test_it_names_all_that_is_certain_with_the_last_trick(level):
    moves = f"{TAKEN}, discard TD JD"
    game = for_two(moves, "AH TH KH QH JH AS TS AC TC AD", "TD JD 9D 9H", preset="polish")
    assert sure_line(game.view(0)).points == 220
    assert choice(level, game) == "contract 220"


def test_a_card_that_would_have_to_follow_may_lie_aside():
    game = for_two(f"{TAKEN}, discard 9D JD", "AS KS JS 9S 9C JC 9H JH 9D JD", "QC QH QS TS")
    assert sure_line(game.view(0)).points == 11 + 3  # the ace, and the cheapest card unseen


def test_a_suit_not_followed_lies_aside():
    game = for_two(
        f"{TAKEN}, discard 9D JD, play AS, play QD", "AS KS JS 9S 9C JC 9H JH 9D JD", "QC QH QS TS"
    )
    batch = worlds.imagine(decision_of(game.view(0)), 20)
    assert set(batch.hands[:, ASIDE]) == {mask_of(parse_cards("QS TS 9D JD"))}


def test_an_ace_shown_in_the_talon_is_kept_and_a_nine_is_often_laid_away():
    game = for_two(f"{TAKEN}, discard 9D JD, play AS", "AS KS JS 9S 9C JC 9H JH QD JD", "AC 9D QS TS")
    batch = worlds.imagine(decision_of(game.view(1)), 400)
    laid_away, other_talon = batch.gifts[:, ASIDE], batch.hands[:, ASIDE] & ~batch.gifts[:, ASIDE]
    assert share_holding(other_talon, "AC 9D") == 0
    assert share_holding(laid_away, "AC") < 0.05 < 0.15 < share_holding(laid_away, "9D")


def test_neither_talon_is_rated_above_the_other():
    view = for_two("bid 100, pass", "AS KS JS 9S 9C JC 9H JH QD JD", "AC AD 9D QS").view(0)
    appraisal = appraise(view, 1, UNHURRIED)
    assert set(appraisal.moves) == set(view.legal_moves())
    assert np.ptp([verdict.values for verdict in appraisal.verdicts.values()]) == 0


def test_the_dealer_of_four_scores_from_the_talon_and_not_from_a_concession():
    deal = FOUR | {"hands": ["9S TS KC QC 9C AD 9H", *FOUR["hands"][1:]], "talon": "AS JD QH"}
    game = played("bid 100, pass, pass", deal, players=4, totals=(0,) * 4, dealer=3, concede="write_off_bid")
    worth = Stakes.of(game.view(0)).conceded(0, np.array([100]))
    assert worth == pytest.approx([-100 - (60 + 60 + 50) / 3])
