import math
from random import Random

import numpy as np
import pytest

from tests.games import played, random_positions, random_rules
from thousand.bots.appraisal import appraise
from thousand.bots.config import Config
from thousand.bots.search.stakes import Stakes
from thousand.engine import IllegalMove, parse_move
from thousand.engine.rules import Rules
from thousand.engine.scoring import score_play
from thousand.engine.standing import Standing


@pytest.mark.parametrize("seed", range(30, 36))
def test_any_legal_move_can_be_appraised_in_the_same_worlds(seed):
    rng = Random(seed)
    for game in [game for game in random_positions(seed) if game.to_move is not None][::2]:
        extra = rng.choice(game.legal_moves())
        appraisal = appraise(
            game.view(game.to_move), seed, Config(effort=0.05, time_limit=math.inf), also=[extra]
        )
        assert extra in appraisal.moves
        assert len(appraisal.values) == len(appraisal.chances) == len(set(appraisal.moves))
        assert np.isfinite(appraisal.values).all()
        assert all(0 <= chance <= 1 for chance in appraisal.chances)


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalMove, match="bid 995"):
        appraise(played("bid 100").view(1), 0, Config(), also=[parse_move("bid 995")])


def worth(stakes, declarer, contract, counts, tricks=(3, 3, 2)):
    return stakes.played(declarer, np.array([contract]), np.array([counts]), np.array([tricks]))[0]


def test_at_the_start_a_round_is_worth_the_lead_that_it_gives():
    stakes = Stakes(Rules(), (Standing(),) * 3, seat=1)
    assert worth(stakes, 1, 120, (131, 33, 16)) == 120 - (35 + 15) / 2
    assert worth(stakes, 0, 120, (118, 52, 10)) == 50 - (-120 + 10) / 2


def test_a_defender_on_the_barrel_has_no_use_for_points():
    stakes = Stakes(Rules(barrel="bids"), (Standing(), Standing(880), Standing()), seat=1)
    assert worth(stakes, 0, 100, (60, 60, 0)) == worth(stakes, 0, 100, (60, 5, 0))


def test_the_leading_rival_matters_more():
    stakes = Stakes(Rules(), (Standing(100), Standing(100), Standing(800)), seat=0)
    assert worth(stakes, 0, 100, (100, 20, 0)) > worth(stakes, 0, 100, (100, 0, 20))


@pytest.mark.parametrize("seed", range(40))
def test_adding_up_the_seats_one_by_one_gives_the_engines_result(seed):
    rng = Random(seed)
    standings = tuple(Standing(rng.randrange(-200, 600, 10), bolts=rng.randrange(3)) for _ in range(3))
    stakes = Stakes(random_rules(rng), standings, rng.randrange(3))
    counts, tricks = [rng.randrange(160) for _ in range(3)], [rng.randrange(2) for _ in range(3)]
    result = score_play(stakes.rules, standings, 0, 110, counts, [not won for won in tricks])
    assert worth(stakes, 0, 110, counts, tricks) == pytest.approx(stakes.gain(result))
