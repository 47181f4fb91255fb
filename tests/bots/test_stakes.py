from random import Random

import numpy as np
import pytest

from tests.games import random_rules
from thousand.bots.search.stakes import PlayedOut, Stakes
from thousand.engine.board import Doubling
from thousand.engine.rules import PRESETS, Rules
from thousand.engine.scoring import score_play
from thousand.engine.standing import Standing


def stakes_of(rules, totals, seat, doubling=None):
    return Stakes(rules, tuple(map(Standing, totals)), 2, seat, doubling)


def worth(stakes, declarer, contract, counts, tricks=(3, 3, 2)):
    return PlayedOut(stakes, declarer, np.array([counts]), np.array([tricks])).worth(np.array([contract]))[0]


def test_at_the_start_a_round_is_worth_the_lead_that_it_gives():
    stakes = stakes_of(Rules(), (0, 0, 0), seat=1)
    assert worth(stakes, 1, 120, (131, 33, 16)) == 120 - (35 + 15) / 2
    assert worth(stakes, 0, 120, (118, 52, 10)) == 50 - (-120 + 10) / 2


@pytest.mark.parametrize(
    ("doubling", "lead"), [(Doubling.DARK, 240 - (35 + 15) / 2), (Doubling.GOLDEN, 240 - (70 + 30) / 2)]
)
def test_a_doubled_round_is_worth_its_doubled_lead(doubling, lead):
    assert worth(stakes_of(Rules(), (0, 0, 0), 0, doubling), 0, 120, (131, 33, 16)) == lead


def test_the_declarers_rounding_makes_the_contract():
    assert worth(stakes_of(Rules(declarer_rounds=True), (0, 0, 0), 0), 0, 120, (118, 2, 0)) == 120


def test_a_charged_write_off_costs_the_bid():
    stakes = stakes_of(Rules(concede="write_off_bid"), (0, 0, 0), 0)
    assert stakes.conceded(0, np.array([100, 150])).tolist() == [-160, -210]


def test_a_defender_on_the_barrel_has_no_use_for_points():
    stakes = stakes_of(Rules(barrel="bids"), (0, 880, 0), seat=1)
    assert worth(stakes, 0, 100, (60, 60, 0)) == worth(stakes, 0, 100, (60, 5, 0))


def test_the_leading_rival_matters_more():
    stakes = stakes_of(Rules(), (100, 100, 800), seat=0)
    assert worth(stakes, 0, 100, (100, 20, 0)) > worth(stakes, 0, 100, (100, 0, 20))


@pytest.mark.parametrize("own", [0, 400, 800])
def test_no_points_make_up_for_losing_the_game(own):
    stakes = stakes_of(PRESETS["polish"], (900, own, 400), seat=1)
    assert worth(stakes, 0, 100, (60, 0, 60)) > worth(stakes, 0, 100, (100, 120, 0))


def test_points_break_the_tie_in_a_lost_game():
    stakes = stakes_of(Rules(), (880, 400, 400), seat=1)
    assert worth(stakes, 0, 120, (140, 40, 0)) > worth(stakes, 0, 120, (140, 0, 40))


@pytest.mark.parametrize(("highest", "error"), [(200, 1e-9), (700, 15)])
@pytest.mark.parametrize("seed", range(30))
def test_adding_up_the_seats_one_by_one_gives_the_engines_result(seed, highest, error):
    """Exactly in a young game, and nearly once the chance to win bends the scale."""
    rng = Random(seed)
    rules = random_rules(rng)
    standings = tuple(
        Standing(rng.randrange(-200, highest, 10), bolts=rng.randrange(3) * rules.bolts) for _ in range(3)
    )
    stakes = Stakes(rules, standings, 2, rng.randrange(3))
    counts, tricks = [rng.randrange(160), rng.randrange(60), rng.randrange(60)], [1, rng.randrange(2), 1]
    result = score_play(stakes.rules, standings, 0, 110, counts, [not won for won in tricks])
    assert worth(stakes, 0, 110, counts, tricks) == pytest.approx(stakes.gain(result), abs=error)
