from dataclasses import replace

import pytest

from tests.ui.positions import finished_match
from thousand.storage.rivals import next_pair, records
from thousand.storage.summary import Summary


def test_a_record_counts_own_finished_games_against_a_character_at_their_level():
    game = replace(Summary.of(finished_match(0)), opponents=("mila", "boris"), won=True)
    games = [
        game,
        replace(game, won=False, opponents=("leo", "boris")),
        replace(
            game, opponents=("ola", "boris"), levels=("expert", "normal")
        ),  # as the first release kept it
        replace(game, opened=True),
        replace(game, won=False, given_up=game.started),
    ]
    assert records(games) == {"mila": (1, 1), "leo": (0, 1), "boris": (2, 3)}


@pytest.mark.parametrize(
    ("levels", "pair"),
    [
        (("easy", "easy"), ("ola", "boris")),
        (("normal", "easy"), ("nina", "viktor")),
        (("hard", "expert"), ("vera", "anton")),
        (("expert", "expert"), None),
    ],
)
def test_the_next_pair_up(levels, pair):
    assert next_pair(levels) == pair


def test_remembered_games_follow_their_files(store, home):
    match = finished_match(0)
    store.save(match)
    assert records(store.summaries()).keys() == {"boris"}
    store.save(replace(match, opponents=("mila", "boris")))
    assert records(store.summaries()).keys() == {"mila", "boris"}
    (home / "history" / f"{match.id}.json").unlink()
    assert store.summaries() == []
