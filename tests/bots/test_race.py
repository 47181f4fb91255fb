"""The race, on moves whose worth is known."""

import numpy as np
import pytest

from thousand.bots.search.decision import OutOfTime, Verdict
from thousand.bots.search.race import Lap, race

LAPS = (Lap(100), Lap(1000, 3), Lap(10_000, 2))


class Dice:
    """A search in which a move is its own worth, seen through noise."""

    def __init__(self, noise, laps_in_time=None):
        self.noise, self.laps_in_time, self.fields = noise, laps_in_time, []
        self.rng = np.random.default_rng(0)

    def verdicts(self, moves, worlds):
        if len(self.fields) == self.laps_in_time:
            raise OutOfTime
        self.fields.append(sorted(moves))
        return {move: Verdict(self.rng.normal(move, self.noise, worlds), 0) for move in moves}


def test_a_lone_move_costs_nothing():
    search = Dice(noise=10)
    assert (race(search, [5], LAPS), search.fields) == ([5], [])


def test_a_clear_winner_takes_one_lap_and_the_rest_are_ranked_behind_it():
    search = Dice(noise=10)
    assert (race(search, [0, 90, 40], LAPS), search.fields) == ([90, 40, 0], [[0, 40, 90]])


def test_a_close_pair_runs_on_alone_until_it_is_told_apart():
    search = Dice(noise=30)
    assert race(search, [0, -80, 1, -60], LAPS) == [1, 0, -60, -80]
    assert search.fields[1:] == [[0, 1], [0, 1]]


def test_a_lap_takes_no_more_runners_than_it_allows():
    search = Dice(noise=500)
    race(search, [0, 1, 2, 3, 4, 5], LAPS)
    assert [len(field) for field in search.fields] == [6, 3, 2]


def test_out_of_time_the_leader_wins_if_there_is_one():
    assert race(Dice(noise=30, laps_in_time=1), [-80, 0, 1], LAPS)[-1] == -80
    with pytest.raises(OutOfTime):
        race(Dice(noise=30, laps_in_time=0), [-80, 0, 1], LAPS)
