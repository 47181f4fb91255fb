from dataclasses import replace

import pytest

from thousand.engine.board import Doubling
from thousand.engine.counts import count_needed, rounded
from thousand.engine.rules import PRESETS, Rules
from thousand.engine.scoring import score_concession, score_play
from thousand.engine.standing import Standing

CLASSIC, POLISH, RUSSIAN, FULL = map(PRESETS.get, ("classic", "polish", "russian", "russian_full"))


def scored(before, contract, counts, rules=CLASSIC):
    """Seat 0 declares. A count of 0 stands for no trick."""
    standings = [one if isinstance(one, Standing) else Standing(one) for one in before]
    return score_play(rules, standings, 0, contract, counts, [not count for count in counts])


def totals(result):
    return tuple(standing.total for standing in result.standings)


def test_declarer_two_points_short_loses_the_contract():
    assert totals(scored((0, 0, 0), 120, (118, 2, 0))) == (-120, 0, 0)


def test_declarer_gains_the_contract_and_no_more():
    assert totals(scored((0, 0, 0), 100, (175, 52, 53))) == (100, 50, 55)


def test_halves_round_up_to_ten():
    assert totals(scored((0, 0, 0), 100, (110, 25, 45), POLISH)) == (100, 30, 50)


def test_a_total_past_880_stops_on_the_barrel():
    assert totals(scored((850, 0, 0), 100, (120, 0, 0)))[0] == 880


def test_a_total_may_jump_the_barrel():
    assert scored((845, 0, 0), 155, (160, 10, 10)).winners == (0,)


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_a_defender_on_the_barrel_or_locked_does_not_keep_scoring(rules):
    assert totals(scored((0, 880, 0), 100, (20, 180, 20), rules))[1] == 880
    conceded = score_concession(
        replace(rules, concede="write_off"), [Standing(0), Standing(880), Standing(0)], 0, 100
    )
    assert totals(conceded) == (0, 880, 60)


def test_third_failed_try_falls_to_760():
    assert totals(scored((Standing(880, tries=1), 0, 0), 120, (100, 10, 10)))[0] == 880
    assert totals(scored((Standing(880, tries=2), 0, 0), 120, (100, 10, 10)))[0] == 760


def test_russian_barrel_loses_a_failed_contract_in_full():
    assert totals(scored((880, 0, 0), 150, (100, 10, 10), RUSSIAN))[0] == 730


def test_a_climber_knocks_the_others_off():
    assert totals(scored((800, 880, 0), 100, (100, 10, 10), RUSSIAN)) == (880, 760, 10)


def test_third_bolt_costs_120():
    assert totals(scored((0, Standing(0, bolts=2), 0), 100, (120, 0, 0), RUSSIAN)) == (100, -120, 0)


def test_exactly_555_becomes_zero():
    assert totals(scored((455, -565, 0), 100, (100, 10, 10), Rules(reset_at_555=True))) == (0, 0, 10)


def test_only_the_first_bomb_is_free():
    first = score_concession(POLISH, [Standing()] * 3, 0, 100)
    assert (totals(first), totals(score_concession(POLISH, first.standings, 0, 100))) == (
        (0, 0, 0),
        (0, 60, 60),
    )


def test_declarer_wins_over_a_higher_total_and_equal_defenders_share():
    assert scored((870, 870, 0), 130, (130, 190, 0)).winners == (0,)
    assert scored((0, 870, 870), 100, (20, 140, 140)).winners == (1, 2)


def test_a_charged_write_off_costs_the_bid_and_no_third_time_penalty():
    standings = [Standing(0, concessions=2), Standing(), Standing()]
    assert totals(score_concession(FULL, standings, 0, 135)) == (-135, 60, 60)


@pytest.mark.parametrize(("rounding", "half"), [(5, 55), (10, 50)])
def test_half_the_bid_is_rounded_as_defenders_round(rounding, half):
    rules = Rules(concede="write_off_half", rounding=rounding)
    assert totals(score_concession(rules, [Standing()] * 3, 0, 105)) == (-105, half, half)


@pytest.mark.parametrize("rounding", [5, 10])
def test_a_rounding_declarer_needs_the_lowest_count_that_rounds_up_to_the_contract(rounding):
    rules = Rules(declarer_rounds=True, rounding=rounding)
    for contract in range(100, 200, 5):
        needed = count_needed(contract, rules)
        assert rounded(needed - 1, rules) < contract <= rounded(needed, rules)


def test_a_golden_round_doubles_the_points_but_not_a_penalty():
    standings = [Standing(), Standing(), Standing(0, bolts=2)]
    result = score_play(RUSSIAN, standings, 0, 120, (128, 32, 0), (False, False, True), Doubling.GOLDEN)
    assert totals(result) == (240, 60, -120)
    assert [result.points(seat) for seat in range(3)] == [240, 60, 0]


def test_a_trick_clears_the_bolts_only_when_they_count_in_a_row():
    for in_a_row, left in ((True, 0), (False, 2)):
        rules = replace(RUSSIAN, bolts_in_a_row=in_a_row)
        assert scored((0, Standing(0, bolts=2), 0), 100, (100, 20, 0), rules).standings[1].bolts == left
