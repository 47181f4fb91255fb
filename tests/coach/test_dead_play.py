"""When the coach says that nothing matters, every way of playing on is tried."""

from random import Random

import pytest

from tests.games import random_positions
from thousand.coach.dead_play import nothing_matters
from thousand.engine.scoring import score

MOST_CARDS = 4


def results(position, seat, habit):
    """Of every line of this seat's. The others keep to one habit, whatever this seat has played."""
    if position.to_move is None:
        return {score(position).standings}
    moves = position.view(position.turn).legal_moves()
    if position.turn != seat:
        moves = [Random(f"{habit} {len(position.moves)}").choice(moves)]
    return set().union(*(results(position.play(move), seat, habit) for move in moves))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_when_nothing_matters_every_line_gives_the_same_sheet(players):
    tried = 0
    for seed in range(150):
        for game in random_positions(seed, players=players):
            position = game.rounds[-1]
            view = position.view(position.turn)
            if view.has_choice and len(view.hand) <= MOST_CARDS and nothing_matters(view):
                tried += 1
                assert all(len(results(position, view.seat, habit)) == 1 for habit in range(3)), seed
    assert tried > 20
