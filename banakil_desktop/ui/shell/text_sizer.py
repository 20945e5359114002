"""Keeps the size of text in step with the window and the setting, and gives the setting keys."""

from PySide6.QtCore import QObject, QSize, QTimer
from PySide6.QtWidgets import QWidget

from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.storage.settings import TEXT_SIZES
from banakil_desktop.ui.widgets.actions import Actions
from banakil_desktop.ui.widgets.style import size_text

_RESTYLE_AFTER_MS = 300


class TextSizer(QObject):
    """Make it before any page, so that none is styled twice."""

    def __init__(self, window: QWidget, preferences: Preferences, actions: Actions) -> None:
        super().__init__(window)
        self._window, self._preferences = window, preferences
        is_whole_screen = window.isMaximized() or window.isFullScreen()
        self.room = window.screen().availableSize() if is_whole_screen else window.size()
        self._restyle = QTimer(self, singleShot=True, interval=_RESTYLE_AFTER_MS)
        self._restyle.timeout.connect(self._apply)
        for name, steps in (("larger", 1), ("smaller", -1), ("usual_size", -len(TEXT_SIZES))):
            actions.bind(name, lambda steps=steps: self._step(steps))  # type: ignore[misc]
            window.addAction(actions[name])  # which lends it to each dialog
        preferences.changed.connect(self._apply)
        self._apply()

    def follow(self, room: QSize) -> None:
        """Restyling is slow, so it waits until the window's edge has come to rest."""
        self.room = room
        self._restyle.start()

    def settle(self) -> None:
        self.room = self._window.size()
        self._apply()

    def _step(self, steps: int) -> None:
        place = TEXT_SIZES.index(self._preferences.settings.text_size) + steps
        self._preferences.change(text_size=TEXT_SIZES[min(max(place, 0), len(TEXT_SIZES) - 1)])

    def _apply(self) -> None:
        self._restyle.stop()
        size_text(self.room, self._preferences.settings.text_size)
