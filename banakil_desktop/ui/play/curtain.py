"""Lies on the face-down hand when several people share the computer, until its owner is ready."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from banakil_desktop.engine.seats import Seat
from banakil_desktop.ui.widgets.controls import Button, Label
from banakil_desktop.ui.widgets.text_size import sized
from banakil_desktop.ui.words.text import short_name, translate

_WIDTH = 440


class Curtain(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "panel")
        self._words = Label("", "heading", wrap=True)
        self._words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.button = Button("", "primary")
        column = QVBoxLayout(self)
        column.addWidget(self._words)
        column.addWidget(self.button, alignment=Qt.AlignmentFlag.AlignHCenter)
        self.hide()

    def centre_on(self, hand: QRect) -> None:
        width = min(hand.width(), sized(_WIDTH))
        self.resize(width, self.heightForWidth(width))
        self.move(hand.center() - self.rect().center())

    def draw_for(self, seat: Seat) -> None:
        self._words.setText(
            translate("Curtain", "Pass the computer to {name}").format(name=short_name(seat))
        )
        self.button.setText(translate("Curtain", "Show my cards"))
        self.button.setAccessibleDescription(self._words.text())
        self.show()
