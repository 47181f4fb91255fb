"""Make the network's weights by self-play: python build/training/train.py assets/bots/play.npz

Needs the `train` extra. The file is rewritten as it goes, so a run can be tried before it ends.
It multiplies in bfloat16, which is three times as quick where the processor has it and slow elsewhere.
"""

import argparse
import copy
import time
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from deals import random_tables
from self_play import Lessons, lessons

from thousand.bots.model.features import FEATURES
from thousand.bots.model.masks import Array
from thousand.bots.model.network import CHANCE, FORMAT, POINTS_PER_UNIT, Network

WIDTHS = (FEATURES, 320, 192, 128, CHANCE + 1)
DEALS_A_TURN = 512
LESSONS_A_STEP = 4096
TURNS_KEPT = 60
STEPS_A_TURN = 5
ROWS_A_BLOCK = 128


def new_model() -> torch.nn.Sequential:
    layers = [part for size in pairwise(WIDTHS) for part in (torch.nn.Linear(*size), torch.nn.ReLU())]
    return torch.nn.Sequential(*layers[:-1])


def optimisers(model: torch.nn.Sequential) -> list[torch.optim.Optimizer]:
    hidden = [layer.weight for layer in model[:-1:2]]
    others = [layer.bias for layer in model[::2]] + [model[-1].weight]
    return [Orthogonal(hidden), torch.optim.Adam(others)]


class Orthogonal(torch.optim.Optimizer):
    """Momentum with every direction of a step made equally long (Muon)."""

    def __init__(self, matrices: list[torch.Tensor]) -> None:
        super().__init__(matrices, {"lr": 0.0})
        self.momenta = [torch.zeros_like(matrix) for matrix in matrices]

    @torch.no_grad()
    def step(self) -> None:
        (group,) = self.param_groups
        for matrix, momentum in zip(group["params"], self.momenta, strict=True):
            step = momentum.lerp_(matrix.grad, 0.05).lerp(matrix.grad, 0.05)
            step = (step / (step.norm() + 1e-12)).bfloat16()
            for _ in range(4):
                square = step @ step.T
                step = 3.4445 * step + (2.0315 * square @ square - 4.775 * square) @ step
            matrix.mul_(1 - 0.03 * group["lr"]).sub_(step, alpha=3 * group["lr"])


class Pupil(Network):
    """The model as it stands, to play the next deals."""

    thrift = 0

    def __init__(self, model: torch.nn.Sequential) -> None:
        self.model = copy.deepcopy(model).bfloat16()

    @torch.no_grad()
    def outputs(self, features: Array) -> Array:
        # Whole blocks only, because torch prepares anew for every size that it has not met.
        padded = torch.zeros(-(-len(features) // ROWS_A_BLOCK) * ROWS_A_BLOCK, FEATURES, dtype=torch.bfloat16)
        padded[: len(features)] = torch.from_numpy(features)
        outputs = torch.cat([self.model(part) for part in padded.split(8 * ROWS_A_BLOCK)])
        return outputs[: len(features)].float().numpy()


def save(model: torch.nn.Sequential, path: Path) -> None:
    arrays = {}
    for number, layer in enumerate(model[::2]):
        arrays[f"weights{number}"] = layer.weight.detach().numpy().T.copy()
        arrays[f"biases{number}"] = layer.bias.detach().numpy()
    draft = path.with_suffix(".draft.npz")
    np.savez(draft, format=FORMAT, **arrays)
    draft.replace(path)


def loss(model: torch.nn.Sequential, batch: Lessons) -> torch.Tensor:
    """Only the differences between the tries of one decision are learnt, not the worth of the deal."""
    features, outputs, tried, leads, made = map(torch.from_numpy, batch)
    with torch.autocast("cpu", torch.bfloat16):
        guesses = model(features).float()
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
            lessons(Pupil(model), random_tables(DEALS_A_TURN, rng), curiosity, rng),
        ]
        for _ in range(STEPS_A_TURN):
            model.zero_grad()
            loss(model, _drawn(kept, rng)).backward()
            for stepper in steppers:
                stepper.param_groups[0]["lr"] = 1e-3 * (1.01 - progress)
                stepper.step()
        turn += 1
        if turn % 50 == 0:
            save(model, path)
            print(
                f"{progress:4.0%} {turn * DEALS_A_TURN:9,} deals, {kept[-1].made.mean():.0%} made", flush=True
            )
    save(model, path)


def _drawn(kept: list[Lessons], rng: np.random.Generator) -> Lessons:
    parts = []
    for turn in rng.choice(len(kept), 8):
        rows = rng.integers(len(kept[turn].made), size=LESSONS_A_STEP // 8)
        parts.append([column[rows] for column in kept[turn]])
    return Lessons(*map(np.concatenate, zip(*parts, strict=True)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    parser.add_argument("--minutes", type=float, default=65, help="of processor time")
    parser.add_argument("--seed", type=int, default=0)
    train(**vars(parser.parse_args()))
