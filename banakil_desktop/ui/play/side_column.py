"""The panels beside the table, one above another."""

from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget


class SideColumn(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.panels: list[QWidget] = []  # those on show
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self.hide()

    def set_shown(self, panel: QWidget, shown: bool, *, last: bool) -> None:
        if panel.parent() is not self:
            self._column.insertWidget(-1 if last else 0, panel)
        panel.setVisible(shown)
        self.panels = [each for each in self.panels if each is not panel] + [panel] * shown
        policy = QSizePolicy.Policy
        tall = any(each.sizePolicy().verticalPolicy() == policy.Expanding for each in self.panels)
        self.setSizePolicy(policy.Preferred, policy.Expanding if tall else policy.Preferred)
