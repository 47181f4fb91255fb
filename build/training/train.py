"""Make the network's weights by self-play: python build/training/train.py assets/bots/play.npz

Needs the `train` extra. With --start it goes on from earlier weights. The file is rewritten as it goes, but
the weights only settle near the end of a run.
It multiplies in bfloat16, which is three times as quick where the processor has it and slow elsewhere.
"""

import argparse
import copy
import time
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from deals import random_batch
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
RESUMED_PACE = 0.45  # a run that goes on from earlier weights takes shorter steps


def new_model() -> torch.nn.Sequential:
    layers = [part for size in pairwise(WIDTHS) for part in (torch.nn.Linear(*size), torch.nn.ReLU())]
    return torch.nn.Sequential(*layers[:-1])


@torch.no_grad()
def load(model: torch.nn.Sequential, path: Path) -> None:
    for layer, (weights, biases) in zip(model[::2], Network.load(path).layers, strict=True):
        layer.weight.copy_(torch.from_numpy(weights.T))
        layer.bias.copy_(torch.from_numpy(biases))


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


def train(path: Path, minutes: float, seed: int, cores: int, start: Path | None) -> None:
    """Each core plays its own deals, and all of them step the same weights without taking turns."""
    torch.manual_seed(seed)
    model = new_model()
    if start:
        load(model, start)
    pace = RESUMED_PACE if start else 1
    torch.multiprocessing.spawn(_practise, (model.share_memory(), path, minutes, seed, pace), cores)
    save(model, path)


def _practise(
    core: int, shared: torch.nn.Sequential, path: Path, minutes: float, seed: int, pace: float
) -> None:
    torch.set_num_threads(1)
    rng, steppers = np.random.default_rng([seed, core]), optimisers(shared)
    kept: list[Lessons] = []
    turn = 0
    while (progress := time.process_time() / (60 * minutes)) < 1:
        heat = pace * (1 - progress)
        batch = random_batch(DEALS_A_TURN, rng)
        kept = [*kept[1 - TURNS_KEPT :], lessons(Pupil(shared), batch, 4 + 8 * heat, rng)]
        for _ in range(STEPS_A_TURN):
            # Another core's step must not change the weights between the two passes.
            model = copy.deepcopy(shared)
            model.zero_grad()
            loss(model, _drawn(kept, rng)).backward()
            for weights, private in zip(shared.parameters(), model.parameters(), strict=True):
                weights.grad = private.grad
            for stepper in steppers:
                stepper.param_groups[0]["lr"] = 1e-3 * (heat + 0.005)
                stepper.step()
        turn += 1
        if core == 0 and turn % 50 == 0:
            save(shared, path)
            made = kept[-1].made.mean()
            print(f"{progress:4.0%} {turn * DEALS_A_TURN:9,} deals a core, {made:.0%} made", flush=True)


def _drawn(kept: list[Lessons], rng: np.random.Generator) -> Lessons:
    parts = []
    for turn in rng.choice(len(kept), 8):
        rows = rng.integers(len(kept[turn].made), size=LESSONS_A_STEP // 8)
        parts.append([column[rows] for column in kept[turn]])
    return Lessons(*map(np.concatenate, zip(*parts, strict=True)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    parser.add_argument("--minutes", type=float, default=65, help="of processor time, on each core")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cores", type=int, default=1)
    parser.add_argument("--start", type=Path, help="weights to go on from")
    train(**vars(parser.parse_args()))
