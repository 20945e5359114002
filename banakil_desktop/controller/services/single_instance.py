"""One game to a home folder: a second launch hands its file to the first.

The operating system's lock on a file decides which launch is the game. It dies with its process,
so a crash leaves nothing stale. The socket only carries the file's path, ended by a zero byte.
"""

import enum
import logging
import os
import sys
import time
from pathlib import Path

from PySide6.QtCore import QCryptographicHash, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

_log = logging.getLogger(__name__)

PATIENCE_SECONDS = 15.0
_RETRY_SECONDS = 0.05
_LOCK_NAME = "running.lock"
_END = b"\0"


class Launch(enum.Enum):
    FIRST = enum.auto()  # This process is the game.
    HANDED_OVER = enum.auto()  # The running game has the file, and this process should exit.
    NO_ANSWER = enum.auto()  # A game is running but does not respond.


class _Lock(enum.Enum):
    OURS = enum.auto()
    TAKEN = enum.auto()
    IMPOSSIBLE = enum.auto()


class SingleInstance(QObject):
    """Make one after the application, `claim` it, and `close` it once the last save is done."""

    # A later launch wants the window raised. Carries its file as a Path, or None.
    launched = Signal(object)

    def __init__(self, home: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._home = home
        self._address = _address(home)
        self._lock: int | None = None
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)

    def claim(self, file: Path | None = None, patience: float = PATIENCE_SECONDS) -> Launch:
        """Become the game, or pass `file` to it. Waits out one that is starting or quitting."""
        deadline = time.monotonic() + patience
        while (lock := self._try_lock()) is not _Lock.OURS:
            if self._hand_over(file, deadline):
                return Launch.HANDED_OVER
            if lock is _Lock.IMPOSSIBLE:
                break  # A full disk or a read-only folder must not keep the game from starting.
            if time.monotonic() >= deadline:
                return Launch.NO_ANSWER
            time.sleep(_RETRY_SECONDS)
        QLocalServer.removeServer(self._address)
        if not self._server.listen(self._address):
            _log.warning("Later launches cannot reach this game: %s", self._server.errorString())
        return Launch.FIRST

    def close(self) -> None:
        self._server.close()
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def _try_lock(self) -> _Lock:
        try:
            self._home.mkdir(parents=True, exist_ok=True)
            descriptor = os.open(self._home / _LOCK_NAME, os.O_RDWR | os.O_CREAT, 0o600)
        except OSError:
            return _Lock.IMPOSSIBLE
        try:
            _lock_without_waiting(descriptor)
        except OSError as error:
            os.close(descriptor)
            # Windows can lock on any file system, and its error codes vary.
            taken = isinstance(error, BlockingIOError) or sys.platform == "win32"
            return _Lock.TAKEN if taken else _Lock.IMPOSSIBLE
        self._lock = descriptor
        return _Lock.OURS

    def _hand_over(self, file: Path | None, deadline: float) -> bool:
        milliseconds = max(1, round((deadline - time.monotonic()) * 1000))
        socket = QLocalSocket()
        socket.connectToServer(self._address)
        if not socket.waitForConnected(milliseconds):
            return False
        _let_the_game_come_forward()
        socket.write((os.fsencode(file.absolute()) if file else b"") + _END)
        socket.flush()
        received = socket.bytesAvailable() > 0 or socket.waitForReadyRead(milliseconds)
        socket.abort()
        return received

    def _accept(self) -> None:
        while self._server.hasPendingConnections():
            socket = self._server.nextPendingConnection()
            socket.readyRead.connect(self._read_messages)
            socket.disconnected.connect(socket.deleteLater)
        self._read_messages()

    def _read_messages(self) -> None:
        for socket in self._server.findChildren(QLocalSocket):
            waiting = socket.bytesAvailable()
            if waiting and bytes(socket.peek(waiting).data()).endswith(_END):
                path = bytes(socket.readAll().data()).partition(_END)[0]
                socket.write(_END)
                socket.flush()
                self.launched.emit(Path(os.fsdecode(path)) if path else None)


def _address(home: Path) -> str:
    """A short name for the socket, since its path may be only about 100 bytes long."""
    folder = os.fsencode(os.path.normcase(os.path.realpath(home)))
    digest = QCryptographicHash.hash(folder, QCryptographicHash.Algorithm.Sha256)
    name = f"banakil-{digest.data().hex()[:24]}"
    # Not in the environment's temporary folder, which may differ between two launches.
    return name if sys.platform == "win32" else f"/tmp/{name}"


def _lock_without_waiting(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _let_the_game_come_forward() -> None:
    """Windows lets only the program that the player just started raise a window."""
    if sys.platform == "win32":
        import ctypes

        any_process = -1
        ctypes.windll.user32.AllowSetForegroundWindow(any_process)
