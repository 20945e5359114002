"""Drag frames, lit targets, Arrange, and memory over 100 rounds. Needs Linux and Xvfb.

python tests/benchmarks/bench_table.py [frames] [memory]
"""

import math
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from PySide6.QtCore import QEventLoop, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from banakil_desktop.controller.services.thinker import Thinker
from banakil_desktop.engine import Match
from banakil_desktop.interpreter import tune_for_play
from banakil_desktop.storage.settings import Settings, SettingsFile
from banakil_desktop.ui.shell.app import open_window
from banakil_desktop.ui.widgets.style import apply_style
from support.matches import sample, sample_path, seats
from support.virtual_screen import resident_mib, virtual_screen

FRAMES = 1500
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def open_game(home, file, **settings):
    home.mkdir()
    SettingsFile(home).save(Settings(muted=True, **settings))
    window = open_window(home, file)
    tune_for_play()
    window.setGeometry(0, 0, 1920, 1080)
    window.activateWindow()
    QTest.qWait(1500)
    return window


def timed(action, *arguments):
    """Milliseconds to handle an event, repaint, and hand the picture to the X server."""
    started = time.perf_counter()
    action(*arguments)
    QApplication.processEvents()
    return (time.perf_counter() - started) * 1000


def report(name, times):
    ordered = sorted(times)
    median, worst = statistics.median(ordered), ordered[-1]
    high = ordered[math.ceil(len(ordered) * 0.99) - 1]
    print(f"{name}: median {median:.1f} ms, 99th percentile {high:.1f}, worst {worst:.1f}")


def measure_frames(home, name):
    window = open_game(home, sample_path(name))
    page, native, thinker, view = (
        window.table,
        window.windowHandle(),
        Thinker(),
        sample("opening").view(),
    )

    def think(_moves=None):
        thinker.plan("expert", 1, view, think)

    def on(card):
        box = page.scene.layout.cards[card].box
        return page.mapTo(window, QPoint(round(box.x + 10), round(box.y + 30)))

    think()
    pick_ups, frames = [], []
    for card in (page.scene.snapshot.hand * 48)[:48]:
        QTest.mousePress(native, LEFT, PLAIN, on(card))
        pick_ups.append(timed(QTest.mouseMove, native, on(card) - QPoint(0, 20)))
        assert page.pointer.dragging and page.player.lit
        QTest.keyClick(native, Qt.Key.Key_Escape)
        QTest.mouseRelease(native, LEFT, PLAIN, on(card))
        QTest.qWait(60)
    QTest.mousePress(native, LEFT, PLAIN, on(page.scene.snapshot.hand[0]))
    for frame in range(FRAMES):
        at = QPoint(
            round(960 + 800 * math.sin(frame / 47)), round(560 + 430 * math.cos(frame / 29))
        )
        frames.append(timed(QTest.mouseMove, native, at))
        time.sleep(0.008)
    assert page.pointer.dragging and thinker.thinking
    QTest.keyClick(native, Qt.Key.Key_Escape)
    QTest.mouseRelease(native, LEFT, PLAIN, at)
    thinker.close()
    report(f"{name}, picking up to lit targets", pick_ups)
    report(f"{name}, a drag frame", frames)
    if name == "huge-hand":
        print(f"{name}, the first Arrange: {timed(QTest.keyClick, native, Qt.Key.Key_A):.0f} ms")
    window.close()


def measure_memory(home):
    window = open_game(home, None, speed="instant")
    rounds, resident = 0, {}
    while rounds < 100:
        table = seats("medium", "medium", "medium", "medium")
        window.session.start(Match.new({"partnership": True}, table, seed=rounds))
        loop, game = QEventLoop(), window.session.game
        game.changed.connect(
            lambda _, game=game, loop=loop: game.match.round.ending and loop.quit()
        )
        while game.match.winner is None and rounds < 100:
            loop.exec()
            rounds += 1
            resident[rounds] = resident_mib(os.getpid())
    growth = resident[100] / resident[10] - 1
    print(f"{resident[10]:.0f} MiB after 10 rounds, {resident[100]:.0f} after 100: {growth:+.1%}")
    window.close()


def main(parts):
    with tempfile.TemporaryDirectory() as folder, virtual_screen(1920, 1080):
        app = QApplication([])
        app.setQuitOnLastWindowClosed(False)
        apply_style(app)
        if "memory" in parts:
            measure_memory(Path(folder, "memory"))
        if "frames" in parts:
            for name in ("crowded-table", "huge-hand"):
                measure_frames(Path(folder, name), name)
        app.shutdown()


if __name__ == "__main__":
    main(sys.argv[1:] or ["frames", "memory"])
