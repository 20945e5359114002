"""Trains the networks of Hard and Expert by self-play. Needs a C++17 compiler.

OPENBLAS_NUM_THREADS=1 python tools/training/train.py --seed 1 --generations 1000
"""

import argparse
import tempfile
import time
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import numpy as np
from learner import Learner
from numpy.typing import NDArray
from simulator import INPUTS, LAYERS, OUTPUTS, Floats, Harvest, Simulator, Style

WEIGHTS = Path(__file__).parents[2] / "resources" / "ai" / "networks.npz"
NETWORKS = 3
BATCHES_OF_ROUNDS, ROUNDS_A_BATCH = 2, 400
STEPS_A_GENERATION, EXAMPLES_A_STEP, CONTRASTS_A_STEP = 100, 256, 192

# Players, partnership, Modern; and the share of rounds played so.
TABLES = {
    (2, 0, 0): 0.48,
    (4, 1, 0): 0.27,
    (4, 1, 1): 0.10,
    (2, 0, 1): 0.03,
    (3, 0, 0): 0.06,
    (4, 0, 0): 0.04,
    (3, 0, 1): 0.01,
    (4, 0, 1): 0.01,
}
OPPONENTS = {Style.LEARNER: 0.46, Style.MEDIUM: 0.38, Style.RACER: 0.08, Style.HOARDER: 0.08}
PARTNERS = {Style.LEARNER: 0.88, Style.MEDIUM: 0.06, Style.RACER: 0.04, Style.HOARDER: 0.02}


def mixed_setups(random: np.random.Generator) -> NDArray[np.int32]:
    tables = random.choice(np.array(list(TABLES)), ROUNDS_A_BATCH, p=list(TABLES.values()))
    opponent = random.choice(list(OPPONENTS), ROUNDS_A_BATCH, p=list(OPPONENTS.values()))
    partner = random.choice(list(PARTNERS), ROUNDS_A_BATCH, p=list(PARTNERS.values()))
    across = np.where(tables[:, 1], partner, opponent)
    learner = np.full(ROUNDS_A_BATCH, Style.LEARNER)
    return np.column_stack([tables, learner, opponent, across, opponent]).astype(np.int32)


def progress(simulator: Simulator, weights: Floats, rounds: int = 2000) -> str:
    """The lead over the simulator's Medium, on the same deals each time."""
    reports = []
    for name, table in {"two players": (2, 0, 0), "partners": (4, 1, 0)}.items():
        setups = np.array([[*table, *[Style.LEARNER, Style.MEDIUM] * 2]] * rounds, np.int32)
        leads = simulator.play(weights, setups, seed=0, noise=0).leads
        reports.append(f"{name} {leads.mean():+.1f} ± {leads.std() / rounds**0.5:.1f}")
    return ", ".join(reports)


def save(path: Path, learners: list[Learner]) -> None:
    """One array a layer, indexed by network, input (the bias last) and output."""
    layers = zip(*(learner.layers() for learner in learners), strict=True)
    np.savez(path, *(np.stack(layer) for layer in layers))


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


def train(simulator: Simulator, seed: int, generations: int, path: Path) -> None:
    random = np.random.default_rng(seed)
    learners = [Learner(LAYERS, random) for _ in range(NETWORKS)]
    examples = Memory(8_000_000, INPUTS + OUTPUTS)
    contrasts = Memory(4_000_000, 2, INPUTS + OUTPUTS)
    with ThreadPoolExecutor(BATCHES_OF_ROUNDS) as pool:

        def start_games(generation: int) -> list[Future[Harvest]]:
            return [
                pool.submit(
                    simulator.play,
                    learners[(generation + batch) % NETWORKS].average.copy(),
                    mixed_setups(random),
                    seed=int(random.integers(1, 2**62)),
                    noise=1,
                )
                for batch in range(BATCHES_OF_ROUNDS)
            ]

        games = start_games(0)
        for generation in range(1, generations + 1):
            # The next games are played while the networks study these.
            played, games = games, start_games(generation)
            for game in played:
                examples.add(game.result().examples)
                contrasts.add(game.result().contrasts)
            rate = 0.002 / (1 + generation / 30) ** 0.5 * (1.05 - generation / generations)
            for learner in learners:
                for _ in range(STEPS_A_GENERATION):
                    singles = examples.sample(EXAMPLES_A_STEP, random)
                    learner.learn(singles, contrasts.sample(CONTRASTS_A_STEP, random), rate)
            if generation % 10 == 0 or generation == generations:
                save(path, learners)
                report = f"generation {generation}: {examples.seen:,} examples"
                report += f", {contrasts.seen:,} contrasts, {time.process_time():.0f} s"
                if generation % 200 == 0:
                    report += f"; lead with {progress(simulator, learners[0].average)}"
                print(report, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the networks of Hard and Expert.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--generations", type=int, default=1000)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    args = parser.parse_args()
    args.out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as build_folder:
        train(Simulator(Path(build_folder)), args.seed, args.generations, args.out)


if __name__ == "__main__":
    main()
