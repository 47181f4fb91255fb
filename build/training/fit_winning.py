"""Fit each seat's chance of winning the game: python build/training/fit_winning.py assets/bots/winning.json

A seed repeats it. build/measuring/measure_games.py tests the fit on real games.
"""

import argparse
import json
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, Literal, NamedTuple

import numpy as np

from quick_games import RoundStart, game, stock
from thousand.bots.model.masks import Array
from thousand.bots.winning import FORMAT, SHIPPED, features, from_opener
from thousand.engine.rules import HOUSE_RULES, PRESETS, Rules
from thousand.engine.seats import USUAL_PLAYERS
from thousand.engine.standing import BARREL, GOAL, STRIKES, Standing

TABLES = {"declares": ["classic"], "lock": ["polish"], "bids": ["russian", "russian", "russian_full"]}
HOUSE_RULED_SHARE = 0.25  # the share of games under random switches
DEALS = 6000
HIDDEN = 24
EPOCHS = 24
ROWS_A_STEP = 1024
DECAY = 2e-5  # weight decay, against overfitting
TD_LAMBDA = 0.7  # a position learns from the later ones of its game, each weighted this much less


class Games(NamedTuple):
    """A row for each round, game after game. Seats are listed from that round's opener."""

    features: Array
    is_last: Array
    wins: Array


def self_play(barrel: str, players: Literal[2, 3, 4], rounds: int, rng: Random) -> Games:
    presets = [replace(PRESETS[name], players=players) for name in TABLES[barrel]]
    deals = stock(presets[0], DEALS, np.random.default_rng(rng.getrandbits(32)))
    house_rules = [_house_rules(barrel, players, rng) for _ in range(60)]
    inputs = cache(lambda rules, standing: np.array(features(rules, standing), np.float32))
    rows: list[Array] = []
    is_last: list[bool] = []
    wins: list[list[float]] = []
    while len(wins) < rounds:
        rules = rng.choice(house_rules if rng.random() < HOUSE_RULED_SHARE else presets)
        positions, result = game(rules, _start(rules, rng), deals, rng)
        for position in positions:
            seats = from_opener(rules.seating(position.dealer))
            rows += (inputs(rules, _counted_to_three(position.standings[seat])) for seat in seats)
            is_last.append(position is positions[-1])
            wins.append([1 / len(result.winners) if seat in result.winners else 0 for seat in seats])
    return Games(
        np.array(rows).reshape(len(wins), players, -1), np.array(is_last), np.array(wins, np.float32)
    )


def _counted_to_three(standing: Standing) -> Standing:
    """The standing with bolts and falls modulo three. Its features are the same, and the cache is smaller."""
    return replace(standing, bolts=standing.bolts % STRIKES, falls=standing.falls % STRIKES)


def _house_rules(barrel: str, players: Literal[2, 3, 4], rng: Random) -> Rules:
    switches: dict[str, Any] = {name: rng.choice(values) for name, values in HOUSE_RULES.items()}
    switches.update(barrel=barrel, players=players)
    return Rules(**switches)


def _start(rules: Rules, rng: Random) -> RoundStart:
    """Most games begin late, where the chance turns sharply and a game is soon played."""
    if rng.random() < 0.1:
        return RoundStart((Standing(),) * rules.players, 0)
    standings = []
    for _ in rules.seats:
        total = int(rng.triangular(-300, GOAL, GOAL)) // rules.rounding * rules.rounding
        counted = Standing(total, 0, *(rng.randrange(STRIKES) for _ in range(3)))
        standings.append(replace(counted, total=BARREL) if counted.on_barrel(rules) else counted)
    return RoundStart(tuple(standings), 0)


def forward(weights: dict[str, Array], inputs: Array) -> tuple[Array, Array]:
    """The hidden units and the chances, as thousand/bots/winning.py works them out."""
    hidden = np.tanh(inputs.reshape(len(inputs), -1) @ weights["hidden"])
    odds = np.exp(inputs @ weights["own"] + hidden @ weights["scores"])
    return hidden, odds / odds.sum(axis=1, keepdims=True)


def gradients(weights: dict[str, Array], inputs: Array, targets: Array) -> dict[str, Array]:
    """The gradients of the cross-entropy."""
    hidden, chances = forward(weights, inputs)
    errors = (chances - targets) / len(inputs)
    hidden_errors = errors @ weights["scores"].T * (1 - hidden**2)
    return {
        "own": errors.ravel() @ inputs.reshape(errors.size, -1),
        "hidden": inputs.reshape(len(inputs), -1).T @ hidden_errors + DECAY * weights["hidden"],
        "scores": hidden.T @ errors + DECAY * weights["scores"],
    }


def smoothed_targets(weights: dict[str, Array], games: Games) -> Array:
    """The training targets: who won, blended with the fit's later chances to take out much of the luck."""
    chances, targets = forward(weights, games.features)[1], games.wins
    for _ in range(12):
        later = (1 - TD_LAMBDA) * chances + TD_LAMBDA * targets
        # The next round is the next row, and its opener sits one seat further on.
        targets = np.where(games.is_last[:, None], games.wins, np.roll(later, (-1, 1), axis=(0, 1)))
    return targets


def fit(games: Games, rng: np.random.Generator) -> dict[str, Array]:
    """Fit the weights by Adam, with a learning rate that falls to zero."""
    rounds, seats, width = games.features.shape
    shapes = {"own": (width,), "hidden": (seats * width, HIDDEN), "scores": (HIDDEN, seats)}
    weights = {name: rng.normal(0, 0.1, shape).astype(np.float32) for name, shape in shapes.items()}
    momentum, variance = ({name: np.zeros_like(array) for name, array in weights.items()} for _ in range(2))
    for epoch in range(EPOCHS):
        targets = smoothed_targets(weights, games) if epoch >= EPOCHS // 4 else games.wins
        for rows in np.array_split(rng.permutation(rounds), rounds // ROWS_A_STEP):
            for name, gradient in gradients(weights, games.features[rows], targets[rows]).items():
                momentum[name] += 0.1 * (gradient - momentum[name])
                variance[name] += 0.01 * (gradient**2 - variance[name])
                weights[name] -= (
                    0.01 * (1 - epoch / EPOCHS) ** 2 * momentum[name] / np.sqrt(variance[name] + 1e-12)
                )
    return weights


def stored(weights: dict[str, Array]) -> dict[str, Any]:
    arranged = {
        "own": weights["own"],
        "hidden": weights["hidden"].reshape(-1, len(weights["own"]), HIDDEN).transpose(0, 2, 1),
        "scores": weights["scores"].T,
    }
    return {name: array.astype(float).round(4).tolist() for name, array in arranged.items()}


def main(path: Path, players: Literal[2, 3, 4], rounds: int, seed: int) -> None:
    barrels = {}
    for barrel in TABLES:
        games = self_play(barrel, players, rounds, Random(seed))
        weights = fit(games, np.random.default_rng(seed))
        loss = -(games.wins * np.log(forward(weights, games.features)[1])).sum(axis=1).mean()
        print(f"{barrel}: {games.is_last.sum():,} games, cross-entropy {loss:.4f}", flush=True)
        barrels[barrel] = stored(weights)
    path.write_text(json.dumps({"format": FORMAT, "barrels": barrels}, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    parser.add_argument("--players", type=int, choices=SHIPPED, default=USUAL_PLAYERS)
    parser.add_argument("--rounds", type=int, default=500_000, help="for each kind of barrel")
    parser.add_argument("--seed", type=int, default=0)
    main(**vars(parser.parse_args()))
