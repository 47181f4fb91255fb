from random import Random

import pytest

from tests.ui.monkey import monkey, settings_for


@pytest.mark.parametrize("seed", range(4))
def test_random_input_never_crashes_and_the_screen_agrees_with_the_engine(sit, seed, caplog):
    person = sit(**settings_for(seed))
    person.clicks("new-game", "start")
    met = monkey(person, Random(seed), 250)
    assert met["checked at rest"]
    assert not caplog.text
