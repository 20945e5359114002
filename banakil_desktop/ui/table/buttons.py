"""The table's buttons: one prominent beside the hand, quiet ones under it, and tools at the top."""

from typing import Generic, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QGridLayout,
    QHBoxLayout,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from banakil_desktop.ui.table.text_sizes import Text

_MAIN_HEIGHT, _QUIET_HEIGHT, _ICON = 50, 34, 16  # in text units
Main = TypeVar("Main", bound=QAbstractButton)
_IGNORED = QSizePolicy.Policy.Ignored


class _Buttons(QWidget):
    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._unit = 0.0

    def scale_to(self, text_unit: float) -> None:
        if text_unit != self._unit:
            self._unit = text_unit
            self._resize_buttons()

    def _resize_buttons(self) -> None:
        raise NotImplementedError

    def _set_text(self, button: QAbstractButton, size: Text) -> None:
        button.setStyleSheet(f"font-size: {round(size * self._unit)}px;")


class CornerButtons(_Buttons, Generic[Main]):
    """``main`` offers what fits now. Quiet buttons go below it, two to a row."""

    def __init__(self, main: Main, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.main = main
        self._quiet: list[QAbstractButton] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(2)
        main.setProperty("role", "table-main")
        main.setSizePolicy(_IGNORED, QSizePolicy.Policy.Fixed)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addStretch()
        column.addWidget(main)
        column.addLayout(self._grid)

    def add(self, button: QAbstractButton, *, whole_row: bool = False) -> None:
        button.setProperty("role", "table-quiet")
        button.setSizePolicy(_IGNORED, QSizePolicy.Policy.Fixed)
        if isinstance(button, QToolButton):
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        place = (len(self._quiet), 0, 1, 2) if whole_row else (*divmod(len(self._quiet), 2), 1, 1)
        self._grid.addWidget(button, *place)
        self._quiet.append(button)

    def _resize_buttons(self) -> None:
        self.main.setFixedHeight(round(_MAIN_HEIGHT * self._unit))
        self._set_text(self.main, Text.FIGURE)
        side = round(_ICON * self._unit)
        for button in self._quiet:
            button.setFixedHeight(round(_QUIET_HEIGHT * self._unit))
            button.setIconSize(QSize(side * 5 // 4, side))  # the spare width parts it from the text
            self._set_text(button, Text.BUTTON)


class ToolButtons(_Buttons):
    """Up to three, each an icon above its word. They keep to the table's corner in any language."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(2)
        self._row.addStretch()

    def add(self, button: QToolButton) -> None:
        button.setProperty("role", "table-quiet")
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self._row.addWidget(button)

    def _resize_buttons(self) -> None:
        side = round(_ICON * 1.2 * self._unit)
        for button in self.findChildren(QToolButton):
            button.setFixedSize(round(58 * self._unit), self.height())
            button.setIconSize(QSize(side, side))
            self._set_text(button, Text.LABEL)
