"""The application object, and the files that macOS asks it to open."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from banakil_desktop.ui.widgets.style import BASE_STYLE_ARGUMENTS


class Application(QApplication):
    """macOS delivers a double-clicked file as an event, not as an argument."""

    file_opened = Signal(object)  # a Path

    def __init__(self) -> None:
        # macOS also repeats the command line's words as such events. Qt drops those it was given.
        words = sys.orig_argv[1:] if sys.platform == "darwin" else []
        super().__init__([sys.argv[0], *BASE_STYLE_ARGUMENTS, *words])

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)
