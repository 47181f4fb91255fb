"""What a review opens on, and what a better move does in the real deal."""

import pytest

from tests.coach.test_hints import NOTHING, STRONG
from tests.games import played
from tests.ui.stops.coach import to_the_end
from thousand.coach import reasons
from thousand.coach.advice import Assessment, Mistake, Odds
from thousand.coach.demonstration import Demonstration, Finding, demonstrate
from thousand.coach.summary import is_believable, leading_mistake, luck
from thousand.engine import parse_move

LEVELS = (None, "normal", "normal")
MISSED = to_the_end(played("bid 100, pass, pass", NOTHING))
DEFENDED = to_the_end(played("bid 100, bid 105, pass, pass", NOTHING))


def mistake(better="play AS", points=20, reason=None, **more):
    return Mistake(parse_move(better), points, (reason or reasons.BetterOnAverage(),), **more)


def shown(finding, own_gain=0):
    return Demonstration((), (), finding, own_gain)


def from_step(game, step, better):
    return demonstrate(game.rewound(step), parse_move(better), game.rounds[0].moves[step:], LEVELS, 0.2)


@pytest.mark.parametrize(
    ("better", "made", "after_a_miss"),
    [("bid 185", "bid 145", False), ("contract 185", "contract 145", False), ("bid 120", "bid 145", True)],
)
def test_a_failed_contract_is_never_told_to_have_been_higher(better, made, after_a_miss):
    assert is_believable(mistake(better), parse_move(made), MISSED.view(0)) is after_a_miss
    assert is_believable(mistake(better), parse_move(made), DEFENDED.view(0))


def test_the_mistake_that_changed_the_real_result_leads_before_a_costlier_one():
    mistakes = {3: mistake(points=90), 7: mistake(points=20), 9: mistake(points=30)}
    found = {3: shown(Finding.NO_DIFFERENCE), 7: shown(Finding.GAINS, 200), 9: shown(Finding.GAINS, 15)}
    assert leading_mistake(mistakes, found, MISSED.view(0)) == 7
    assert leading_mistake(mistakes, {}, MISSED.view(0)) == 3


def test_a_failed_contract_is_not_explained_by_a_slip_or_by_naming_more():
    mistakes = {3: mistake(reason=reasons.NamesMore(parse_move("give 9S 9C"), 30)), 7: mistake(is_slip=True)}
    assert leading_mistake(mistakes, {}, MISSED.view(0)) is None
    assert leading_mistake(mistakes, {}, DEFENDED.view(0)) == 3


@pytest.mark.parametrize(("in_ten", "kind"), [(1, "forced"), (4, "long shot"), (8, "cards lay badly")])
def test_a_failure_with_no_mistake_is_put_down_to_the_cards(in_ten, kind):
    assessments = [Assessment(None), Assessment(None, at_the_gifts=Odds(100, in_ten))]
    assert luck(MISSED.view(0), assessments).kind == kind
    assert luck(DEFENDED.view(0), assessments) is None


def test_a_pass_in_place_of_a_rash_bid_is_shown_to_gain():
    game = to_the_end(played("bid 100, pass, bid 120, pass", NOTHING, dealer=0))
    found = from_step(game, 2, "pass")
    assert (found.finding, str(found.moves[0])) == (Finding.GAINS, "pass")
    assert found.own_gain == found.changes[0] + 120 >= 120


def test_a_move_that_gains_nothing_in_the_real_deal_is_not_said_to():
    game = to_the_end(played("bid 100, pass, pass, give 9S 9C, contract 100", NOTHING, preset="polish"))
    assert from_step(game, 4, "contract 100").finding is Finding.NO_DIFFERENCE
    higher = from_step(game, 4, "contract 120")
    assert (higher.finding, higher.own_gain) == (Finding.LOSES, -20)
    assert higher.moves[1:] == game.rounds[0].moves[5:]


def test_a_gain_from_the_later_play_is_not_put_down_to_the_move():
    game = to_the_end(played("bid 100, bid 105, pass, bid 180, pass, give 9S JD, play AS", STRONG))
    assert game.results[0].change(0) == -180
    assert from_step(game, 6, "play TS").finding is Finding.LATER_PLAY_GAINS
