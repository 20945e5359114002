"""Runs a function in a process of its own and hands the result to the event loop."""

import enum
import itertools
import os
import pickle
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, QTimer

from banakil_desktop.controller.services import worker_process
from banakil_desktop.controller.services.worker_process import FROZEN_ARGUMENT, LENGTH, Reply, pack

_Result = TypeVar("_Result")

_THREAD_LIMITS = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)
_UNWANTED_ANSWER = 0
_REAP_MILLISECONDS = 2000


class FailureKind(enum.StrEnum):
    RAISED = enum.auto()
    DIED = enum.auto()
    HUNG = enum.auto()


@dataclass(frozen=True)
class Failure:
    """Why a request has no answer. `detail` is for the log, and holds none of the arguments."""

    cause: FailureKind
    detail: str

    def __str__(self) -> str:
        return f"{self.cause}: {self.detail}"


@dataclass(frozen=True)
class _Request:
    id: int
    on_answer: Callable[[Any], object]
    on_failure: Callable[[Failure], object]
    on_progress: Callable[..., object] | None


class Worker(QObject):
    """One process, started when first needed, that works on one request at a time.

    A request ends in exactly one call of `on_answer` or `on_failure`, always from the event loop,
    unless it is cancelled or replaced first. A process that fails is replaced at the next request.
    """

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._process: QProcess | None = None
        self._received = bytearray()
        self._request: _Request | None = None
        self._ids = itertools.count(_UNWANTED_ANSWER + 1)
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self._give_up)

    @property
    def busy(self) -> bool:
        return self._request is not None

    def warm_up(self, function: Callable[..., object], *arguments: object) -> None:
        """Start the process and run `function` there for its effects, such as its imports."""
        self._send(pack((_UNWANTED_ANSWER, function, arguments, False)))

    def run(
        self,
        function: Callable[..., _Result],
        *arguments: object,
        on_answer: Callable[[_Result], object],
        on_failure: Callable[[Failure], object],
        on_progress: Callable[..., object] | None = None,
        timeout: float | None = None,
    ) -> None:
        """Work out `function(*arguments)`, in place of any request still under way.

        The function must be picklable, and its module should import no Qt. With `on_progress` it is
        also given `progress=`, a callable whose arguments are passed on. `timeout` is the seconds
        of silence after which the process counts as hung.
        """
        request = _Request(next(self._ids), on_answer, on_failure, on_progress)
        message = pack((request.id, function, arguments, on_progress is not None))
        self.cancel()
        self._request = request
        if timeout is not None:
            self._patience.start(round(timeout * 1000))
        self._send(message)

    def cancel(self) -> None:
        """Stop the request under way, if any. None of its callbacks is called again."""
        if self._end_request() is not None:
            self._dismiss_process()

    def release(self) -> None:
        """End the process, without waiting for it. A later request starts another."""
        self._end_request()
        self._dismiss_process()

    def close(self) -> None:
        """End the process now."""
        self.release()
        for process in self.findChildren(QProcess):
            process.waitForFinished(_REAP_MILLISECONDS)

    def _send(self, message: bytes) -> None:
        if self._process is None:
            self._process = self._start_process()
        if self._process.isOpen():
            self._process.write(message)

    def _start_process(self) -> QProcess:
        process = QProcess(self)
        process.setProcessEnvironment(_environment())
        process.readyReadStandardOutput.connect(self._receive)
        process.finished.connect(self._notice_death)
        process.errorOccurred.connect(self._check_soon)
        if getattr(sys, "frozen", False):
            process.start(sys.executable, [FROZEN_ARGUMENT])
        else:
            process.start(sys.executable, ["-P", "-m", worker_process.__name__])
        if sys.platform == "win32":
            from banakil_desktop.controller.services.windows_job import end_with_this_process

            end_with_this_process(process.processId())
        return process

    def _dismiss_process(self) -> None:
        process, self._process = self._process, None
        if process is None:
            return
        self._received.clear()
        process.readyReadStandardOutput.disconnect(self._receive)
        process.finished.disconnect(self._notice_death)
        process.errorOccurred.disconnect(self._check_soon)
        if process.state() == QProcess.ProcessState.NotRunning:
            process.deleteLater()
        else:
            process.finished.connect(process.deleteLater)
            process.kill()

    def _end_request(self) -> _Request | None:
        request, self._request = self._request, None
        self._patience.stop()
        return request

    def _receive(self) -> None:
        if self._process is not None:
            self._received += self._process.readAllStandardOutput().data()
        while len(self._received) >= LENGTH.size:
            end = LENGTH.size + LENGTH.unpack_from(self._received)[0]
            if len(self._received) < end:
                return
            body = self._received[LENGTH.size : end]
            del self._received[:end]
            self._deliver(*pickle.loads(body))

    def _deliver(self, request_id: int, kind: int, value: Any) -> None:
        request = self._request
        if request is None or request.id != request_id:
            return
        if kind == Reply.ANSWER:
            self._end_request()
            request.on_answer(value)
        elif kind == Reply.ERROR:
            self._fail(Failure(FailureKind.RAISED, value))
        elif request.on_progress is not None:
            if self._patience.isActive():
                self._patience.start()
            request.on_progress(*value)

    def _check_soon(self) -> None:
        # A failure to start emits no `finished`, and may be reported from inside `start`.
        QTimer.singleShot(0, self, self._notice_death)

    def _notice_death(self) -> None:
        process = self._process
        if process is None or process.state() != QProcess.ProcessState.NotRunning:
            return
        if process.error() == QProcess.ProcessError.FailedToStart:
            detail = process.errorString()
        else:
            last_words = bytes(process.readAllStandardError().data()).strip().rpartition(b"\n")[2]
            detail = f"exit code {process.exitCode()} {last_words.decode(errors='replace')}"
        self._fail(Failure(FailureKind.DIED, detail.strip()))

    def _give_up(self) -> None:
        self._fail(Failure(FailureKind.HUNG, f"silent for {self._patience.interval() / 1000:g} s"))

    def _fail(self, failure: Failure) -> None:
        request = self._end_request()
        self._dismiss_process()
        if request is not None:
            request.on_failure(failure)


def _environment() -> QProcessEnvironment:
    environment = QProcessEnvironment.systemEnvironment()
    for name in _THREAD_LIMITS:
        environment.insert(name, "1")
    # Whatever the game can import, and so pickle by name, the worker can too.
    environment.insert("PYTHONPATH", os.pathsep.join(sys.path))
    return environment
