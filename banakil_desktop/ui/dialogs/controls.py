"""Small controls that behave alike in both languages and from the keyboard."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QLocale, QSize, Qt, Signal
from PySide6.QtWidgets import (
    QButtonGroup,
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QSpinBox,
    QWidget,
)

from banakil_desktop.ui.text import number

_LEFT_TO_RIGHT_MARK, _RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"
_SMALLEST_WINDOW = QSize(1024, 540)
_TITLE_BAR = 36


class Label(QLabel):
    """Plain text that runs in the interface's direction, whatever script it starts with."""

    def __init__(self, text: str = "", role: str = "", *, wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        self.say(text)

    def say(self, text: str) -> None:
        self.setText((_RIGHT_TO_LEFT_MARK if self.isRightToLeft() else _LEFT_TO_RIGHT_MARK) + text)


class Button(QPushButton):
    """A button that answers to Enter as well as Space, outside a dialog too."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(text)
        self.setProperty("role", role)
        self.setAutoDefault(True)


class Segments(QWidget):
    """One choice among a few, all in view. ``chosen`` tells only of the player's own choices."""

    chosen = Signal(object)

    def __init__(self, values: Sequence[Hashable], role: str = "segment") -> None:
        super().__init__()
        self.buttons: dict[Any, QPushButton] = {value: QPushButton() for value in values}
        self._values = tuple(values)
        self._group = QButtonGroup(self)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        for index, button in enumerate(self.buttons.values()):
            button.setProperty("role", role)
            button.setCheckable(True)
            button.setAutoDefault(False)
            self._group.addButton(button, index)
            row.addWidget(button)
        self._group.idClicked.connect(self._announce)

    def set_texts(self, name: str, texts: Mapping[Any, str]) -> None:
        self.setAccessibleName(name)
        for value, button in self.buttons.items():
            button.setText(texts[value])
            button.setAccessibleDescription(name)

    def set_value(self, value: Hashable) -> None:
        self.buttons[value].setChecked(True)

    def _announce(self, index: int) -> None:
        self.chosen.emit(self._values[index])


class NumberBox(QSpinBox):
    """Shows the chosen digits, and takes those of any keyboard."""

    def __init__(self, values: Sequence[int]) -> None:
        super().__init__()
        self.setRange(values[0], values[-1])
        self.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)

    def show_value(self, value: int) -> None:
        """Set the value without a signal, and without disturbing someone who is typing it."""
        self.blockSignals(True)
        if self.locale() != QLocale() or value != self.value():
            self.setLocale(QLocale())
            self.setValue(value)
        self.blockSignals(False)

    def validate(self, text: str, position: int) -> object:
        return super().validate(local_digits(text), position)


def local_digits(text: str) -> str:
    return "".join(number(int(sign)) if sign.isdecimal() else sign for sign in text)


def fit_dialog(dialog: QWidget, width: int, height: int) -> None:
    """Give a dialog this size, or as much of it as its window and the screen have room for."""
    room = dialog.screen().availableSize() - QSize(0, _TITLE_BAR)
    if parent := dialog.parentWidget():
        room = room.boundedTo(
            parent.window().size().expandedTo(_SMALLEST_WINDOW) - QSize(0, _TITLE_BAR)
        )
    dialog.resize(room.boundedTo(QSize(width, height)))


def scrolled(content: QWidget) -> QScrollArea:
    """``content`` on its parent's background, scrolling up and down only when it must."""
    area = QScrollArea()
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    content.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    return area


def panel() -> QFrame:
    frame = QFrame()
    frame.setProperty("role", "panel")
    return frame
