"""Reads and writes networks as the simulator takes them: a flat row of numbers each."""

from itertools import pairwise
from pathlib import Path

import numpy as np
from simulator import LAYERS

from banakil_desktop.ai.players.inputs import INPUT_NAMES, Floats
from banakil_desktop.ai.players.network import read_weights

SHIPPED = Path(__file__).parents[2] / "resources" / "ai" / "networks.npz"
_SHAPES = [(inputs + 1, outputs) for inputs, outputs in pairwise(LAYERS)]
_ENDS = np.cumsum([rows * columns for rows, columns in _SHAPES])


def layers_of(flat: Floats) -> list[Floats]:
    """Each layer of one network as a view of ``flat``, with its biases as the last row."""
    parts = np.split(flat, _ENDS[:-1])
    return [part.reshape(shape) for part, shape in zip(parts, _SHAPES, strict=True)]


def untrained(count: int, random: np.random.Generator) -> Floats:
    weights = np.zeros((count, _ENDS[-1]), np.float32)
    for layers in map(layers_of, weights):
        for layer in layers:
            layer[:-1] = random.normal(0, len(layer) ** -0.5, layer[:-1].shape)
        layers[-1] *= 0.1
    return weights


def load(path: Path) -> Floats:
    """Inputs are matched by name. One that the file lacks starts with no influence."""
    names, (first, *rest) = read_weights(path)
    matched = np.zeros((len(first), *_SHAPES[0]), np.float32)
    matched[:, -1] = first[:, -1]
    for row, name in enumerate(INPUT_NAMES):
        if name in names:
            matched[:, row] = first[:, names.index(name)]
    return np.hstack([layer.reshape(len(first), -1) for layer in (matched, *rest)])


def save(path: Path, weights: Floats) -> None:
    """One array a layer, indexed by network, input (the bias last) and output."""
    layers = zip(*map(layers_of, weights), strict=True)
    np.savez(path, *map(np.stack, layers), inputs=np.array(INPUT_NAMES))
