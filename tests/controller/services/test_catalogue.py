"""A dialog may close, and be destroyed, at any moment of its work."""

import gc
import threading

import pytest
from PySide6.QtCore import QEvent

from banakil_desktop.storage.settings import Settings
from banakil_desktop.ui.screens.library.dialog import LibraryDialog
from banakil_desktop.ui.screens.statistics.dialog import StatisticsDialog
from banakil_desktop.ui.widgets.messages import open_dialog
from support.saves import WAIT_MS, filed, opened_saver

WORK = [
    (StatisticsDialog, "entries"),
    (StatisticsDialog, "examine"),
    (StatisticsDialog, "summaries"),
    (lambda saver: LibraryDialog(saver, Settings()), "entries"),
    (lambda saver: LibraryDialog(saver, Settings()), "examine"),
]


@pytest.mark.parametrize("fails", [False, True])
@pytest.mark.parametrize(("make_dialog", "step"), WORK)
def test_closing_during_a_step_raises_nothing(qtbot, qapp, tmp_path, make_dialog, step, fails):
    begun, closed, ended = threading.Event(), threading.Event(), []
    with opened_saver(tmp_path) as saver:
        filed(saver.library)
        next(tmp_path.glob("summaries/*")).unlink()
        real = getattr(saver.library, step)

        def slow(*arguments):
            begun.set()
            closed.wait(WAIT_MS / 1000)
            if fails:
                raise OSError("the disk has gone")
            return real(*arguments)

        setattr(saver.library, step, slow)
        with qtbot.captureExceptions() as raised:
            dialog = make_dialog(saver)
            open_dialog(dialog)
            qtbot.waitUntil(begun.is_set, timeout=WAIT_MS)
            dialog.reject()
            qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            del dialog
            gc.collect()
            closed.set()
            saver.run(lambda: None, ended.append, ended.append)
            qtbot.waitUntil(lambda: bool(ended), timeout=WAIT_MS)
    assert raised == []
