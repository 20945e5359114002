"""Keeps the rest of a double click from whatever the first click uncovered."""

from typing import NamedTuple

from PySide6.QtCore import QDeadlineTimer, QEvent, QObject, QPoint
from PySide6.QtGui import QCursor, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from banakil_desktop.ui.widgets.controls import double_click_ms

_SLACK = 12  # pixels that a hand may drift between clicks
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class _Click(NamedTuple):
    ms: int
    at: QPoint
    began_on: QWidget | None  # None for anything outside the main window


class StrayClicks(QObject):
    """In the main window, a series of clicks belongs to the widget on which it began."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._last = _Click(0, QPoint(-99, -99), None)
        self._choosing_a_file = False
        self._chooser_just_closed = QDeadlineTimer(0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _PRESSES and isinstance(event, QMouseEvent):
            return self._is_stray(watched, event)
        # The system's own file chooser tells us of no click, so go by where it left the pointer.
        if kind == QEvent.Type.WindowBlocked:
            modal = QApplication.activeModalWidget()
            self._choosing_a_file = bool(modal and modal.inherits("QFileDialog"))
        elif kind == QEvent.Type.WindowUnblocked and self._choosing_a_file:
            self._choosing_a_file = False
            self._last = _Click(self._last.ms, QCursor.pos(), None)
            self._chooser_just_closed.setRemainingTime(double_click_ms())
        return False

    def _is_stray(self, watched: QObject, event: QMouseEvent) -> bool:
        last, now, at = self._last, event.timestamp(), event.globalPosition().toPoint()
        if watched is not self._window.windowHandle() or QApplication.activePopupWidget():
            self._last = _Click(now, at, None)
            return False
        under = self._window.childAt(event.position())
        soon = 0 <= now - last.ms < double_click_ms() or not self._chooser_just_closed.hasExpired()
        repeats = soon and (at - last.at).manhattanLength() <= _SLACK
        self._last = _Click(now, at, last.began_on if repeats else under)
        return self._last.began_on is not under
