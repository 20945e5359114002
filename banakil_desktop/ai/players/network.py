"""The trained networks. ``tools/training/train.py`` makes the files."""

from functools import cache

import numpy as np

from banakil_desktop.ai.players.features import Floats
from banakil_desktop.resources import resource_path

_POINTS = 50


class Networks:
    """Small ReLU networks of one shape, trained apart and run together."""

    def __init__(self, layers: list[Floats]) -> None:
        self._layers = layers  # each by network, input (the bias last) and output
        self.count = len(layers[0])

    def forecast(self, inputs: Floats) -> tuple[Floats, Floats]:
        """By network and row: the expected lead in points, and the chances of five endings.

        These are our Damoon, our going out, their Damoon, their going out, and the stock's end.
        """
        signal = inputs
        for layer in self._layers:
            output = signal @ layer[:, :-1] + layer[:, -1:]
            signal = np.maximum(output, 0)
        chances = np.minimum(signal[..., 1:], 1)
        chances /= np.maximum(1, chances.sum(axis=2, keepdims=True))
        stock_out = 1 - chances.sum(axis=2, keepdims=True)
        return output[..., 0] * _POINTS, np.concatenate([chances, stock_out], axis=2)


@cache
def networks(count: int | None = None) -> Networks:
    """The first ``count`` of the shipped networks, or all."""
    with np.load(resource_path("ai", "networks.npz"), allow_pickle=False) as arrays:
        return Networks([arrays[name][:count] for name in arrays.files])
