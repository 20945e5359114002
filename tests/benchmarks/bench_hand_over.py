"""A second launch, to its exit, against a first, to a drawn table. Needs Linux and Xvfb.

python tests/benchmarks/bench_hand_over.py
"""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from bench_launch import DRAWN_COLOURS, LAUNCHES, prepare_home

import banakil_desktop
from support.virtual_screen import virtual_screen

COMMAND = [sys.executable, "-m", "banakil_desktop"]


def two_launches(sample):
    started = time.perf_counter()
    with subprocess.Popen(COMMAND) as game:
        try:
            while len(set(sample())) < DRAWN_COLOURS:
                assert game.poll() is None
                time.sleep(0.003)
            first = time.perf_counter() - started
            time.sleep(1)
            started = time.perf_counter()
            subprocess.run(COMMAND, check=True)
            second = time.perf_counter() - started
        finally:
            game.kill()
    while len(set(sample())) > 2:
        time.sleep(0.05)
    return first, second


def main():
    compileall.compile_dir(Path(banakil_desktop.__file__).parent, quiet=1)  # as any install has
    with tempfile.TemporaryDirectory() as folder, virtual_screen(1920, 1080) as sample:
        os.environ |= {"HOME": folder, "BANAKIL_HOME": f"{folder}/banakil"}
        prepare_home(Path(folder, "banakil"))
        runs = [two_launches(sample) for _ in range(LAUNCHES + 1)][1:]
    first, second = map(statistics.median, zip(*runs, strict=True))
    print(f"first {first:.3f} s, second {second:.3f} s, ratio {second / first:.2f}")


if __name__ == "__main__":
    main()
