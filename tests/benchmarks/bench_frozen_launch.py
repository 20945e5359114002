"""Compares a packaged game's launch with this environment's: bench_frozen_launch.py PROGRAM

A launch here is start, draw a four-player table, and exit. The two take turns, so that a busy
machine slows both alike.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

LAUNCHES = 15
MATCH = Path(__file__).parents[1] / "data" / "samples" / "opening.banakil"


def launch(command, folder):
    environment = {**os.environ, "BANAKIL_HOME": folder, "QT_QPA_PLATFORM": "offscreen"}
    started, used = time.perf_counter(), sum(os.times()[2:4])
    subprocess.run(
        [*command, "--screenshot", f"{folder}/a.png", MATCH], env=environment, check=True
    )
    return time.perf_counter() - started, sum(os.times()[2:4]) - used


def main(program):
    commands = {"packaged": [program], "from source": [sys.executable, "-m", "banakil_desktop"]}
    with tempfile.TemporaryDirectory() as folder:
        rounds = [[launch(each, folder) for each in commands.values()] for _ in range(LAUNCHES + 1)]
    for name, times in zip(commands, zip(*rounds[1:], strict=True), strict=True):
        elapsed, processor = map(statistics.median, zip(*times, strict=True))
        print(f"{name}: {elapsed:.2f} s, of which {processor:.2f} s on the processor (medians)")


if __name__ == "__main__":
    main(sys.argv[1])
