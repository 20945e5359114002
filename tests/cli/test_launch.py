"""A first launch, and a second one beside it."""

import json
from importlib.util import find_spec

import pytest

from banakil_desktop.controller.services.single_instance import SingleInstance
from banakil_desktop.storage.paths import home
from support.matches import sample_path
from support.processes import start_python

SECOND = """
import sys
from banakil_desktop.cli import main
status = main([])
print(status, [name for name in sys.modules if "QtGui" in name or ".ui" in name], flush=True)
"""
COUNTED = """
import os, sys
from PySide6.QtWidgets import QApplication
from banakil_desktop.cli import main
from banakil_desktop.engine import Match

replays, real = [], Match.from_record
Match.from_record = lambda record: replays.append(record) or real(record)
QApplication.exec = lambda _: (print(len(replays), flush=True), os._exit(0))
main(sys.argv[1:])
"""
LOADED = """
import json, linecache, os, sys
from banakil_desktop import cli

def report(*_):
    sources_read = [name for name in linecache.cache if "banakil_desktop" in name]
    print(json.dumps([list(sys.modules), sources_read]), flush=True)
    os._exit(0)

def watch():
    real()
    from banakil_desktop.ui.shell.window import MainWindow
    MainWindow._start = report

real, cli.import_plainly = cli.import_plainly, watch
cli.main(sys.argv[1:])
"""
# Modules, with all that is under them, of which the first paint shows nothing.
NOT_FOR_LAUNCH = """
    numpy miniaudio wave ctypes pickle subprocess multiprocessing asyncio decimal statistics
    PySide6.QtTest PySide6.QtOpenGL .ai .controller.cafe.host .controller.services.worker
    .controller.coach.hints .ui.widgets.speaker .ui.coach.replay .ui.coach.review .ui.screens.cafe
    .ui.screens.library.chooser .ui.screens.library.dialog .ui.screens.manual .ui.screens.score
    .ui.screens.settings.preferences .ui.screens.statistics
""".replace(" .", " banakil_desktop.").split()
UNANSWERED = """
import functools, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMessageBox
from banakil_desktop import cli
from banakil_desktop.controller.services.single_instance import SingleInstance

def read_and_close():
    [box] = [each for each in app.topLevelWidgets() if isinstance(each, QMessageBox)]
    print(box.isVisible() and box.text())
    box.accept()

SingleInstance.claim = functools.partialmethod(SingleInstance.claim, patience=0.1)
sys.stderr, app = sys.stdout, QApplication()
cli.main([])
sys.stderr, cli.has_listener = sys.__stderr__, lambda: False
QTimer.singleShot(0, read_and_close)
cli.main(["--lang", "ar"])
"""


@pytest.fixture
def game(qapp):
    instance = SingleInstance(home())
    instance.claim()
    instance.listen()
    yield instance
    instance.close()


def test_a_second_launch_hands_over_without_loading_the_interface(game, qtbot):
    with qtbot.waitSignal(game.launched, timeout=60_000):
        second = start_python(SECOND)
    assert second.communicate(timeout=60)[0] == "0 []\n"


@pytest.mark.parametrize(
    ("arguments", "page", "other_page"),
    [
        ([sample_path("crowded-table")], "ui.play.page", "ui.screens.welcome.page"),
        ([], "ui.screens.welcome.page", "ui.table.scene"),
    ],
    ids=["table", "welcome"],
)
def test_the_first_paint_loads_only_what_it_shows(arguments, page, other_page):
    loaded, sources_read = json.loads(start_python(LOADED, *arguments).communicate(timeout=60)[0])
    assert f"banakil_desktop.{page}" in loaded
    unwanted = {*NOT_FOR_LAUNCH, f"banakil_desktop.{other_page}"}
    assert all(map(find_spec, unwanted))  # a module that has moved would pass unseen
    assert unwanted.intersection(loaded) == set()
    assert sources_read == []  # as PySide's hook on `import` would have


def test_a_named_file_is_replayed_once():
    assert start_python(COUNTED, sample_path("long-pile")).communicate(timeout=60)[0] == "1\n"


def test_a_game_that_hangs_is_reported_in_a_terminal_and_after_a_double_click(game):
    in_terminal, in_box = start_python(UNANSWERED).communicate(timeout=60)[0].splitlines()
    assert "does not answer" in in_terminal and "لا تستجيب" in in_box
