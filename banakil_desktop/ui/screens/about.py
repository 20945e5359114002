"""The game's version, its licence and its credits."""

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from banakil_desktop import __version__
from banakil_desktop.ui.art.cards import Deck
from banakil_desktop.ui.art.themes import THEMES
from banakil_desktop.ui.screens.welcome.emblem import Emblem
from banakil_desktop.ui.widgets.controls import Button, Label, Paragraph, fit_dialog
from banakil_desktop.ui.widgets.fitting import Row, page_of
from banakil_desktop.ui.words.text import left_to_right, translate


class AboutDialog(QDialog):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("About", "About Banakil"))
        version = translate("About", "Version {version}").format(version=left_to_right(__version__))
        words = QVBoxLayout()
        words.setSpacing(10)
        words.addWidget(Label(translate("About", "The rummy of the Levant"), "heading"))
        words.addWidget(Label(version, "muted"))
        for notice in map(Paragraph, _notices()):
            words.addWidget(notice)
        words.addStretch()
        close = Button(translate("About", "Close"), "primary")
        close.clicked.connect(self.accept)
        words.addWidget(close, alignment=Qt.AlignmentFlag.AlignTrailing)
        row = Row(page_of(self), least=260)
        row.setContentsMargins(16, 16, 16, 16)
        row.setSpacing(18)
        row.addWidget(_poster(), 1)
        row.addLayout(words, 1)
        fit_dialog(self, 720, 350)


def _poster() -> QWidget:
    theme = THEMES["emerald"]
    emblem = Emblem()
    emblem.set_look(theme, Deck())
    poster = QWidget()
    poster.setStyleSheet(f"background: {theme.felt}; border-radius: 10px")
    poster.setMinimumHeight(220)
    inside = QVBoxLayout(poster)
    inside.setContentsMargins(0, 0, 0, 0)
    inside.addWidget(emblem)
    return poster


def _notices() -> list[str]:
    qt = translate(
        "About",
        "It uses Qt {version} and PySide6, by The Qt Company and others, under the GNU Lesser "
        "General Public License, version 3. You may replace them with builds of your own.",
    )
    return [
        translate("About", "Banakil is free software under the MIT licence, with no warranty."),
        qt.format(version=left_to_right(str(qVersion()))),
        translate("About", "The art, the sounds and the Arabic text are model-made."),
        translate("About", "It uses no network. Your matches stay on this computer."),
    ]
