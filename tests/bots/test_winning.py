"""The fitted chance to win. build/measuring/measure_games.py tests its figures; these test its sense."""

import subprocess
import sys
from dataclasses import replace

import pytest

from thousand.bots.winning import chances_to_win
from thousand.engine.rules import PRESETS
from thousand.engine.standing import Standing

EVERY_PRESET = pytest.mark.parametrize("preset", PRESETS)


def chance(preset, own, left=600, right=600):
    return chances_to_win(PRESETS[preset], (own, Standing(left), Standing(right)), 0)[0]


@EVERY_PRESET
def test_a_new_game_is_anybodys(preset):
    assert chances_to_win(PRESETS[preset], (Standing(),) * 3, 0) == pytest.approx([1 / 3] * 3, abs=0.03)


@EVERY_PRESET
def test_seats_count_only_from_the_dealer(preset):
    first, second, third = Standing(700), Standing(200), Standing(880, tries=1)
    chances = chances_to_win(PRESETS[preset], (first, second, third), 0)
    assert chances_to_win(PRESETS[preset], (third, first, second), 1) == (chances[2], *chances[:2])
    assert sum(chances) == pytest.approx(1)


@EVERY_PRESET
@pytest.mark.parametrize("rivals", [(0, 0), (600, 300), (300, 880), (790, 790)])
def test_more_points_are_a_better_chance(preset, rivals):
    chances = [chance(preset, Standing(total), *rivals) for total in (*range(-200, 800, 50), 880)]
    assert chances == sorted(chances)


@EVERY_PRESET
@pytest.mark.parametrize("players", [2, 4])
def test_the_other_tables_start_level_and_reward_points(preset, players):
    def chance_at(own, rivals):
        standings = (Standing(own), *[Standing(rivals)] * (players - 1))
        return chances_to_win(replace(PRESETS[preset], players=players), standings, 0)[0]

    assert chance_at(0, 0) == pytest.approx(1 / players, abs=0.04)
    for rivals in (0, 500, 790):
        chances = [chance_at(total, rivals) for total in range(-200, 800, 50)]
        assert chances == sorted(chances)
        assert chance_at(880, rivals) > chance_at(700, rivals)  # a Russian barrel may be worth only 750


@pytest.mark.parametrize(
    ("preset", "better", "worse"),
    [
        ("classic", Standing(880), Standing(880, tries=2)),
        ("russian", Standing(880), Standing(880, tries=2)),
        ("russian", Standing(600), Standing(600, bolts=2)),
        ("russian", Standing(600), Standing(600, concessions=2)),
        ("russian_full", Standing(880), Standing(880, falls=2)),
        ("polish", Standing(600), Standing(600, concessions=1)),
    ],
)
def test_what_is_counted_against_a_player_lowers_the_chance(preset, better, worse):
    assert chance(preset, better) > chance(preset, worse) + 0.01


def test_it_needs_no_numpy():
    code = "import sys, thousand.bots.winning; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
