"""Plants one fault at a time in a copy of the training simulator, to see that its tests notice.

python tests/benchmarks/bench_simulator_faults.py
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
FAULTS = {
    "an out bonus of -200": ("game.h", "cards + rules->out_bonus", "cards - 200"),
    "every take forbidden": ("game.h", "idle >= 4 * players", "true"),
    "no forced draw": ("game.h", "idle >= 4 * players", "false"),
    "no meld costs 19": ("game.h", "score = -20", "score = -19"),
    "halves round down": ("game.h", "std::ceil", "std::floor"),
    "a Damoon never doubles": ("game.h", "unopposed ? 2 : 1", "unopposed ? 1 : 1"),
    "the top card may go back": ("game.h", "taken == 1 && !rules->throw_back", "false"),
    "a displaced Two moves freely": ("meld_ways.h", "!(mask & meld.two)", "false"),
    "Twos never go in sets": ("meld_ways.h", "2 && rules.two_in_sets", "2 && false"),
    "no meld of one's own first": ("laying.h", "if (game.melded(game.turn) ||", "if (true ||"),
    "an input's scale": ("hand_inputs.h", "gains(3) * 5", "gains(3) * 4"),
}


def is_noticed(name, old, new):
    with tempfile.TemporaryDirectory() as folder:
        for part in ("tools/training", "resources/ai"):
            shutil.copytree(ROOT / part, Path(folder, part))
        source = Path(folder, "tools/training", name)
        text = source.read_text(encoding="utf-8")
        assert old in text, f"{name} no longer holds {old!r}"
        source.write_text(text.replace(old, new), encoding="utf-8")
        command = [sys.executable, "-m", "pytest", "-xq", "tests/training/test_simulator.py"]
        paths = f"pythonpath=tests {source.parent.as_posix()}"
        run = subprocess.run([*command, "-o", paths], cwd=ROOT, capture_output=True, check=False)
        return b"FAILED" in run.stdout  # An error, as from the compiler, proves nothing.


if __name__ == "__main__":
    for fault, change in FAULTS.items():
        print(f"{fault}: {'noticed' if is_noticed(*change) else 'MISSED'}", flush=True)
