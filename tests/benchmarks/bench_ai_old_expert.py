"""Plays this Expert against release 1.0's, each deal from both sides.

python tests/benchmarks/bench_ai_old_expert.py CHECKOUT_OF_1_0 [DEALS] [TABLE...]

The old Expert runs in a process of its own, which follows the same match with its own engine.
"""

import json
import os
import statistics
import subprocess
import sys

from banakil_desktop.ai import make_player
from banakil_desktop.engine import Match, parse_move
from banakil_desktop.engine.rules import Rules

FIRST_SEED = 600_000
TABLES = {  # The options' defaults are Simple rules, in both releases.
    "two": Rules(players=2, partnership=False, target=150),
    "partners": Rules(players=4, partnership=True, target=303),
    "modern": Rules.modern(),
}


def deal(table, seed):
    rules = TABLES[table]
    seats = [{"name": str(seat), "player": "expert"} for seat in range(rules.players)]
    return Match.new(rules, seats, seed=seed)


def plan(match):
    return [str(move) for move in make_player("expert", 0).plan(match.view())]


def serve():
    for line in sys.stdin:
        table, seed, moves = json.loads(line)
        match = deal(table, seed)
        for move in moves:
            match = match.play(parse_move(move))
        print(json.dumps(plan(match)), flush=True)


def lead_of_new(old, table, seed, side):
    match = deal(table, seed)
    while not match.round.ending:
        if match.position.turn % 2 == side:
            moves = plan(match)
        else:
            so_far = [str(move) for move in match.round.moves]
            print(json.dumps([table, seed, so_far]), file=old.stdin, flush=True)
            moves = json.loads(old.stdout.readline())
        for move in moves:
            match = match.play(parse_move(move))
    return match.totals[side] - match.totals[1 - side]


def main(checkout, deals=100, *tables):
    command, environment = [sys.executable, __file__], os.environ | {"PYTHONPATH": checkout}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment, **pipes) as old:
        for table in tables or TABLES:
            leads = [
                statistics.fmean(lead_of_new(old, table, seed, side) for side in (0, 1))
                for seed in range(FIRST_SEED, FIRST_SEED + int(deals))
            ]
            error = statistics.stdev(leads) / len(leads) ** 0.5
            print(f"{table}: {statistics.fmean(leads):+.1f} ± {error:.1f}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else serve()
