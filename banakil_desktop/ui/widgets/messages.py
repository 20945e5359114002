"""Message boxes that never block and never read their text as markup."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QMessageBox, QWidget

from banakil_desktop.ui.words.text import translate


def open_dialog(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if parent := dialog.parentWidget():  # or, being modal, it would block their keys
        dialog.addActions(parent.window().actions())
    dialog.open()


def _box(parent: QWidget | None, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    # Qt gives each line the direction of its first letter, which may be in a name.
    mark = "\u200f" if QApplication.isRightToLeft() else "\u200e"
    text = "\n".join(mark + line for line in text.split("\n"))
    box = QMessageBox(icon, translate("Window", "Banakil"), text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box


def tell(parent: QWidget | None, text: str, details: str = "") -> QMessageBox:
    box = _box(parent, QMessageBox.Icon.Warning, text)
    box.setStandardButtons(QMessageBox.StandardButton.Ok)
    box.setDetailedText(details)
    open_dialog(box)
    return box


def ask(parent: QWidget, text: str, yes: str, on_yes: Callable[[], object]) -> QMessageBox:
    box = _box(parent, QMessageBox.Icon.Question, text)
    box.addButton(yes, QMessageBox.ButtonRole.AcceptRole).clicked.connect(on_yes)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    open_dialog(box)
    return box
