"""Measures one network in the simulator, which is about a hundred times quicker than the arena.

python tools/training/measure.py WEIGHTS [--against WEIGHTS] [--deals N]
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
import weights
from simulator import MEDIUM, Contestant, Setup, Simulator

from banakil_desktop.ai.players.inputs import Floats
from banakil_desktop.engine.rules import Rules

TABLES = {
    "Traditional, two players": Rules.traditional(2),
    "Traditional, partners": Rules.traditional(4, partnership=True),
    "Simple, two players": Rules.simple(2),
    "Simple, partners": Rules.simple(4, partnership=True),
    "Modern": Rules.modern(),
}


def leads(
    simulator: Simulator,
    networks: Floats,
    rules: Rules,
    pair: tuple[Contestant, Contestant],
    deals: int,
    seed: int = 0,
) -> Floats:
    """The first contestant's lead in each deal, played from both of two sides."""
    first, second = (
        simulator.play(networks, [Setup(rules, seats * 2)] * deals, seed, noise=0).leads
        for seats in (pair, pair[::-1])
    )
    return (first - second) / 2


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the first network of a file of weights.")
    parser.add_argument("weights", type=Path)
    parser.add_argument("--against", type=Path, help="other weights (default: Medium)")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    networks = np.stack([weights.load(path)[0] for path in (args.weights, args.against) if path])
    pair = Contestant(0), Contestant(1) if args.against else MEDIUM
    with tempfile.TemporaryDirectory() as build_folder:
        simulator = Simulator(Path(build_folder))
        for name, rules in TABLES.items():
            each = leads(simulator, networks, rules, pair, args.deals, args.seed)
            print(f"{name}: {each.mean():+.1f} +/- {each.std() / args.deals**0.5:.1f}", flush=True)


if __name__ == "__main__":
    main()
