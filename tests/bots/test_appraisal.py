import math
from random import Random

import numpy as np
import pytest

from tests.games import played, random_positions
from thousand.bots.appraisal import appraise
from thousand.bots.config import Config
from thousand.engine import IllegalMove, parse_move


@pytest.mark.parametrize("seed", range(30, 36))
def test_any_legal_move_can_be_appraised_in_the_same_worlds(seed):
    rng = Random(seed)
    for game in [game for game in random_positions(seed) if game.to_move is not None][::2]:
        extra = rng.choice(game.legal_moves())
        appraisal = appraise(
            game.view(game.to_move), seed, Config(effort=0.05, time_limit=math.inf), also=[extra]
        )
        assert extra in appraisal.moves
        values, chances = zip(*(verdict[:2] for verdict in appraisal.verdicts.values()), strict=True)
        assert np.isfinite(np.stack(values)).all()
        assert all(0 <= chance <= 1 for chance in chances)


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalMove, match="bid 995"):
        appraise(played("bid 100").view(1), 0, Config(), also=[parse_move("bid 995")])
