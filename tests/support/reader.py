"""Stands where a screen reader would, and keeps what the game announces."""

from PySide6.QtGui import QAccessible

from banakil_desktop.ui.widgets import announcer


class Reader:
    def __init__(self, qtbot, monkeypatch):
        self._qtbot, self.announced = qtbot, []
        monkeypatch.setattr(QAccessible, "isActive", lambda: True)
        monkeypatch.setattr(
            QAccessible, "updateAccessibility", lambda event: self.announced.append(event.message())
        )
        monkeypatch.setattr(announcer, "_GATHER_MS", 0)
        monkeypatch.setattr(announcer, "_AFTER_FOCUS_MS", 0)

    def heard(self):
        """Since it was last asked."""
        self._qtbot.waitUntil(lambda: not announcer._announcer()._timer.isActive())
        said = " ".join(self.announced)
        self.announced.clear()
        return said
