"""A first launch, and a second one beside it."""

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


def test_a_named_file_is_replayed_once():
    assert start_python(COUNTED, sample_path("long-pile")).communicate(timeout=60)[0] == "1\n"


def test_a_game_that_hangs_is_reported_in_a_terminal_and_after_a_double_click(game):
    in_terminal, in_box = start_python(UNANSWERED).communicate(timeout=60)[0].splitlines()
    assert "does not answer" in in_terminal and "لا تستجيب" in in_box
