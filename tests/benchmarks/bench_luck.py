"""Whether luck averages zero whoever plays, and how much of a round's lead it explains.

python tests/benchmarks/bench_luck.py [ROUNDS] [TABLE:LEVEL:LEVEL ...]

The first level plays seat 0's side. The mean luck passes if it is within three standard errors of
zero. Between equals, the lead less its luck must keep at most 0.7 of the lead's standard deviation.
"""

import os
import sys
import time
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
import numpy as np

from banakil_desktop.ai.analysis.luck import round_luck
from banakil_desktop.engine.rules import Rules
from banakil_desktop.engine.scoring import lead

sys.path.insert(0, str(Path(__file__).parents[1]))
from support.computer import finish_round, new_match

FIRST_SEED, MOST_LEFT = 970_000, 0.7
TABLES = {
    "two": Rules.traditional(2),
    "three": Rules.traditional(3),
    "four": Rules.traditional(4),
    "partners": Rules.traditional(4, partnership=True),
    "modern": Rules.modern(),
    "simple": Rules.simple(2),
}
PAIRS = ("medium:medium", "hard:hard", "expert:expert", "hard:easy")
USUAL = [f"{table}:{pair}" for table in ("two", "partners") for pair in PAIRS]


def measured(rules, first, second, seed):
    levels = [second if rules.side_of(seat) else first for seat in range(rules.players)]
    played = finish_round(new_match(rules, levels, seed)).round
    started = time.process_time()
    luck = round_luck(played)[0]
    return lead(played.points, 0), luck, time.process_time() - started


def mean_text(values):
    return f"{values.mean():+.1f} +/- {values.std(ddof=1) / len(values) ** 0.5:.1f}"


def report(contest, rounds):
    table, first, second = contest.split(":")
    start = FIRST_SEED + 10_000 * (USUAL.index(contest) if contest in USUAL else len(USUAL))
    rows = [measured(TABLES[table], first, second, start + n) for n in range(rounds)]
    leads, luck, seconds = np.transpose(rows)
    play = leads - luck
    resampled = np.random.default_rng(0).integers(rounds, size=(1000, rounds))
    error = (play[resampled].std(axis=1) / leads[resampled].std(axis=1)).std()
    left = play.std() / leads.std()
    print(
        f"{contest}: lead {mean_text(leads)}, luck {mean_text(luck)}, play {mean_text(play)};"
        f" spread {leads.std():.0f} to {play.std():.0f}, or {left:.2f} +/- {error:.2f};"
        f" {seconds.mean():.2f} s a round, at most {seconds.max():.2f}",
        flush=True,
    )
    is_fair = abs(luck.mean()) <= 3 * luck.std(ddof=1) / rounds**0.5
    return is_fair and (first != second or left <= MOST_LEFT)


if __name__ == "__main__":
    rounds, *contests = sys.argv[1:] or ["100"]
    passed = [report(contest, int(rounds)) for contest in contests or USUAL]
    sys.exit(not all(passed))
