"""The scripts of build/training, on a small scale."""

import json
from dataclasses import replace

import numpy as np
import pytest

import fit_winning
import train
from deals import random_batch
from learner import Learner
from self_play import examples, leads
from tests.bots.test_sense import EVERY_TABLE
from thousand.bots import winning
from thousand.bots.model.network import Network, trained
from thousand.engine.rules import PRESETS
from thousand.engine.standing import Standing

BOTH_NETWORKS = pytest.mark.parametrize("players", [2, 3])


def declarers_lead(declarer, defenders, players):
    batch = random_batch(players, 300, np.random.default_rng(1))
    while batch.steps_left:
        batch.play(np.where(batch.turn == 0, declarer.best(batch), defenders.best(batch)))
    return leads(batch)[:, 0].mean()


def test_the_gradients_are_those_of_the_loss():
    rng = np.random.default_rng(0)
    learner = Learner([tuple(map(np.float64, layer)) for layer in Learner.new(2, rng).layers])
    taught = examples(trained(players=2), random_batch(2, 40, rng), 8, rng)
    loss, gradients = learner.gradients(taught)
    for array, gradient in zip(
        (array for layer in learner.layers for array in layer), gradients, strict=True
    ):
        nudge = 1e-8 * rng.standard_normal(array.shape)
        array += nudge
        assert learner.gradients(taught)[0] - loss == pytest.approx((gradient * nudge).sum(), rel=1e-3)
        array -= nudge


@BOTH_NETWORKS
def test_a_little_training_beats_none(players, tmp_path, monkeypatch):
    for name, value in {"DEALS_A_TURN": 64, "EXAMPLES_A_STEP": 256, "STEPS_A_TURN": 20}.items():
        monkeypatch.setattr(train, name, value)
    monkeypatch.setattr("learner.HIDDEN", (48,))
    train.train(tmp_path / "play.npz", players, deals=768, seed=0, start=None)
    after, before = Network.load(tmp_path / "play.npz"), Learner.new(players, np.random.default_rng(0))
    after.waste_penalty = 0
    assert after.is_for(players)
    assert declarers_lead(after, before, players) > declarers_lead(before, before, players) + 20


def test_training_for_two_can_start_from_the_network_for_three():
    learner, features = Learner.after(trained(), 2), np.random.default_rng(0).random((5, 208), np.float32)
    assert learner.is_for(2)
    assert learner.outputs(features) == pytest.approx(trained().outputs(features[:, :200]), abs=1e-3)


@EVERY_TABLE
def test_a_small_fit_is_read_by_the_game_and_favours_the_leader(players, tmp_path, monkeypatch):
    for name, value in {"DEALS": 40, "ROWS_A_STEP": 128, "TABLES": {"declares": ["classic"]}}.items():
        monkeypatch.setattr(fit_winning, name, value)
    fit_winning.main(tmp_path / "fit.json", players, rounds=1500, seed=0)
    fit = winning.Fit(**json.loads((tmp_path / "fit.json").read_text())["barrels"]["declares"])
    monkeypatch.setattr(winning, "_fits", lambda _: {"declares": fit})
    monkeypatch.setattr(winning, "_contribution", winning._contribution.__wrapped__)
    rules = replace(PRESETS["classic"], players=players)
    for leader in rules.seats:
        standings = [Standing(800 if seat == leader else 200) for seat in rules.seats]
        assert winning.chances_to_win(rules, standings, 0)[leader] > 0.55
