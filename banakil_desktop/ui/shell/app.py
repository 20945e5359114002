"""Starts the application: to play, or to draw one screenshot."""

import signal
from pathlib import Path

from PySide6.QtCore import QEventLoop, QLoggingCategory, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from banakil_desktop import APP_ID, __version__
from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.controller.services.saver import Saver
from banakil_desktop.controller.services.single_instance import SingleInstance
from banakil_desktop.interpreter import tune_for_play
from banakil_desktop.storage.library import Library
from banakil_desktop.storage.paths import home, picture_folder
from banakil_desktop.storage.saved_match import SavedMatch
from banakil_desktop.ui.art.icons import app_icon
from banakil_desktop.ui.art.picture_cache import PictureCache
from banakil_desktop.ui.shell.application import Application
from banakil_desktop.ui.shell.errors import ErrorReporter, start_logging
from banakil_desktop.ui.shell.window import MainWindow
from banakil_desktop.ui.widgets.messages import tell
from banakil_desktop.ui.widgets.style import apply_style
from banakil_desktop.ui.words.file_messages import settings_recovery_text


def _application() -> QApplication:
    app = QApplication.instance() or Application()
    assert isinstance(app, QApplication)
    app.setApplicationName("Banakil")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName(APP_ID)
    app.setWindowIcon(app_icon())
    apply_style(app)
    return app


def open_window(
    folder: Path,
    file: Path | None = None,
    language: str | None = None,
    content: SavedMatch | None = None,
) -> MainWindow:
    """Show ``file``, else the match last played if it is unfinished, else the welcome."""
    saver = Saver(Library(folder))
    window = MainWindow(Preferences(folder, saver), saver, language)
    if file:
        window.session.open_file(file, content)
    if not window.session.game:
        window.session.resume()
    window.show()
    if recovery := window.preferences.recovery:
        tell(window, settings_recovery_text(recovery))
    return window


def report_no_answer(language: str | None) -> None:
    from banakil_desktop.ui.shell.no_answer import tell_of_no_answer

    tell_of_no_answer(_application(), home(), language)


def play(
    instance: SingleInstance, file: Path | None, language: str | None, content: SavedMatch | None
) -> int:
    """``instance`` has been claimed. ``content`` is the match in ``file``, if it has been read."""
    app, folder = _application(), home()
    reporter = ErrorReporter(start_logging(folder))
    reporter.install()
    instance.listen()
    # Python would hear Ctrl-C only at the next event. Every move is saved, so just stop.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with PictureCache(picture_folder()):
        try:
            window = open_window(folder, file, language, content)
        except Exception as error:
            reporter.report(type(error), error, error.__traceback__)
            return app.exec() or 1
        tune_for_play()
        instance.launched.connect(window.come_forward)
        if isinstance(app, Application):
            app.file_opened.connect(window.come_forward)
        status = app.exec()
        window.saver.close()
        instance.close()
    return status


def screenshot(size: tuple[int, int], saved: SavedMatch | None, language: str | None) -> QImage:
    """Draw the real window, settled. The computer makes no move, and nothing is saved."""
    QLoggingCategory.setFilterRules("default.warning=false")  # the offscreen platform's chatter
    app, folder = _application(), home()
    saver = Saver(Library(folder, read_only=True))
    window = MainWindow(Preferences(folder), saver, language, live=False)
    window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.setFixedSize(*size)
    window.text_sizer.settle()
    if saved:
        window.session.play(saved)
    else:
        window.session.resume()
    window.show()
    app.processEvents()
    while window.table and not window.table.view.settled:
        app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    picture = window.grab()
    window.close()
    return picture.toImage()
