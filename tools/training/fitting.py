"""A small ReLU network fitted by Adam, with a running average of its weights to play with."""

from collections.abc import Sequence

import numpy as np
from simulator import INPUTS
from weights import layers_of

from banakil_desktop.ai.players.inputs import Floats

# The lead decides the play. The chances of each ending only adjust it to the match score.
_OUTPUT_WEIGHTS = np.array([1, 0.25, 0.25, 0.25, 0.25], np.float32)
_CONTRAST_WEIGHT = 4
_WEIGHT_DECAY = 0.02


def signals_of(layers: Sequence[Floats], inputs: Floats) -> list[Floats]:
    """What enters each layer, and last the outputs."""
    signals = [inputs]
    for layer in layers[:-1]:
        signals.append(np.maximum(signals[-1] @ layer[:-1] + layer[-1], 0))
    return [*signals, signals[-1] @ layers[-1][:-1] + layers[-1][-1]]


def gradients(layers: Sequence[Floats], signals: Sequence[Floats], error: Floats) -> list[Floats]:
    """By layer, from what entered each and the outputs' error."""
    found = []
    for place in reversed(range(len(layers))):
        found.append(np.vstack([signals[place].T @ error, error.sum(axis=0)]))
        if place:
            error = (error @ layers[place][:-1].T) * (signals[place] > 0)
    return found[::-1]


class Adam:
    def __init__(self, weights: Floats) -> None:
        self.weights, self.average = weights.copy(), weights.copy()
        self._momentum = np.zeros_like(weights)
        self._variance = np.zeros_like(weights)
        self._steps = 0

    def step(self, gradient: Floats, rate: float) -> None:
        self._steps += 1
        # The small constants keep idle units clear of denormal numbers, which are very slow.
        self._momentum += 0.1 * (gradient + 1e-20 - self._momentum)
        self._variance += max(0.002, 1 / self._steps) * (gradient**2 + 1e-20 - self._variance)
        step = self._momentum / (np.sqrt(self._variance) + 1e-8)
        self.weights -= rate * (step + _WEIGHT_DECAY * self.weights)
        self.average += min(1, 12 / self._steps) * (self.weights - self.average)


class Learner(Adam):
    """For a player's network."""

    def learn(self, examples: Floats, contrasts: Floats, rate: float) -> None:
        batch = np.concatenate([examples, contrasts[:, 0], contrasts[:, 1]])
        layers = layers_of(self.weights)
        *signals, outputs = signals_of(layers, batch[:, :INPUTS])
        error: Floats = (outputs - batch[:, INPUTS:]) * (_OUTPUT_WEIGHTS / np.float32(len(batch)))
        first, second = np.split(error[len(examples) :], 2)
        gap = (first - second) * _CONTRAST_WEIGHT
        first[:], second[:] = gap, -gap
        self.step(np.concatenate(gradients(layers, signals, error), axis=None), rate)
