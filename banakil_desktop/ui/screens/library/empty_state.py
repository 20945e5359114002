"""Stands in for a list with nothing in it."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QLabel, QVBoxLayout

from banakil_desktop.ui.art.icons import icon
from banakil_desktop.ui.widgets.controls import Label


class EmptyState(QFrame):
    def __init__(self, icon_name: str) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        sign = QLabel()
        drawing = icon(icon_name, self.palette().placeholderText().color())
        sign.setPixmap(drawing.pixmap(QSize(48, 48), self.devicePixelRatioF()))
        self.heading = Label(role="heading", wrap=True)
        self._advice = Label(role="muted", wrap=True)
        layout = QVBoxLayout(self)
        layout.addStretch()
        for label in (sign, self.heading, self._advice):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(label)
        layout.addStretch()

    def say(self, heading: str, advice: str = "") -> None:
        self.heading.say(heading)
        self._advice.say(advice)
