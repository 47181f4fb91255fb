"""Make a network's weights by self-play.

Usage: OPENBLAS_NUM_THREADS=1 python build/training/train.py FILE [--players 2]
With --start it goes on from earlier weights, which may be the other table's. The file is rewritten as it
goes, but the weights only settle near the end of a run.
"""

import argparse
from pathlib import Path
from typing import Any

import numpy as np

from deals import random_batch
from learner import Learner
from self_play import Examples, examples
from thousand.bots.model.features import FEATURES
from thousand.bots.model.network import FORMAT, Network

DEALS_A_TURN = 512
EXAMPLES_A_STEP = 2048
TURNS_KEPT = 60
STEPS_A_TURN = 7
RESUMED_PACE = 0.6  # a run that goes on from earlier weights takes shorter steps


def train(path: Path, players: int, deals: int, seed: int, start: Path | None) -> None:
    rng = np.random.default_rng(seed)
    learner = Learner.after(Network.load(start), players) if start else Learner.new(players, rng)
    kept: list[Examples] = []
    for turn, played in enumerate(range(0, deals, DEALS_A_TURN), 1):
        pace = (RESUMED_PACE if start else 1) * (1 - played / deals)
        batch = random_batch(players, DEALS_A_TURN, rng)
        kept = [*kept[1 - TURNS_KEPT :], examples(learner, batch, 4 + 8 * pace, rng)]
        losses = [learner.learn(_drawn(kept, rng), 1e-3 * (pace + 0.005)) for _ in range(STEPS_A_TURN)]
        if turn % 50 == 0:
            save(learner, path)
            made = kept[-1].made.mean()
            print(f"{played:9,} deals, loss {np.mean(losses):.2f}, {made:.0%} made", flush=True)
    save(learner, path)


def save(network: Network, path: Path) -> None:
    arrays: dict[str, Any] = {"format": FORMAT}
    for number, (weights, biases) in enumerate(network.layers):
        arrays |= {f"weights{number}": weights, f"biases{number}": biases}
    draft = path.with_suffix(".draft.npz")
    np.savez(draft, **arrays)
    draft.replace(path)


def _drawn(kept: list[Examples], rng: np.random.Generator) -> Examples:
    parts = []
    for turn in rng.choice(len(kept), 8):
        rows = rng.integers(len(kept[turn].made), size=EXAMPLES_A_STEP // 8)
        parts.append([column[rows] for column in kept[turn]])
    return Examples(*map(np.concatenate, zip(*parts, strict=True)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    parser.add_argument("--players", type=int, choices=FEATURES, default=3, help="who hold cards")
    parser.add_argument("--deals", type=int, default=10_000_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--start", type=Path, help="weights to go on from")
    train(**vars(parser.parse_args()))
