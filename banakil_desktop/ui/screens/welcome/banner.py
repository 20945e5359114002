"""A message on the felt, with one thing to do about it and a way to close it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QToolButton

from banakil_desktop.ui.art.icons import icon
from banakil_desktop.ui.art.themes import Theme
from banakil_desktop.ui.widgets.controls import Button, Label


class Banner(QFrame):
    """A ``long`` one has its button under the text, and not beside it."""

    def __init__(self, *, long: bool = False) -> None:
        super().__init__()
        self._text = Label(wrap=True)
        self.button, self.close_button = Button(role="table"), QToolButton()
        self.close_button.setProperty("role", "table")
        grid = QGridLayout(self)
        grid.setContentsMargins(12, 6, 12, 6)
        grid.setSpacing(6)
        grid.setColumnStretch(0, 1)
        grid.addWidget(self._text, 0, 0, 1, 3 if long else 1)
        grid.addWidget(self.button, int(long), 1, Qt.AlignmentFlag.AlignVCenter)
        grid.addWidget(self.close_button, int(long), 2)

    def say(self, text: str, action: str, closing: str, theme: Theme) -> None:
        self._text.say(text)
        self.button.setText(action)
        self.button.setAccessibleDescription(text)
        self.close_button.setIcon(icon("close", theme.ink))
        self.close_button.setAccessibleName(closing)
        self.close_button.setToolTip(closing)
