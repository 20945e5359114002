"""Plays each level against the next at every table, and writes the rating's anchors.

python tools/measure_levels.py [--rounds 1000] [--seed 1] [--cores N]

It prints the ladder. The rounds themselves go to tests/data/measured_rounds.json, for
bench_rating.py to draw from.
"""

import argparse
import json
import os
import statistics
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from pathlib import Path

from banakil_desktop.ai import make_player
from banakil_desktop.ai.players.arena import play_turn
from banakil_desktop.engine import Match, Rules
from banakil_desktop.engine.scoring import lead, plain_number
from banakil_desktop.engine.seats import LEVELS, Seat
from banakil_desktop.storage.anchors import ANCHORS_FILE, TABLES

ROUNDS_FILE = Path(__file__).resolve().parent.parent / "tests/data/measured_rounds.json"

Points = Sequence[float]


def play_deal(rules: Rules, lower: str, higher: str, seed: int) -> list[Points]:
    """One deal with the higher level on each side in turn. Its points come first."""
    rounds: list[Points] = []
    for side in range(rules.sides):
        levels = [higher if rules.side_of(at) == side else lower for at in range(rules.players)]
        match = Match.new(rules, [Seat(level, level) for level in levels], seed)
        players = [make_player(level, seed) for level in levels]
        while not match.round.ending:
            match = play_turn(match, players[match.position.turn])
        rounds.append([plain_number(each) for each in match.totals[side:] + match.totals[:side]])
    return rounds


def with_error(leads: Sequence[float], sides: int) -> str:
    """The standard error is over deals, since the rounds of one deal share their luck."""
    deals = [statistics.fmean(leads[at : at + sides]) for at in range(0, len(leads), sides)]
    return f"{statistics.fmean(deals):+.1f} +/- {statistics.stdev(deals) / len(deals) ** 0.5:.1f}"


def write(path: Path, tables: dict[str, object]) -> None:
    lines = (f' "{name}": {json.dumps(content)}' for name, content in tables.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000, help="for each step at each table")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cores", type=int)
    options = parser.parse_args()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    anchors: dict[str, object] = {}
    measured: dict[str, object] = {}
    with ProcessPoolExecutor(options.cores) as pool:
        for name, table in TABLES.items():
            rules = Rules.traditional(*table)
            seeds = [options.seed * 10**6 + n for n in range(options.rounds // rules.sides)]
            steps = []
            for lower, higher in pairwise(LEVELS):
                deals = pool.map(partial(play_deal, rules, lower, higher), seeds)
                steps.append([points for deal in deals for points in deal])
            leads = [[lead(points, 0) for points in step] for step in steps]
            anchors[name] = {
                "steps": [round(statistics.fmean(each), 1) for each in leads],
                "spread": round(statistics.fmean(map(statistics.variance, leads)) ** 0.5, 1),
            }
            measured[name] = steps
            print(name, *(with_error(each, rules.sides) for each in leads), sep=" | ", flush=True)
    write(ANCHORS_FILE, anchors)
    write(ROUNDS_FILE, measured)


if __name__ == "__main__":
    main()
