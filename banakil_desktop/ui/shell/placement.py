"""A window that comes back where it was, and leaves full screen for the state it had before."""

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtWidgets import QWidget

from banakil_desktop.ui.widgets.controls import SMALLEST_WINDOW

_USUAL = QSize(1366, 768)
_MOST_OF_SCREEN = 0.9  # the rest is for the window's frame
_FRAME = QSize(8, 40)
_State = Qt.WindowState


class Placement:
    """Some window managers forget that a window in full screen was maximised, so this remembers."""

    def __init__(self, window: QWidget, stored: str) -> None:
        self._window = window
        room = window.screen().availableSize()
        window.setMinimumSize(SMALLEST_WINDOW.boundedTo(room - _FRAME))
        if not window.restoreGeometry(QByteArray.fromBase64(stored.encode())):
            window.resize(_USUAL.boundedTo(room * _MOST_OF_SCREEN))
            if window.size() != _USUAL:
                window.setWindowState(_State.WindowMaximized)
        self._under_full_screen = window.windowState() & _State.WindowMaximized

    def toggle_full_screen(self) -> None:
        window = self._window
        if window.isFullScreen():
            window.setWindowState(self._under_full_screen)
        else:
            self._under_full_screen = window.windowState() & _State.WindowMaximized
            window.setWindowState(self._under_full_screen | _State.WindowFullScreen)

    def to_stored(self) -> str:
        window = self._window
        if window.isFullScreen():
            window.overrideWindowState(self._under_full_screen | _State.WindowFullScreen)
        return bytes(window.saveGeometry().toBase64().data()).decode()
