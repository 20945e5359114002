"""Large figures over their names."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from banakil_desktop.ui.widgets.controls import Label, panel
from banakil_desktop.ui.words.text import number, translate


class Figure(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.value = Label(role="title")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        for label in (self.value, Label(name, "muted", wrap=True)):
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            layout.addWidget(label)
        layout.addStretch()


def tile(*figures: Figure) -> QFrame:
    """Figures that are read together."""
    frame = panel()
    row = QHBoxLayout(frame)
    row.setContentsMargins(8, 4, 8, 6)
    row.setSpacing(14)
    for figure in figures:
        row.addWidget(figure)
    return frame


def share_text(won: int, played: int) -> str:
    if not played:
        return "–"
    return translate("Statistics", "{won} of {played}").format(
        won=number(won), played=number(played)
    )
