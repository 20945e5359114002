"""A second launch, to its exit, against a first, to a drawn table. Needs Linux and Xvfb.

python tests/benchmarks/bench_hand_over.py [LAUNCHES]
"""

import statistics
import subprocess
import sys
import time

from bench_launch import GAME, LAUNCHES, bench, launched, match_to_resume, median_ratio, new_user


def two_launches(user, sample):
    with launched(GAME, user, sample) as (_, first):
        time.sleep(1)
        started = time.perf_counter()
        subprocess.run(GAME, env=user, check=True)
        return first, time.perf_counter() - started


def main(launches):
    with bench() as (folder, sample):
        user = new_user(folder, match_to_resume())
        two_launches(user, sample)  # to fill its caches
        first, second = zip(*(two_launches(user, sample) for _ in range(launches)), strict=True)
    print(f"first {statistics.median(first):.3f} s, second {statistics.median(second):.3f} s")
    print(f"the second takes {median_ratio(second, first):.2f} of the time")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else LAUNCHES)
