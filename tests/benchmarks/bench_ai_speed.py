"""Processor time a turn on huge hands and long piles with cold caches, and the peak memory.

python tests/benchmarks/bench_ai_speed.py [POSITIONS]
"""

import random
import resource
import sys
import time
from pathlib import Path

from banakil_desktop.ai import make_player
from banakil_desktop.ai.players.arena import play_turn
from banakil_desktop.engine.cards import PACK, format_cards
from banakil_desktop.engine.rules import Rules

sys.path.insert(0, str(Path(__file__).parents[1]))
from support.matches import position

TABLES = (Rules.traditional(2), Rules.traditional(4, partnership=True), Rules.modern())


def huge_turn(rng, rules):
    """48 cards in hand and 20 on the pile. Few wilds, or the turn would simply go out."""
    wilds = rng.sample([card for card in PACK if card.is_wild], rng.randint(0, 4))
    cards = wilds + rng.sample([card for card in PACK if not card.is_wild], 96)
    others = [format_cards(cards[68 + 4 * seat :][:4]) for seat in range(rules.players - 1)]
    options = rules.to_dict() | {"players": None, "phase": "draw"}
    pile, stock = format_cards(cards[48:68]), format_cards(cards[80:])
    return position(format_cards(cards[:48]), *others, pile=pile, stock=stock, **options)


def empty_the_caches():
    for name, module in list(sys.modules.items()):
        if name.startswith(("banakil_desktop.ai.solver", "banakil_desktop.engine")):
            for each in vars(module).values():
                getattr(each, "cache_clear", int)()


def main(positions):
    for level in ("hard", "expert"):
        play_turn(huge_turn(random.Random(0), TABLES[0]), make_player(level))  # loads the networks
        rng, times = random.Random(1), []
        for number in range(positions):
            match = huge_turn(rng, TABLES[number % len(TABLES)])
            empty_the_caches()
            started = time.process_time()
            play_turn(match, make_player(level, 1))
            times.append(1000 * (time.process_time() - started))
        times.sort()
        usual, most = times[int(0.95 * positions)], times[-1]
        print(f"{level}: median {times[positions // 2]:.0f} ms, 95% {usual:.0f}, most {most:.0f}")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 60)
