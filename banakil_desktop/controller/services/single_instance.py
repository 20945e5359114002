"""One game to a home folder: a second launch hands its file to the first.

A launch that finds a game listening hands over, even if the folder and its lock have been deleted.
The lock decides between launches that find none. A message is the file's path and Wayland's
activation token, each ended by a zero byte, and the answer is a zero byte.
"""

import enum
import logging
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QCryptographicHash, QLockFile, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

_log = logging.getLogger(__name__)

PATIENCE_SECONDS = 10.0
_RETRY_SECONDS = 0.05
_LOCK_NAME = "running.lock"
# Qt never removes a lock that a living process holds, whatever its age. The age frees one that
# names no process that is known to be dead: an empty one, or one from another computer.
_STALE_MS = 1_000
_END = b"\0"
_TOKEN = "XDG_ACTIVATION_TOKEN"


class Launch(enum.Enum):
    FIRST = enum.auto()  # This process is the game.
    HANDED_OVER = enum.auto()  # The running game has the file, and this process should exit.
    NO_ANSWER = enum.auto()  # A game is running but does not respond.


class SingleInstance(QObject):
    """`claim` it, `listen` once there is an application, and `close` it after the last save."""

    # A later launch wants the window raised. Carries its file as a Path, or None.
    launched = Signal(object)

    def __init__(self, home: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._lock_path = home / _LOCK_NAME
        self._address = _address(home)
        self._lock = QLockFile(os.fspath(self._lock_path))
        self._lock.setStaleLockTime(_STALE_MS)
        self._server = QLocalServer(self)

    def claim(self, file: Path | None = None, patience: float = PATIENCE_SECONDS) -> Launch:
        """Become the game, or pass `file` to it. Waits out one that is starting or quitting."""
        deadline = time.monotonic() + patience
        while not self._hand_over(file, deadline):
            if time.monotonic() >= deadline:
                return Launch.NO_ANSWER
            if self._take_lock():
                return Launch.FIRST
            time.sleep(_RETRY_SECONDS)
        return Launch.HANDED_OVER

    def listen(self) -> None:
        QLocalServer.removeServer(self._address)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)
        if not self._server.listen(self._address):
            _log.warning("Later launches cannot reach this game: %s", self._server.errorString())

    def close(self) -> None:
        self._server.close()
        self._lock.unlock()

    def _take_lock(self) -> bool:
        """True also where there can be no lock: a full or read-only disk must not stop the game."""
        path = self._lock_path
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
        if self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError:
            return True
        removable = path.is_file() and all(os.access(each, os.W_OK) for each in (path, path.parent))
        return not removable and path.exists()

    def _hand_over(self, file: Path | None, deadline: float) -> bool:
        socket = QLocalSocket()
        socket.connectToServer(self._address)
        if not socket.waitForConnected(_milliseconds_until(deadline)):
            return False
        _let_the_game_come_forward()
        parts = (file.absolute() if file else "", os.environ.get(_TOKEN, ""))
        socket.write(b"".join(os.fsencode(part) + _END for part in parts))
        socket.flush()
        received = socket.bytesAvailable() or socket.waitForReadyRead(_milliseconds_until(deadline))
        socket.abort()
        return bool(received)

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
                path, token, *_ = map(os.fsdecode, bytes(socket.readAll().data()).split(_END))
                socket.write(_END)
                socket.flush()
                if token:
                    os.environ[_TOKEN] = token  # Qt spends it on the next `activateWindow`.
                self.launched.emit(Path(path) if path else None)


def _milliseconds_until(deadline: float) -> int:
    # Rounded up and more, so that a wait which ends unanswered has passed the deadline.
    return max(0, round((deadline - time.monotonic()) * 1000)) + 50


def _address(home: Path) -> str:
    """A short name for the socket, since its path may be only about 100 bytes long."""
    folder = os.fsencode(os.path.normcase(os.path.realpath(home)))
    digest = QCryptographicHash.hash(folder, QCryptographicHash.Algorithm.Sha256)
    name = f"banakil-{digest.data().hex()[:24]}"
    # Not in the environment's temporary folder, which may differ between two launches.
    return name if sys.platform == "win32" else f"/tmp/{name}"


def _let_the_game_come_forward() -> None:
    """Windows lets only the program that the player just started raise a window."""
    if sys.platform == "win32":
        import ctypes

        any_process = -1
        ctypes.windll.user32.AllowSetForegroundWindow(any_process)
