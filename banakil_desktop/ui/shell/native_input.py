"""Puts the filters for keys and clicks on the main window and on each dialog."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication, QWindow
from PySide6.QtWidgets import QMenu, QWidget

from banakil_desktop.ui.shell.key_layouts import KeyLayouts
from banakil_desktop.ui.shell.stray_clicks import StrayClicks


class NativeInput(QObject):
    """A filter on the whole application would be simpler, but every event would enter Python."""

    def __init__(self, window: QWidget, menus: list[QMenu]) -> None:
        super().__init__(window)
        self._window = window
        self._keys, self._clicks = KeyLayouts(self), StrayClicks(window)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.focusWindowChanged.connect(self._watch_window)
        for menu in menus:  # they never take the focus
            menu.aboutToShow.connect(self._watch_menu)

    def _watch_window(self, native: QWindow | None) -> None:
        if native:
            native.installEventFilter(self._keys)
            native.installEventFilter(self._clicks)

    def _watch_menu(self) -> None:
        self.sender().installEventFilter(self._clicks)
        self._watch_window(self._window.windowHandle())
