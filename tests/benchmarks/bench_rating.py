"""Whether 20 matches put each level at its own rating, within the interval that is shown.

python tests/benchmarks/bench_rating.py            300 careers a cell, from measured rounds
python tests/benchmarks/bench_rating.py --play two one career a level, really played
"""

import argparse
import os
import random
import sys
from dataclasses import replace
from pathlib import Path
from statistics import fmean

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from banakil_desktop.ai import make_player
from banakil_desktop.ai.players.arena import play_turn
from banakil_desktop.engine import Match, Rules
from banakil_desktop.engine.seats import HUMAN, LEVELS
from banakil_desktop.storage.anchors import TABLES, level_ratings
from banakil_desktop.storage.rating import rating_history
from banakil_desktop.storage.saved_match import SavedMatch
from banakil_desktop.storage.summary import Summary
from support.matches import seats
from support.summaries import resampled_match

MATCHES, SHORT_TARGET = 20, 60


def resampled(careers, rng):
    kinds = {table: ([table], None) for table in TABLES}
    kinds |= {"mixed": (list(TABLES), None), "two, short": (["two"], SHORT_TARGET)}
    print("in the interval; mean rating ± mean half-width", level_ratings())
    for name, (tables, target) in kinds.items():
        cells = []
        for level, own in level_ratings().items():
            ratings = [
                rating_history(
                    resampled_match(level, rng.choice(tables), rng, day, target)
                    for day in range(MATCHES)
                )[-1]
                for _ in range(careers)
            ]
            inside = fmean(each.interval[0] <= own <= each.interval[1] for each in ratings)
            reach = fmean(each.interval[1] - each.value for each in ratings)
            cells.append(f"{inside:.0%}; {fmean(r.value for r in ratings):.0f} ± {reach:.0f}")
        print("|", " | ".join([name, *cells]), "|", flush=True)


def played_match(level, rules, rng):
    """Every other seat has a level drawn at random."""
    others = rng.choices(LEVELS, k=rules.players - 1)
    match = Match.new(rules, seats(HUMAN, *others), rng.randrange(10**9))
    players = [make_player(each, match.seed) for each in (level, *others)]
    while match.winner is None:
        if match.round.ending:
            match = match.next_round()
        match = play_turn(match, players[match.position.turn])
    return Summary.of(SavedMatch.new(match))


def played(table, target, rng):
    rules = Rules.traditional(*TABLES[table])
    rules = replace(rules, target=target or rules.target)
    for level, own in level_ratings().items():
        last = rating_history([played_match(level, rules, rng) for _ in range(MATCHES)])[-1]
        low, high = last.interval
        print(f"{table}, {level} ({own}): {last.value:.0f}, {low:.0f} to {high:.0f}", flush=True)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--careers", type=int, default=300)
    parser.add_argument("--play", choices=TABLES)
    parser.add_argument("--target", type=int)
    options, rng = parser.parse_args(), random.Random(1)
    if options.play:
        played(options.play, options.target, rng)
    else:
        resampled(options.careers, rng)


if __name__ == "__main__":
    main()
