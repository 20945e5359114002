"""Times Arrange on 48-card hands, and checks the solver against exhaustive search.

python tests/benchmarks/bench_ai_solver.py [POSITIONS]
"""

import random
import sys
import time
from dataclasses import replace
from pathlib import Path

from banakil_desktop.engine.cards import PACK
from banakil_desktop.engine.rules import Rules

sys.path.insert(0, str(Path(__file__).parents[1]))


def main(positions):
    started = time.process_time()
    from banakil_desktop.ai.solver import cover, shapes
    from banakil_desktop.ai.solver import laying as solver

    print(f"import: {1000 * (time.process_time() - started):.0f} ms")
    rng = random.Random(1)
    for wilds in ("one", "one_each"):
        rules, times = replace(Rules.simple(), wilds=wilds), []
        for _ in range(200):
            for cached in (cover._covers, cover._offers, cover._score, shapes.new_shapes):
                cached.cache_clear()
            hand = rng.sample(PACK, 48)
            started = time.process_time()
            solver.best_melds(hand, rules)
            times.append(1000 * (time.process_time() - started))
        times.sort()
        print(f"48 cards, wilds={wilds}, cold: median {times[100]:.0f} ms, most {times[-1]:.0f} ms")

    from support.solving import check_solver, tangled_round

    for _ in range(positions):
        check_solver(tangled_round(rng))
    print(f"{positions} positions agree with exhaustive search")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3000)
