from dataclasses import replace
from functools import reduce

import pytest

from tests.album.rounds import WRITTEN, missing, winning
from tests.games import played, random_positions
from thousand.album.feats import FEATS, feats_of
from thousand.album.occasion import Occasion
from thousand.engine import Game
from thousand.engine.rules import Rules
from thousand.engine.standing import Standing
from thousand.players import CAST, SOMEONE, seated

TABLE = seated(SOMEONE, ("ola", "boris"))


def won(game, players=TABLE, *, is_whole_game=True):
    occasion = Occasion.of(game, len(game.rounds) - 1, players, is_whole_game=is_whole_game)
    return {feat.id for feat in feats_of(occasion)}


def from_the_barrel(tries=0):
    """The written round of every trick, played from the barrel."""
    slam = winning("slam").rounds[0]
    game = Game(Rules(), slam.dealer, (Standing(880, tries), Standing(), Standing())).deal(slam.deal)
    return reduce(Game.play, slam.moves[len(slam.calls) :], game)


def test_every_feat_is_tested_here_and_has_an_id_of_its_own():
    assert sorted(feat.id for feat in FEATS) == sorted([*WRITTEN, "game", "last-try", "experts", "debt"])


@pytest.mark.parametrize("id", WRITTEN)
def test_a_written_round_wins_the_feat_and_a_near_miss_does_not(id):
    assert id in won(winning(id))
    assert id not in won(missing(id)), WRITTEN[id]["why not"]


def test_only_a_whole_game_with_no_help_is_a_game_won():
    assert "game" in won(from_the_barrel())
    assert "game" not in won(from_the_barrel(), is_whole_game=False)
    assert "game" not in won(played(**WRITTEN["contract"]["wins"], totals=(700, 0, 0)))


def test_the_last_try_is_the_third():
    assert ["last-try" in won(from_the_barrel(tries)) for tries in range(3)] == [False, False, True]


def test_both_experts_must_be_there_and_at_their_own_level():
    tables = [("vera", "anton"), ("vera", "nina")]
    assert ["experts" in won(from_the_barrel(), seated(SOMEONE, pair)) for pair in tables] == [True, False]
    humbled = (SOMEONE, CAST["vera"], replace(CAST["anton"], level="easy"))
    assert "experts" not in won(from_the_barrel(), humbled)


@pytest.mark.parametrize(("lowest", "wins"), [(-5, True), (0, False)])
def test_a_win_from_below_zero(lowest, wins):
    earlier, last = played(**WRITTEN["contract"]["wins"], totals=(lowest, 0, 0)), from_the_barrel()
    game = replace(last, rounds=earlier.rounds + last.rounds, results=earlier.results + last.results)
    assert ("debt" in won(game)) == wins


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_feat_rewards_a_missed_contract_a_concession_a_redeal_or_sitting_out(players):
    ends = [game for seed in range(40) for game in random_positions(seed, 2, players=players)]
    idle = [
        game
        for game in ends
        if game.to_move is None and 0 not in game.winners
        for last in game.rounds[-1:]
        if not last.tricks or last.seating.sits_out == 0 or (last.declarer == 0 and not last.contract_made)
    ]
    assert len(idle) > 10
    assert [won(game) for game in idle] == [set()] * len(idle)
