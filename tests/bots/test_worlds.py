"""Imagined deals must be ones that the seat could really be facing."""

import math

import numpy as np
import pytest

from tests.bots.test_sense import EVERY_TABLE
from tests.games import played, random_positions
from thousand.bots.config import Config
from thousand.bots.model import policy
from thousand.bots.model.features import observe
from thousand.bots.model.network import trained
from thousand.bots.model.places import mask_of, seats_from_declarer
from thousand.bots.search import worlds
from thousand.bots.search.decision import Decision
from thousand.engine.board import Phase
from thousand.engine.cards import parse_cards


def decision_of(view):
    return Decision.of(view, 0, Config(time_limit=math.inf))


def after_the_auction(seed, players):
    games = random_positions(seed, players=players)
    return [game for game in games if game.rounds[-1].phase in (Phase.GIVING, Phase.NAMING, Phase.PLAY)][::2]


@EVERY_TABLE
@pytest.mark.parametrize("seed", range(10))
def test_the_true_deal_is_always_among_the_possible(seed, players):
    for game in after_the_auction(seed, players):
        truth = [mask_of(hand) for hand in game.rounds[-1].hands]
        assert (worlds._splits(game.view(game.to_move))[:, :players] == truth).all(axis=1).any()


@EVERY_TABLE
@pytest.mark.parametrize("seed", range(10))
def test_every_world_looks_like_the_view(seed, players):
    for game in after_the_auction(seed, players):
        view = game.view(game.to_move)
        batch = worlds.imagine(decision_of(view), 12)
        for player, seat in enumerate(seats_from_declarer(view)):
            assert {hand.bit_count() for hand in batch.hands[:, player].tolist()} == {view.hand_size(seat)}
            assert set(batch.counts[:, player]) == {view.count(seat)}
        assert not (batch.hands & batch.lacks).any()
        assert (observe(batch)[0] == observe(policy.position(view))[0]).all()


def test_a_bid_above_120_promises_a_marriage_and_the_talon_stays_with_the_declarer():
    view = played("bid 100, bid 105, pass, bid 165, pass, give 9H JD, play AS").view(1)
    batch = worlds.imagine(decision_of(view), 60)
    marriages = [mask_of(parse_cards(pair)) for pair in ("KC QC", "KD QD")]
    talon = mask_of(view.talon)
    for (declarer, _, other), gift in zip(batch.hands.tolist(), batch.gifts[:, 2].tolist(), strict=True):
        assert any((declarer | gift) & pair == pair for pair in marriages)
        assert other & talon in (0, gift)


def test_a_queen_led_in_silence_has_no_king_beside_it():
    view = played("bid 100, pass, pass, give 9H JD, play QC").view(1)
    declarers = worlds.imagine(decision_of(view), 300).hands[:, 0]
    assert (declarers & mask_of(parse_cards("KC")) != 0).mean() < 0.1


def test_worlds_that_look_alike_get_the_answer_that_each_would_get_alone():
    batch = worlds.imagine(decision_of(played("bid 100, pass, pass, give 9H JD").view(0)), 500)
    batch.play(trained().best(batch))
    features = observe(batch.repeated(2))[0]
    alone = np.concatenate([trained().outputs(row[None]) for row in features])
    assert trained().outputs(features) == pytest.approx(alone, abs=1e-4)
