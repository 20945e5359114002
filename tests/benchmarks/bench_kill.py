"""Kills the real game at random moments, and checks that no settled move is ever lost.

python tests/benchmarks/bench_kill.py [KILLS]
"""

import random
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from support.killing import kill_repeatedly

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        kills = int(sys.argv[1]) if len(sys.argv) > 1 else 200
        for name, count in kill_repeatedly(Path(home), kills, random.Random(1)).items():
            print(f"{name}: {count}")
    print("It reopened with every settled move each time.")
