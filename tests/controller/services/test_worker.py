import os
import signal
import sys

import pytest
from PySide6.QtCore import QProcess, QTimer

from banakil_desktop.controller.services.worker import Failure, FailureKind, Worker
from support import jobs
from support.processes import is_running, start_python

WAIT = 60_000
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


@pytest.fixture
def worker(qapp):
    worker = Worker()
    yield worker
    worker.close()


@pytest.fixture
def outcome(worker, qtbot):
    """Run one request to its end, and give its answer or its failure."""

    def run(function, *arguments, **options):
        ends = []
        worker.run(function, *arguments, on_answer=ends.append, on_failure=ends.append, **options)
        assert worker.busy and not ends
        qtbot.waitUntil(lambda: bool(ends), timeout=WAIT)
        assert not worker.busy
        (end,) = ends
        return end

    return run


def test_one_other_process_answers_every_request_without_qt(outcome):
    first, second = outcome(jobs.describe_process), outcome(jobs.describe_process)
    assert first["pid"] == second["pid"] != os.getpid()
    assert not first["qt"]
    assert first["blas_threads"] == "1"


@posix_only
def test_it_gives_way_to_the_window_and_ignores_ctrl_c(outcome):
    process = outcome(jobs.describe_process)
    assert process["niceness"] >= min(os.nice(0) + 1, 19)
    os.kill(process["pid"], signal.SIGINT)
    assert outcome(os.getpid) == process["pid"]


def test_large_values_and_stray_output_arrive_intact(outcome):
    value = ["بناكل", bytes(range(256)) * 8000]
    assert outcome(jobs.chatter, value) == value


def test_progress_comes_in_order_before_the_answer(outcome):
    reports = []
    assert outcome(jobs.count, 3, on_progress=lambda *report: reports.append(report)) == 3
    assert reports == [(0, 3), (1, 3), (2, 3)]


def test_progress_renews_the_timeout(outcome):
    outcome(jobs.describe_process)
    assert outcome(jobs.count, 30, 0.1, on_progress=lambda *_: None, timeout=2.5) == 30


def test_an_idle_worker_runs_no_timer(worker, outcome):
    outcome(abs, -1, timeout=60)
    assert not any(timer.isActive() for timer in worker.findChildren(QTimer))


def test_the_answer_to_a_warm_up_is_dropped(worker, outcome):
    worker.warm_up(abs, -1)
    assert not worker.busy
    assert outcome(abs, -2) == 2


def test_a_new_request_replaces_the_old_one(worker, outcome):
    stale = []
    worker.run(abs, -1, on_answer=stale.append, on_failure=stale.append)
    assert outcome(abs, -2) == 2
    assert stale == []


def test_cancel_ends_the_work_and_silences_its_callbacks(worker, outcome, qtbot):
    pids, ends = [], []
    worker.run(jobs.hang, on_progress=pids.append, on_answer=ends.append, on_failure=ends.append)
    qtbot.waitUntil(lambda: bool(pids), timeout=WAIT)
    worker.cancel()
    qtbot.waitUntil(lambda: not is_running(pids[0]), timeout=WAIT)
    assert outcome(abs, -2) == 2
    assert ends == []
    qtbot.waitUntil(lambda: len(worker.findChildren(QProcess)) == 1, timeout=WAIT)


def test_cancelling_from_a_progress_report_drops_those_already_on_their_way(worker, qtbot):
    seen = []

    def stop(*report):
        seen.append(report)
        worker.cancel()

    worker.run(jobs.count, 1000, on_progress=stop, on_answer=seen.append, on_failure=seen.append)
    qtbot.waitUntil(lambda: not worker.findChildren(QProcess), timeout=WAIT)
    assert seen == [(0, 1000)]


def test_an_exception_is_reported_by_type_and_place_alone(outcome):
    failure = outcome(jobs.refuse, "7H is hidden")
    assert failure.cause is FailureKind.RAISED
    assert "ValueError at jobs.py" in failure.detail
    assert "7H" not in str(failure)


def test_a_dead_process_is_reported_and_replaced(outcome):
    assert outcome(jobs.crash) == Failure(FailureKind.DIED, "exit code 3")
    assert outcome(abs, -2) == 2


def test_a_process_that_dies_while_idle_is_replaced(worker, outcome, qtbot):
    os.kill(outcome(os.getpid), signal.SIGTERM)
    qtbot.waitUntil(lambda: not worker.findChildren(QProcess), timeout=WAIT)
    assert outcome(abs, -2) == 2


def test_a_hung_process_is_reported_and_ended(outcome, qtbot):
    pid = outcome(os.getpid)
    assert outcome(jobs.stall, timeout=0.1).cause is FailureKind.HUNG
    qtbot.waitUntil(lambda: not is_running(pid), timeout=WAIT)


def test_a_process_that_cannot_start_is_a_failure(outcome, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    assert outcome(abs, -2).cause is FailureKind.DIED


def test_close_ends_the_process(worker, outcome, qtbot):
    pid = outcome(os.getpid)
    worker.close()
    qtbot.waitUntil(lambda: not is_running(pid), timeout=WAIT)


GAME = """
import os, sys
from PySide6.QtCore import QCoreApplication
from banakil_desktop.controller.services.worker import Worker
from support import jobs

def say(*pid):
    print(*pid, flush=True)

app, worker = QCoreApplication(), Worker()
if sys.argv[1] == "hung":
    worker.run(jobs.hang, on_progress=say, on_answer=say, on_failure=say)
else:
    worker.run(os.getpid, on_answer=say, on_failure=say)
app.exec()
"""


@pytest.mark.parametrize("state", ["idle", "hung"])
def test_it_does_not_outlive_a_killed_game(state, qtbot):
    if state == "hung" and sys.platform == "darwin":
        pytest.skip("macOS cannot end a worker whose other threads never run")
    with start_python(GAME, state) as game:
        try:
            pid = int(game.stdout.readline())
            assert is_running(pid)
        finally:
            game.kill()
    qtbot.waitUntil(lambda: not is_running(pid), timeout=WAIT)
