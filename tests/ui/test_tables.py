"""A match at a table of two or four, from the new-game screen to its end."""

import pytest

from thousand.engine.rules import Rules


@pytest.mark.parametrize("place", ["today", "level"])
@pytest.mark.parametrize("players", [2, 3])
def test_what_is_only_for_three_says_so_to_one_who_has_chosen_another_table(sit, place, players):
    person = sit(rules=Rules(players=players))
    person.app.go(place)
    assert ("Three players only" in person.words()) == (players != 3)
