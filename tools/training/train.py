"""Trains the networks of Hard and Expert by self-play. Needs a C++17 compiler.

OPENBLAS_NUM_THREADS=1 python tools/training/train.py --seed 1 --generations 300
"""

import argparse
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from learner import Learner
from numpy.typing import NDArray
from simulator import INPUTS, LAYERS, OUTPUTS, Floats, Simulator, Style

EXPERT_NETWORKS = 3
HARD_LAYERS = (INPUTS, 8, OUTPUTS)
BATCHES_OF_ROUNDS, ROUNDS_A_BATCH = 2, 750
MEMORY, EXAMPLES_A_STEP, STEPS_A_GENERATION = 4_000_000, 512, 250

# Players, partnership, Modern; and the share of rounds played so.
TABLES = {
    (2, 0, 0): 0.44,
    (4, 1, 0): 0.30,
    (4, 1, 1): 0.11,
    (2, 0, 1): 0.03,
    (3, 0, 0): 0.06,
    (4, 0, 0): 0.04,
    (3, 0, 1): 0.01,
    (4, 0, 1): 0.01,
}
OPPONENTS = {Style.LEARNER: 0.54, Style.MEDIUM: 0.30, Style.RACER: 0.08, Style.HOARDER: 0.08}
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
        _, leads = simulator.play(weights, setups, seed=0, noise=0)
        reports.append(f"{name} {leads.mean():+.1f} ± {leads.std() / rounds**0.5:.1f}")
    return ", ".join(reports)


def save(path: Path, learners: list[Learner]) -> None:
    """One array a layer, indexed by network, input (the bias last) and output."""
    layers = zip(*(learner.layers() for learner in learners), strict=True)
    np.savez(path, *(np.stack(layer) for layer in layers))


def train(simulator: Simulator, seed: int, generations: int, folder: Path) -> None:
    random = np.random.default_rng(seed)
    experts = [Learner(LAYERS, random) for _ in range(EXPERT_NETWORKS)]
    hard = Learner(HARD_LAYERS, random)
    memory = np.zeros((MEMORY, INPUTS + OUTPUTS), np.float32)
    seen = 0

    def study(learner: Learner, rows: NDArray[np.int64], rate: float) -> None:
        for step in rows:
            learner.learn(memory[step], rate)

    with ThreadPoolExecutor(BATCHES_OF_ROUNDS) as pool:
        for generation in range(1, generations + 1):
            games = [
                pool.submit(
                    simulator.play,
                    experts[(generation + batch) % EXPERT_NETWORKS].average,
                    mixed_setups(random),
                    seed=int(random.integers(1, 2**62)),
                    noise=1,
                )
                for batch in range(BATCHES_OF_ROUNDS)
            ]
            examples = np.concatenate([game.result()[0] for game in games])
            memory[np.arange(seen, seen + len(examples)) % MEMORY] = examples
            seen += len(examples)
            # Old examples come from weaker play, so only the latest third is studied.
            recent = min(MEMORY, max(len(examples), seen // 3))
            rate = 0.002 / (1 + generation / 30) ** 0.5
            for learner in [*experts, hard]:
                ages = random.integers(1, recent + 1, (STEPS_A_GENERATION, EXAMPLES_A_STEP))
                study(learner, (seen - ages) % MEMORY, rate)
            if generation % 50 == 0 or generation in {5, generations}:
                save(folder / "expert.npz", experts)
                save(folder / "hard.npz", [hard])
                print(
                    f"generation {generation}, {seen:,} examples, {time.process_time():.0f} s:",
                    progress(simulator, experts[0].average),
                    flush=True,
                )


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the networks of Hard and Expert.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--generations", type=int, default=300)
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[2] / "resources" / "ai")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as build_folder:
        train(Simulator(Path(build_folder)), args.seed, args.generations, args.out)


if __name__ == "__main__":
    main()
