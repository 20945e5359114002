"""A small ReLU network fitted by Adam, with a running average of its weights to play with."""

from itertools import pairwise

import numpy as np
from simulator import INPUTS, Floats

# The lead decides the play. The chances of each ending only adjust it to the match score.
_OUTPUT_WEIGHTS = np.array([1, 0.25, 0.25, 0.25, 0.25], np.float32)
_CONTRAST_WEIGHT = 4
_WEIGHT_DECAY = 0.02


class Learner:
    def __init__(self, sizes: tuple[int, ...], random: np.random.Generator) -> None:
        self._shapes = list(pairwise(sizes))
        self._weights = np.zeros(sum((rows + 1) * cols for rows, cols in self._shapes), np.float32)
        for matrix in self._matrices(self._weights):
            matrix[:-1] = random.normal(0, len(matrix) ** -0.5, matrix[:-1].shape)
        self._matrices(self._weights)[-1][:] *= 0.1
        self.average = self._weights.copy()
        self._momentum = np.zeros_like(self._weights)
        self._variance = np.zeros_like(self._weights)
        self._steps = 0

    def _matrices(self, flat: Floats) -> list[Floats]:
        """Each layer as a view of `flat`, with its biases as the last row."""
        ends = np.cumsum([(rows + 1) * cols for rows, cols in self._shapes])
        parts = np.split(flat, ends[:-1])
        return [part.reshape(-1, cols) for part, (_, cols) in zip(parts, self._shapes, strict=True)]

    def layers(self) -> list[Floats]:
        return self._matrices(self.average)

    def _gradient(self, examples: Floats, contrasts: Floats) -> Floats:
        batch = np.concatenate([examples, contrasts[:, 0], contrasts[:, 1]])
        matrices = self._matrices(self._weights)
        signals = [batch[:, :INPUTS]]
        for matrix in matrices[:-1]:
            signals.append(np.maximum(signals[-1] @ matrix[:-1] + matrix[-1], 0))
        outputs = signals[-1] @ matrices[-1][:-1] + matrices[-1][-1]
        error = (outputs - batch[:, INPUTS:]) * (_OUTPUT_WEIGHTS / len(batch))
        first, second = np.split(error[len(examples) :], 2)
        gap = (first - second) * _CONTRAST_WEIGHT
        first[:], second[:] = gap, -gap
        gradient = np.empty_like(self._weights)
        for layer, slot in reversed(list(enumerate(self._matrices(gradient)))):
            slot[:-1] = signals[layer].T @ error
            slot[-1] = error.sum(axis=0)
            if layer:
                error = (error @ matrices[layer][:-1].T) * (signals[layer] > 0)
        return gradient

    def learn(self, examples: Floats, contrasts: Floats, rate: float) -> None:
        gradient = self._gradient(examples, contrasts)
        self._steps += 1
        # The small constants keep idle units clear of denormal numbers, which are very slow.
        self._momentum += 0.1 * (gradient + 1e-20 - self._momentum)
        self._variance += max(0.002, 1 / self._steps) * (gradient**2 + 1e-20 - self._variance)
        step = self._momentum / (np.sqrt(self._variance) + 1e-8)
        self._weights -= rate * (step + _WEIGHT_DECAY * self._weights)
        self.average += min(1, 12 / self._steps) * (self._weights - self.average)
