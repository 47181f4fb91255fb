from random import Random

import pytest

from tests.ui.monkey import monkey, settings_for
from tests.ui.positions import finished_match


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (1, 2, 3))])
def test_random_input_never_crashes_and_the_screen_agrees_with_the_engine(sit, seed, caplog):
    person = sit(**settings_for(seed))
    person.clicks("new-game", "start")
    met = monkey(person, Random(seed), 250)
    assert met["checked at rest"]
    assert set(caplog.messages) <= {"the worker failed"}


@pytest.mark.slow
def test_random_input_at_the_end_of_a_game_which_random_play_never_reaches(sit, caplog):
    person, rng, game = sit(), Random(0), finished_match(2).game
    met = 0
    for _ in range(15):
        person.open(game)
        met += monkey(person, rng, 12)["GameOver"]
        person.tick(1)
    assert met > 30
    assert not caplog.text
