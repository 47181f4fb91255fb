from dataclasses import replace
from random import Random

import pytest

from tests.ui.positions import finished_match
from thousand.bots.levels import move_for
from thousand.bots.winning import chances_to_win
from thousand.coach.story import Story
from thousand.engine import Game
from thousand.engine.rules import PRESETS, Rules
from thousand.engine.standing import Standing


def test_the_story_runs_from_the_first_deal_to_the_win_and_skips_redeals():
    games = (finished_match(seed, PRESETS["russian_full"]).game for seed in range(20))
    game = next(game for game in games if Story.of(game, 0).index >= Story.of(game, 0).turning_point)
    story, (winner,) = Story.of(game, 0), game.winners
    assert len(story.chances) == game.rounds_scored + 1
    assert story.chances[0] == chances_to_win(game.rules, game.start, game.first_dealer)
    assert story.chances[-1][winner] == 1
    assert all(sum(chances) == pytest.approx(1) for chances in story.chances)
    turning = game.rounds[story.index]
    assert (turning.scored, turning.number) == (True, story.turning_point)


@pytest.mark.parametrize(("before_the_last", "turning_point"), [((0.55, 0.35, 0.1), 2), ((0.4, 0.3, 0.3), 3)])
def test_the_last_round_is_the_turning_point_only_if_it_was_open(monkeypatch, before_the_last, turning_point):
    game = finished_match(0).game
    scored = tuple(played for played in game.rounds if played.scored)[-3:]
    game = replace(game, rounds=scored, results=(replace(game.results[-1], winners=(0,)),))
    chances = [(0.3, 0.3, 0.4), (0.2, 0.4, 0.4), before_the_last]
    monkeypatch.setattr("thousand.coach.story.chances_to_win", lambda *_: chances.pop(0))
    story = Story.of(game, 0)
    assert story.turning_point == turning_point
    assert [chances[0] for chances in story.chances] == [0.3, 0.2, before_the_last[0], 1]


@pytest.mark.parametrize("players", [2, 4])
def test_a_game_at_another_table_has_a_story_with_a_line_for_each_seat(players):
    game, rng = Game(Rules(players=players), 0, (Standing(700),) * players), Random(1)
    while not game.winners:
        if (seat := game.to_move) is None:
            game = game.deal_shuffled(rng)
        else:
            game = game.play(move_for("normal", "even", game.view(seat), 0))
    story = Story.of(game, 0)
    assert story.winner in game.winners and len(story.chances) == game.rounds_scored + 1
    assert all(len(chances) == players and sum(chances) == pytest.approx(1) for chances in story.chances)
