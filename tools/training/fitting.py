"""A small ReLU network fitted by Adam, with a running average of its weights to play with."""

import numpy as np
from simulator import INPUTS
from weights import layers_of

from banakil_desktop.ai.players.inputs import Floats

# The lead decides the play. The chances of each ending only adjust it to the match score.
_OUTPUT_WEIGHTS = np.array([1, 0.25, 0.25, 0.25, 0.25], np.float32)
_CONTRAST_WEIGHT = 4
_WEIGHT_DECAY = 0.02


class Learner:
    def __init__(self, weights: Floats) -> None:
        self._weights, self.average = weights.copy(), weights.copy()
        self._momentum = np.zeros_like(weights)
        self._variance = np.zeros_like(weights)
        self._steps = 0

    def _gradient(self, examples: Floats, contrasts: Floats) -> Floats:
        batch = np.concatenate([examples, contrasts[:, 0], contrasts[:, 1]])
        matrices = layers_of(self._weights)
        signals = [batch[:, :INPUTS]]
        for matrix in matrices[:-1]:
            signals.append(np.maximum(signals[-1] @ matrix[:-1] + matrix[-1], 0))
        outputs = signals[-1] @ matrices[-1][:-1] + matrices[-1][-1]
        error = (outputs - batch[:, INPUTS:]) * (_OUTPUT_WEIGHTS / len(batch))
        first, second = np.split(error[len(examples) :], 2)
        gap = (first - second) * _CONTRAST_WEIGHT
        first[:], second[:] = gap, -gap
        gradient = np.empty_like(self._weights)
        for layer, slot in reversed(list(enumerate(layers_of(gradient)))):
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
