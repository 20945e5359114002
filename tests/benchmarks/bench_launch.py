"""Launch to a drawn table, resident memory and idle CPU, beside KPat. Needs Linux and Xvfb.

dbus-run-session python tests/benchmarks/bench_launch.py    (KPat needs a session bus)
"""

import compileall
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import banakil_desktop
from banakil_desktop.engine import Match
from banakil_desktop.engine.rules import Rules
from banakil_desktop.storage.library import Library
from banakil_desktop.storage.saved_match import SavedMatch
from banakil_desktop.storage.settings import Settings, SettingsFile
from support.matches import seats
from support.virtual_screen import process_tree, resident_mib, virtual_screen

LAUNCHES = 9
DRAWN_COLOURS = 40  # more than an empty window has
IDLE_SECONDS = 10
# The least that any PySide6 game could do, as a floor.
BARE_PROGRAM = """
from PySide6.QtCore import Qt
from PySide6.QtGui import QGradient
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView
app, scene = QApplication([]), QGraphicsScene()
scene.addRect(0, 0, 1300, 700, Qt.PenStyle.NoPen, QGradient(QGradient.Preset.RainyAshville))
scene.addText("Banakil")
view = QGraphicsView(scene)
view.resize(1366, 768)
view.show()
app.exec()
"""


def prepare_home(home):
    """A match against three Hard players, with the person to move."""
    table = seats("human", "hard", "hard", "hard")
    matches = (Match.new(Rules.simple(4, True), table, seed=seed) for seed in range(99))
    saved = SavedMatch.new(next(match for match in matches if match.position.turn == 0))
    Library(home).save(saved)
    SettingsFile(home).save(Settings(last_match=saved.id))


def activity(pids):
    """Nanoseconds on a processor, and times woken, over every thread."""
    tasks = [path for pid in pids for path in Path(f"/proc/{pid}/task").glob("*/schedstat")]
    rows = [list(map(int, path.read_text().split())) for path in tasks]
    return sum(row[0] for row in rows), sum(row[2] for row in rows)


def launch(command, sample, idle=False):
    started = time.perf_counter()
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as program:
        try:
            while len(set(sample())) < DRAWN_COLOURS:
                if time.perf_counter() - started > 60:
                    raise TimeoutError(command)
                time.sleep(0.003)
            seconds = time.perf_counter() - started
            time.sleep(2)
            pids = process_tree(program.pid)
            figures = seconds, resident_mib(program.pid), sum(map(resident_mib, pids))
            if idle:
                time.sleep(3)
                before = activity(pids)
                time.sleep(IDLE_SECONDS)
                used, woken = (now - then for now, then in zip(activity(pids), before, strict=True))
                print(f"idle for {IDLE_SECONDS} s: {used / 1e6:.1f} ms of CPU, {woken} wake-ups")
        finally:
            program.terminate()
    while len(set(sample())) > 2:
        time.sleep(0.05)
    return figures


def main():
    compileall.compile_dir(Path(banakil_desktop.__file__).parent, quiet=1)  # as any install has
    commands = {"banakil": [sys.executable, "-m", "banakil_desktop"]}
    commands["bare PySide6"] = [sys.executable, "-c", BARE_PROGRAM]
    if kpat := shutil.which("kpat", path=f"{os.environ['PATH']}:/usr/games"):
        commands["kpat"] = [kpat, "--gametype", "Klondike"]
    with tempfile.TemporaryDirectory() as folder, virtual_screen(1920, 1080) as sample:
        os.environ |= {"HOME": folder, "BANAKIL_HOME": f"{folder}/banakil"}
        prepare_home(Path(folder, "banakil"))
        # The first launch of each fills its caches, and is not counted.
        for name, command in commands.items():
            launch(command, sample, idle=name == "banakil")
        runs = [[launch(command, sample) for command in commands.values()] for _ in range(LAUNCHES)]
    for name, figures in zip(commands, zip(*runs, strict=True), strict=True):
        seconds, window, whole = map(statistics.median, zip(*figures, strict=True))
        print(f"{name}: {seconds:.3f} s, {window:.0f} MiB, {whole:.0f} MiB with its children")


if __name__ == "__main__":
    main()
