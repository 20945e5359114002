"""Trains the networks of Hard and Expert by self-play, on one core. Needs a C++17 compiler.

OPENBLAS_NUM_THREADS=1 python tools/training/train.py --start resources/ai/networks.npz
"""

import argparse
import tempfile
import time
from pathlib import Path
from random import Random

import numpy as np
import weights
from fitting import Learner
from simulator import INPUTS, OUTPUTS, Simulator
from tables import training_table

from banakil_desktop.ai.players.inputs import Floats

NETWORKS = 3
ROUNDS_A_GENERATION = 400
STEPS_A_GENERATION, EXAMPLES_A_STEP, CONTRASTS_A_STEP = 100, 256, 128
WARM_UP = 10  # generations, while there are too few examples to learn much from


class Memory:
    """The latest examples. Old ones come from weaker play, so only the newer half is studied."""

    def __init__(self, *shape: int) -> None:
        self._rows = np.zeros(shape, np.float16)
        self.seen = 0

    def add(self, rows: Floats) -> None:
        self._rows[np.arange(self.seen, self.seen + len(rows)) % len(self._rows)] = rows
        self.seen += len(rows)

    def sample(self, count: int, random: np.random.Generator) -> Floats:
        ages = random.integers(1, min(len(self._rows), self.seen // 2) + 1, count)
        return self._rows[(self.seen - ages) % len(self._rows)].astype(np.float32)


def train(simulator: Simulator, args: argparse.Namespace) -> None:
    random, tables = np.random.default_rng(args.seed), Random(args.seed)
    start = weights.load(args.start) if args.start else weights.untrained(NETWORKS, random)
    learners = [Learner(each) for each in start]
    examples = Memory(4_000_000, INPUTS + OUTPUTS)
    contrasts = Memory(1_500_000, 2, INPUTS + OUTPUTS)
    for generation in range(1, args.generations + 1):
        player = learners[generation % len(learners)].average[None]
        setups = [training_table(tables) for _ in range(ROUNDS_A_GENERATION)]
        samples = simulator.play(player, setups, seed=int(random.integers(1, 2**62)), noise=1)
        examples.add(samples.examples)
        contrasts.add(samples.contrasts)
        rate = args.rate * min(1, generation / WARM_UP) * (1.05 - generation / args.generations)
        for learner in learners:
            for _ in range(STEPS_A_GENERATION):
                singles = examples.sample(EXAMPLES_A_STEP, random)
                learner.learn(singles, contrasts.sample(CONTRASTS_A_STEP, random), rate)
        if generation % 10 == 0 or generation == args.generations:
            weights.save(args.out, np.stack([learner.average for learner in learners]))
            counts = f"{examples.seen:,} examples, {contrasts.seen:,} contrasts"
            print(f"generation {generation}: {counts}, {time.process_time():.0f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the networks of Hard and Expert.")
    add = parser.add_argument
    add("--start", type=Path, help="weights to go on from (default: untrained ones)")
    add("--out", type=Path, default=weights.SHIPPED)
    add("--seed", type=int, default=1)
    add("--generations", type=int, default=400, help=f"of {ROUNDS_A_GENERATION} rounds")
    add("--rate", type=float, default=0.0004, help="the learning rate, which falls from this")
    args = parser.parse_args()
    args.out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as build_folder:
        train(Simulator(Path(build_folder)), args)


if __name__ == "__main__":
    main()
