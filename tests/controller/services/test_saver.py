import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QTimer

from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.storage.library import Library
from banakil_desktop.storage.saved_match import SavedMatch, now
from support.matches import sample, sample_path
from support.saves import WAIT_MS, advanced, block, filed, opened_saver, unblock


@pytest.fixture
def saver(qapp, tmp_path):
    with opened_saver(tmp_path / "home") as saver:
        yield saver


@pytest.fixture
def saved():
    return SavedMatch.new(sample("opening"))


def on_disk(saver, saved):
    return Library(saver.library.folder).load(saved.id).saved.match


def is_timing(saver):
    return any(timer.isActive() for timer in saver.findChildren(QTimer))


def test_settled_means_that_the_latest_save_is_on_disk(qtbot, saver, saved):
    with qtbot.waitSignal(saver.settled, timeout=WAIT_MS):
        for moves in range(6):
            saver.save(advanced(saved, moves))
        assert saver.busy
    assert on_disk(saver, saved) == advanced(saved, 5).match
    assert not saver.busy and not is_timing(saver)


def test_the_record_is_made_off_the_windows_thread(saver, saved, monkeypatch):
    threads, real = [], SavedMatch.to_record
    monkeypatch.setattr(
        SavedMatch, "to_record", lambda self: threads.append(threading.get_ident()) or real(self)
    )
    saver.save(saved)
    assert saver.flush() and threads and threading.get_ident() not in threads


def test_a_failed_save_is_reported_held_and_tried_again(qtbot, saver, saved):
    block(saver)
    with qtbot.waitSignals([saver.failure_changed, saver.settled], timeout=WAIT_MS):
        saver.save(advanced(saved))
    assert isinstance(saver.failure, OSError) and not saver.busy and not saver.flush()
    assert saver.load(saved.id).saved.match == advanced(saved).match
    unblock(saver)
    saver.findChild(QTimer).start(0)
    qtbot.waitUntil(lambda: saver.failure is None, timeout=WAIT_MS)
    assert on_disk(saver, saved) == advanced(saved).match
    assert not saver.unsaved and not is_timing(saver)


def test_a_file_opens_although_it_cannot_be_copied_in(saver):
    block(saver)
    first, again = (saver.import_file(sample_path("opening")).saved for _ in range(2))
    assert [saved.id for saved in saver.unsaved] == [first.id] == [again.id]


def test_a_win_is_dated_when_it_happens_and_then_keeps_its_date(saver):
    won = sample("finished-modern")
    begun, old = filed(saver.library, won.undo()), filed(saver.library, won)
    start = now()
    saver.save(replace(saver.load(begun.id).saved, match=won))
    saver.save(saver.load(old.id).saved)
    assert saver.load(begun.id).saved.updated >= start
    assert saver.load(old.id).saved.updated == old.updated


def test_a_job_is_answered_whatever_goes_wrong(qtbot, saver):
    problems = []
    saver.run(lambda: 1 / 0, pytest.fail, problems.append)
    qtbot.waitUntil(lambda: len(problems) == 1, timeout=WAIT_MS)


def test_closing_finishes_the_saves(saver, saved):
    saver.save(saved)
    saver.close()
    assert on_disk(saver, saved) == saved.match


def test_preferences_are_saved_and_announce_only_real_changes(qtbot, saver):
    preferences = Preferences(saver.library.folder, saver)
    with qtbot.waitSignal(preferences.changed):
        preferences.change(language="ar", lessons_done=("runs",))
    with qtbot.assertNotEmitted(preferences.changed):
        preferences.change(language="ar")
    assert saver.flush()
    assert Preferences(saver.library.folder).settings == preferences.settings


def test_preferences_without_a_saver_write_nothing(qapp, tmp_path):
    (tmp_path / "settings.json").write_bytes(b"{")
    preferences = Preferences(tmp_path)
    preferences.change(muted=True)
    assert preferences.recovery and preferences.settings.muted
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"{"]
