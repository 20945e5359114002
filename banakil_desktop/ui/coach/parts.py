"""Pieces that the coach's panels share."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QComboBox, QFrame, QToolButton, QVBoxLayout, QWidget

from banakil_desktop.ui.art.icons import icon
from banakil_desktop.ui.widgets.fitting import Row, page_of
from banakil_desktop.ui.widgets.suit_label import SuitLabel


class IconButton(QToolButton):
    """Its icon follows the light or dark palette."""

    def __init__(self, picture: str, name: str, *, flat: bool = True) -> None:
        super().__init__()
        self.setAutoRaise(flat)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.show_as(picture, name)

    def show_as(self, picture: str, name: str) -> None:
        self._picture = picture
        self.setToolTip(name)
        self.setAccessibleName(name)
        self._paint_icon()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._paint_icon()

    def _paint_icon(self) -> None:
        palette = self.palette()
        self.setIcon(
            icon(self._picture, palette.color(palette.ColorGroup.Active, palette.ColorRole.Text))
        )


class Prose(SuitLabel):
    """With the room between lines that Arabic needs."""

    def set_sentence(self, text: str) -> None:
        super().set_sentence(text)
        if self.isRightToLeft():
            self.setText(self.text().replace("<div", '<div style="line-height: 122%"', 1))


class SidePanel(QFrame):
    """A panel beside the table, as tall as there is room for."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        policy = self.sizePolicy().Policy
        self.setSizePolicy(policy.Preferred, policy.Expanding)
        self.column = QVBoxLayout(page_of(self))
        self.column.setContentsMargins(11, 7, 11, 11)
        self.column.setSpacing(6)

    def add_row(self, *widgets: QWidget, stretched: int = 1) -> None:
        """The first ``stretched`` of the widgets share the spare width."""
        row = Row(least=75)
        for place, widget in enumerate(widgets):
            row.addWidget(widget, int(place < stretched))
        self.column.addLayout(row)


def chooser(name: str, choices: dict[int, str], current: int) -> QComboBox:
    """Each item's data is its key. A long name never widens it."""
    box = QComboBox()
    box.setAccessibleName(name)
    box.setToolTip(name)
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so the page keeps its keys after a click
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    for key, text in choices.items():
        box.addItem(text, key)
    box.setCurrentIndex(box.findData(current))
    return box
