"""Builds the C++ self-play simulator and calls it."""

import ctypes
import os
import subprocess
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

INPUTS, OUTPUTS = 141, 5
LAYERS = (INPUTS, 192, 48, OUTPUTS)
_MOST_EXAMPLES_A_ROUND = 80


class Style(IntEnum):
    LEARNER = 0
    MEDIUM = 1
    RACER = 2
    HOARDER = 3


class Harvest(NamedTuple):
    examples: Floats  # rows of inputs and targets
    contrasts: Floats  # pairs of such rows, for two ways to finish one turn
    leads: Floats  # of seat 0, by round


class Simulator:
    def __init__(self, build_folder: Path, optimise: bool = True) -> None:
        library = build_folder / "selfplay.so"
        flags = (
            ["-O3", "-march=native", "-fopenmp-simd", "-ftls-model=initial-exec"]
            if optimise
            else []
        )
        source = Path(__file__).with_name("selfplay.cpp")
        command = [os.environ.get("CXX", "c++"), "-std=c++17", "-shared", "-fPIC", *flags]
        subprocess.run([*command, "-fvisibility-inlines-hidden", source, "-o", library], check=True)
        self._library = ctypes.CDLL(str(library))

    def play(self, weights: Floats, setups: NDArray[np.int32], seed: int, noise: float) -> Harvest:
        """Plays a round for each setup."""
        room = len(setups) * _MOST_EXAMPLES_A_ROUND
        examples = np.empty((room, INPUTS + OUTPUTS), np.float32)
        contrasts = np.empty((room, 2, INPUTS + OUTPUTS), np.float32)
        counts = np.array([room, room], np.int32)
        leads = np.empty(len(setups), np.float32)
        self._library.play_rounds(
            weights.ctypes,
            setups.ctypes,
            len(setups),
            ctypes.c_uint64(seed),
            ctypes.c_float(noise),
            *(array.ctypes for array in (examples, contrasts, counts, leads)),
        )
        return Harvest(examples[: counts[0]], contrasts[: counts[1]], leads)

    def describe(self, position: list[int]) -> Floats:
        inputs = np.empty(INPUTS, np.float32)
        self._library.describe_position(np.array(position, np.int32).ctypes, inputs.ctypes)
        return inputs
