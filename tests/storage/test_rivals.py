from dataclasses import replace

import pytest

from tests.storage.matches import at_levels
from tests.ui.positions import finished_match
from thousand.players import SOMEONE, opponents_at, seated
from thousand.storage.rivals import next_opponents, tallies_by_rival
from thousand.storage.summary import Summary


def test_a_record_counts_own_finished_games_against_a_character_at_their_level():
    game = replace(Summary.of(finished_match(0)), players=seated(SOMEONE, ("mila", "boris")), won=True)
    games = [
        game,
        replace(game, won=False, players=seated(SOMEONE, ("leo", "boris"))),
        replace(game, players=at_levels("expert", "normal")),  # as the first release kept it
        replace(game, opened=True),
        replace(game, won=False, given_up=game.started),
    ]
    assert tallies_by_rival(games) == {"mila": (1, 1), "leo": (0, 1), "boris": (2, 3)}


@pytest.mark.parametrize(
    ("levels", "pair"),
    [
        (("easy", "easy"), ("ola", "boris")),
        (("normal", "easy"), ("nina", "viktor")),
        (("hard", "expert"), ("vera", "anton")),
        (("expert", "expert"), None),
        (("easy",), ("ola",)),
        (("expert",), None),
        (("easy", "easy", "easy"), ("nina", "viktor", "ola")),
        (("expert", "expert", "expert"), None),
    ],
)
def test_the_next_pair_up(levels, pair):
    assert next_opponents(seated(SOMEONE, opponents_at(levels))) == pair


def test_remembered_games_follow_their_files(store, home):
    match = finished_match(0)
    store.save(match)
    assert tallies_by_rival(store.summaries()).keys() == {"boris"}
    store.save(replace(match, players=seated(SOMEONE, ("mila", "boris"))))
    assert tallies_by_rival(store.summaries()).keys() == {"mila", "boris"}
    (home / "history" / f"{match.id}.json").unlink()
    assert store.summaries() == []
