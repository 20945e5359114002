"""An unexpected error is logged and shown, and the game goes on."""

import logging
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QApplication, QMainWindow, QMessageBox

from banakil_desktop.ui.widgets.messages import tell
from banakil_desktop.ui.words.text import left_to_right, one_line, translate

LOG_NAME = "banakil.log"
_LONGEST_LOG = 1 << 20

_log = logging.getLogger(__name__)


def start_logging(folder: Path) -> Path:
    """Log to a file in ``folder``. A full log becomes the one older log at the next launch."""
    path = folder / LOG_NAME
    with suppress(OSError):
        if path.stat().st_size > _LONGEST_LOG:
            path.replace(path.with_suffix(".old.log"))
    logging.raiseExceptions = False
    handlers = [_QuietFileHandler(path, encoding="utf-8", errors="replace", delay=True)]
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s", handlers=handlers)
    return path


class _QuietFileHandler(logging.FileHandler):
    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):  # a log that cannot be opened must not stop the game
            super().emit(record)


class ErrorReporter:
    def __init__(self, log_path: Path) -> None:
        self._log_path = log_path
        self._box: QMessageBox | None = None

    def install(self) -> None:
        sys.excepthook = self.report

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        _log.error("Unexpected error", exc_info=(kind, error, trace))
        if self._box:
            return
        words = translate(
            "Window",
            "Something went wrong. Your match is saved up to its last move, and you can carry on "
            "or restart the game.\n\nThe details are in {path}",
        ).format(path=left_to_right(one_line(str(self._log_path))))
        details = "".join(traceback.format_exception(kind, error, trace))
        # Not the active window: that may be a dialog about to close, and take the box with it.
        shown = (each for each in QApplication.topLevelWidgets() if each.isVisible())
        self._box = tell(
            next((w for w in shown if isinstance(w, QMainWindow)), None), words, details
        )
        self._box.finished.connect(self._dismissed)

    def _dismissed(self) -> None:
        self._box = None
