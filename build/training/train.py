"""Make the network's weights by self-play: python build/training/train.py assets/bots/play.npz

Needs the `train` extra. The file is rewritten as it goes, so a run can be tried before it ends.
"""

import argparse
import time
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from deals import random_tables
from self_play import Lessons, lessons

from thousand.bots.model.features import FEATURES
from thousand.bots.model.network import CHANCE, FORMAT, POINTS_PER_UNIT, Network

WIDTHS = (FEATURES, 192, 128, 96, CHANCE + 1)
DEALS_A_TURN = 256
LESSONS_A_STEP = 1536
TURNS_KEPT = 60
STEPS_A_TURN = 5


def new_model() -> torch.nn.Sequential:
    layers = [part for size in pairwise(WIDTHS) for part in (torch.nn.Linear(*size), torch.nn.ReLU())]
    return torch.nn.Sequential(*layers[:-1])


def optimisers(model: torch.nn.Sequential) -> list[torch.optim.Optimizer]:
    hidden = [layer.weight for layer in model[:-1:2]]
    others = [layer.bias for layer in model[::2]] + [model[-1].weight]
    return [Orthogonal(hidden), torch.optim.Adam(others)]


class Orthogonal(torch.optim.Optimizer):
    """Momentum with every direction of a step made equally long (Muon), in 32 bits, as a CPU likes it."""

    def __init__(self, matrices: list[torch.Tensor]) -> None:
        super().__init__(matrices, {"lr": 0.0})
        self.momenta = [torch.zeros_like(matrix) for matrix in matrices]

    @torch.no_grad()
    def step(self) -> None:
        (group,) = self.param_groups
        for matrix, momentum in zip(group["params"], self.momenta, strict=True):
            step = momentum.lerp_(matrix.grad, 0.05).lerp(matrix.grad, 0.05)
            step /= step.norm() + 1e-12
            for _ in range(4):
                square = step @ step.T
                step = 3.4445 * step + (2.0315 * square @ square - 4.775 * square) @ step
            matrix.mul_(1 - 0.03 * group["lr"]).sub_(step, alpha=3 * group["lr"])


def as_network(model: torch.nn.Sequential) -> Network:
    return Network([(la.weight.detach().numpy().T.copy(), la.bias.detach().numpy()) for la in model[::2]])


def save(network: Network, path: Path) -> None:
    arrays = {}
    for number, (weights, biases) in enumerate(network.layers):
        arrays |= {f"weights{number}": weights, f"biases{number}": biases}
    draft = path.with_suffix(".draft.npz")
    np.savez(draft, format=FORMAT, **arrays)
    draft.replace(path)


def loss(model: torch.nn.Sequential, batch: Lessons) -> torch.Tensor:
    """Only the differences between the tries of one decision are learnt, not the worth of the deal."""
    features, outputs, tried, leads, made = map(torch.from_numpy, batch)
    guesses = model(features)
    errors = (guesses.gather(1, outputs) - leads / POINTS_PER_UNIT) * tried
    errors = (errors - errors.sum(1, keepdim=True) / tried.sum(1, keepdim=True)) * tried
    surprise = torch.nn.functional.binary_cross_entropy_with_logits(guesses[:, CHANCE], made.float())
    return errors.square().sum(1).mean() + 2 * surprise


def train(path: Path, minutes: float, seed: int) -> None:
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    rng, model = np.random.default_rng(seed), new_model()
    steppers = optimisers(model)
    kept: list[Lessons] = []
    turn = 0
    while (progress := time.process_time() / (60 * minutes)) < 1:
        curiosity = 12 - 8 * progress
        kept = [
            *kept[1 - TURNS_KEPT :],
            lessons(as_network(model), random_tables(DEALS_A_TURN, rng), curiosity, rng),
        ]
        for _ in range(STEPS_A_TURN):
            model.zero_grad()
            loss(model, _drawn(kept, rng)).backward()
            for stepper in steppers:
                stepper.param_groups[0]["lr"] = 1e-3 * (1.01 - progress)
                stepper.step()
        turn += 1
        if turn % 100 == 0:
            save(as_network(model), path)
            print(
                f"{progress:4.0%} {turn * DEALS_A_TURN:9,} deals, {kept[-1].made.mean():.0%} made", flush=True
            )
    save(as_network(model), path)


def _drawn(kept: list[Lessons], rng: np.random.Generator) -> Lessons:
    parts = []
    for turn in rng.choice(len(kept), 8):
        rows = rng.integers(len(kept[turn].made), size=LESSONS_A_STEP // 8)
        parts.append([column[rows] for column in kept[turn]])
    return Lessons(*map(np.concatenate, zip(*parts, strict=True)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    parser.add_argument("--minutes", type=float, default=60, help="of processor time")
    parser.add_argument("--seed", type=int, default=0)
    train(**vars(parser.parse_args()))
