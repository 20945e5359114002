"""Times Arrange on 48-card hands, and checks the solver against exhaustive search.

python tests/benchmarks/bench_ai_solver.py [POSITIONS]
"""

import random
import sys
import time
from pathlib import Path

from banakil_desktop.engine.cards import PACK
from banakil_desktop.engine.rules import PRESETS, Rules

sys.path.insert(0, str(Path(__file__).parents[1]))


def main(positions):
    started = time.process_time()
    from banakil_desktop.ai.solver import cover, shapes
    from banakil_desktop.ai.solver import laying as solver

    print(f"import: {1000 * (time.process_time() - started):.0f} ms")
    rng = random.Random(1)
    for name in PRESETS:
        rules, times = Rules.named(name), []
        for _ in range(200):
            for cached in (cover._covers, cover._offers, cover._score, shapes.new_shapes):
                cached.cache_clear()
            hand = rng.sample(PACK, 48)
            started = time.process_time()
            solver.best_laying(tuple(hand), (), 0, rules)
            times.append(1000 * (time.process_time() - started))
        times.sort()
        print(f"48 cards, {name}, cold: median {times[100]:.0f} ms, most {times[-1]:.0f} ms")

    from support.solving import check_solver, tangled_round, wild_runs_round

    for deal in (tangled_round, wild_runs_round):
        for _ in range(positions):
            check_solver(deal(rng, most_cards=7))
        print(f"{positions} positions from {deal.__name__} agree with exhaustive search")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
