"""What a launch by double click shows when the running game does not answer it."""

from pathlib import Path

from PySide6.QtWidgets import QApplication

from banakil_desktop.storage.settings import SettingsFile
from banakil_desktop.ui.widgets.messages import tell
from banakil_desktop.ui.words.language import apply_language
from banakil_desktop.ui.words.text import translate


def tell_of_no_answer(app: QApplication, folder: Path, language: str | None) -> None:
    settings, _ = SettingsFile(folder).load(read_only=True)
    apply_language(language or settings.language, settings.digits)
    words = translate(
        "Files",
        "Banakil is already running, but does not answer. Close it, by force if need be, and "
        "start it again. Your match is saved after every move.",
    )
    box = tell(None, words)
    box.finished.connect(app.quit)
    app.exec()
