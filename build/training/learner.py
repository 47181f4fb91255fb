"""Changing the network's weights to fit its examples."""

from itertools import pairwise
from typing import Self

import numpy as np

from self_play import Examples
from thousand.bots.model.features import FEATURES
from thousand.bots.model.masks import Array
from thousand.bots.model.network import CHANCE, POINTS_PER_UNIT, Network

HIDDEN = (320, 192, 128)
CHANCE_WEIGHT = 2  # in the loss, beside the merits


class Learner(Network):
    """A network in training. Its hidden weights learn by Muon, and the others by Adam."""

    waste_penalty = 0

    def __init__(self, layers: list[tuple[Array, Array]]) -> None:
        super().__init__(layers)
        self._arrays = [array for layer in layers for array in layer]
        self._momenta, self._variances = ([np.zeros_like(array) for array in self._arrays] for _ in range(2))
        self._steps = 0

    @classmethod
    def new(cls, players: int, rng: np.random.Generator) -> Self:
        def drawn(inputs: int, *shape: int) -> Array:
            return rng.uniform(-(inputs**-0.5), inputs**-0.5, shape).astype(np.float32)

        widths = pairwise((FEATURES[players], *HIDDEN, CHANCE + 1))
        return cls([(drawn(inputs, inputs, units), drawn(inputs, units)) for inputs, units in widths])

    @classmethod
    def after(cls, network: Network, players: int) -> Self:
        """A copy of a network, which may be for the other table size. New features start with no weight."""
        (known, biases), *others = network.layers
        first = np.zeros((FEATURES[players], len(biases)), np.float32)
        first[: len(known)] = known[: len(first)]
        return cls([(weights.copy(), biases.copy()) for weights, biases in ((first, biases), *others)])

    def learn(self, examples: Examples, rate: float) -> float:
        """Take one step. Returns the loss before it."""
        loss, gradients = self.gradients(examples)
        self._steps += 1
        rate *= min(self._steps / 100, 1)  # the running means need some steps to settle
        for array, gradient, momentum, variance in zip(
            self._arrays, gradients, self._momenta, self._variances, strict=True
        ):
            if array.ndim == 2 and array is not self.layers[-1][0]:
                momentum += 0.05 * (gradient - momentum)
                array -= rate * (0.03 * array + 3 * _orthogonal(0.95 * momentum + 0.05 * gradient))
            else:
                momentum += 0.1 * (gradient - momentum)
                variance += max(0.001, 1 / self._steps) * (gradient**2 - variance)
                array -= rate * momentum / (np.sqrt(variance) + 1e-8)
        return loss

    def gradients(self, examples: Examples) -> tuple[float, list[Array]]:
        """The loss, and its gradient for the weights and then the biases of each layer."""
        signals = [examples.features]
        for weights, biases in self.layers[:-1]:
            signals.append(np.maximum(signals[-1] @ weights + biases, 0))
        weights, biases = self.layers[-1]
        loss, backward = _loss(signals[-1] @ weights + biases, examples)
        gradients: list[Array] = []
        for (weights, _), signal in zip(self.layers[::-1], signals[::-1], strict=True):
            gradients[:0] = signal.T @ backward, backward.sum(axis=0)
            if signal is not examples.features:
                backward = backward @ weights.T * (signal > 0)
        return loss, gradients


def _loss(guesses: Array, examples: Examples) -> tuple[float, Array]:
    """The loss and its gradient. Only the differences between a decision's tries are learnt."""
    rows = np.arange(len(guesses))[:, None]
    tried = examples.tried
    odds = guesses[:, CHANCE]
    errors = (guesses[rows, examples.outputs] - examples.leads / POINTS_PER_UNIT) * tried
    errors = (errors - errors.sum(axis=1, keepdims=True) / tried.sum(axis=1, keepdims=True)) * tried
    cross_entropy = np.logaddexp(0, odds) - odds * examples.made
    backward = np.zeros_like(guesses)
    backward[rows, examples.outputs] = 2 * errors
    backward[:, CHANCE] = CHANCE_WEIGHT * (0.5 + 0.5 * np.tanh(odds / 2) - examples.made)
    return float(((errors**2).sum(axis=1) + CHANCE_WEIGHT * cross_entropy).mean()), backward / len(guesses)


def _orthogonal(step: Array) -> Array:
    """The step with every direction made about equally long, by Newton and Schulz's iteration."""
    is_tall = len(step) > len(step.T)
    step = (step.T if is_tall else step) / (np.linalg.norm(step) + 1e-12)
    for _ in range(4):
        square = step @ step.T
        step = 3.4445 * step + (2.0315 * square @ square - 4.775 * square) @ step
    result: Array = step.T if is_tall else step
    return result
