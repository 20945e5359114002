"""Small controls that behave alike in both languages and from the keyboard."""

import html
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QLocale, QObject, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QWidget,
)

from banakil_desktop.ui.widgets.fitting import Row
from banakil_desktop.ui.widgets.style import text_resized
from banakil_desktop.ui.widgets.text_size import text_size
from banakil_desktop.ui.words.text import local_digits, one_line

# Each language goes by its own name, so that someone lost in the other can find it.
LANGUAGE_NAMES = {"ar": "العربية", "en": "English"}

_LONGEST_NAME = 40
_LEFT_TO_RIGHT_MARK, _RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"
SMALLEST_WINDOW = QSize(1024, 540)
_TITLE_BAR = 36


class Label(QLabel):
    """Plain text that runs in the interface's direction, whatever script it starts with."""

    def __init__(
        self, text: str = "", role: str = "", *, wrap: bool = False, bold: bool = False
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        if bold:
            self.setStyleSheet("font-weight: 700")
        self.say(text)

    def say(self, text: str) -> None:
        self.setText((_RIGHT_TO_LEFT_MARK if self.isRightToLeft() else _LEFT_TO_RIGHT_MARK) + text)


class Paragraph(QLabel):
    """Running text, with the room between lines that Arabic needs."""

    def __init__(self, text: str, role: str = "") -> None:
        super().__init__()
        way, spacing = ("rtl", 135) if self.isRightToLeft() else ("ltr", 108)
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setProperty("role", role)
        self.setWordWrap(True)
        self.setText(f'<div dir="{way}" style="line-height: {spacing}%">{html.escape(text)}</div>')
        self.setAccessibleName(text)


class Button(QPushButton):
    """A button that answers to Enter as well as Space, outside a dialog too."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(text)
        self.setProperty("role", role)
        self.setAutoDefault(True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A key still held from before the button took the focus does not press it."""
        if not event.isAutoRepeat():
            super().keyPressEvent(event)


class OnceButton(Button):
    """For a button that appears where another was just clicked: a double click is not for it."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()


class Segments(QWidget):
    """One choice among a few, all in view. ``chosen`` tells only of the player's own choices."""

    chosen = Signal(object)

    def __init__(
        self,
        values: Sequence[Hashable],
        role: str = "segment",
        make_button: Callable[[Any], QPushButton] = lambda _: QPushButton(),
        *,
        wraps: bool = False,
    ) -> None:
        super().__init__()
        self.buttons: dict[Any, QPushButton] = {value: make_button(value) for value in values}
        self._values = tuple(values)
        self._group = QButtonGroup(self)
        row = Row(self) if wraps else QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        for index, button in enumerate(self.buttons.values()):
            button.setProperty("role", role)
            button.setCheckable(True)
            button.setAutoDefault(False)
            self._group.addButton(button, index)
            row.addWidget(button)
        self._group.idToggled.connect(self._announce)  # the arrow keys check without a click

    def set_texts(self, name: str, texts: Mapping[Any, str]) -> None:
        self.setAccessibleName(name)
        for value, button in self.buttons.items():
            button.setText(texts[value])
            button.setAccessibleDescription(name)

    def set_value(self, value: Hashable) -> None:
        self.blockSignals(True)
        self.buttons[value].setChecked(True)
        self.blockSignals(False)

    def _announce(self, index: int, checked: bool) -> None:
        if not checked:
            return
        for button in self.buttons.values():
            tab_stop = button.isChecked()
            button.setFocusPolicy(
                Qt.FocusPolicy.StrongFocus if tab_stop else Qt.FocusPolicy.ClickFocus
            )
        self.chosen.emit(self._values[index])


class NumberBox(QSpinBox):
    """Shows the chosen digits, and takes those of any keyboard."""

    def __init__(self, values: Sequence[int]) -> None:
        super().__init__()
        self.setRange(values[0], values[-1])
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)

    def set_value(self, value: int) -> None:
        """Set the value without a signal, and without disturbing someone who is typing it."""
        self.blockSignals(True)
        if self.locale() != QLocale() or value != self.value():
            self.setLocale(QLocale())
            self.setValue(value)
        self.blockSignals(False)

    def validate(self, text: str, position: int) -> Any:
        return super().validate(local_digits(text), position)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling a page past the box must not change its number."""
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class NameEdit(QLineEdit):
    def __init__(self) -> None:
        super().__init__()
        self.setMaxLength(_LONGEST_NAME)

    def tidy_text(self) -> str:
        # Cutting a pasted name to length can leave half of an emoji, which no file can hold.
        return one_line(self.text().encode(errors="ignore").decode()).strip()


def double_click_ms() -> int:
    return QGuiApplication.styleHints().mouseDoubleClickInterval()


def fit_dialog(dialog: QWidget, width: int, height: int) -> None:
    """Give a dialog this size, which is for 12 px type, or as much as there is room for."""
    _DialogFit(dialog, QSize(width, height))


class _DialogFit(QObject):
    def __init__(self, dialog: QWidget, size: QSize) -> None:
        super().__init__(dialog)
        self._dialog, self._size = dialog, size
        text_resized().connect(self._fit)
        self._fit()

    def _fit(self) -> None:
        dialog, title_bar = self._dialog, QSize(0, _TITLE_BAR)
        screen, centre = dialog.screen().availableGeometry(), dialog.geometry().center()
        room = dialog.screen().availableSize() - title_bar
        if parent := dialog.parentWidget():
            room = room.boundedTo(parent.window().size().expandedTo(SMALLEST_WINDOW) - title_bar)
        box = QRect(QPoint(), room.boundedTo(self._size * text_size().zoom))
        if not dialog.isVisible():
            dialog.resize(box.size())
            return
        box.moveCenter(centre)
        box.moveLeft(max(min(box.x(), screen.right() + 1 - box.width()), screen.x()))
        box.moveTop(max(min(box.y(), screen.bottom() + 1 - box.height()), screen.y() + _TITLE_BAR))
        dialog.setGeometry(box)


def divider() -> QFrame:
    line = QFrame()
    line.setFixedHeight(1)
    line.setStyleSheet("background: palette(mid)")
    return line


def panel() -> QFrame:
    frame = QFrame()
    frame.setProperty("role", "panel")
    return frame
