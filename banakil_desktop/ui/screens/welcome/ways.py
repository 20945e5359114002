"""The other ways to play: the season, today's deal and the puzzles."""

from PySide6.QtCore import QDate, QSize, Signal
from PySide6.QtWidgets import QHBoxLayout, QLabel, QWidget

from banakil_desktop.ui.art.icons import icon
from banakil_desktop.ui.art.themes import Theme
from banakil_desktop.ui.widgets.controls import Label
from banakil_desktop.ui.widgets.tile import Tile
from banakil_desktop.ui.words.text import calendar_text, translate


class Ways(QWidget):
    """They tell of no progress, because the launch reads no summary."""

    chosen = Signal(str)  # the name of an action

    def __init__(self) -> None:
        super().__init__()
        self._pictures = {name: QLabel() for name in ("season", "daily", "puzzles")}
        self.tiles = {
            name: Tile(picture, Label(role="felt-heading"), Label(role="felt"), role="table")
            for name, picture in self._pictures.items()
        }
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(8)
        for name, tile in self.tiles.items():
            tile.clicked.connect(lambda _=False, name=name: self.chosen.emit(name))
            row.addWidget(tile, 1)

    def retranslate(self) -> None:
        today = calendar_text(QDate.currentDate(), "d MMMM")
        for name, lines in {
            "season": (translate("Welcome", "Season"), translate("Welcome", "Beat the regulars")),
            "daily": (translate("Welcome", "Today’s deal"), today),
            "puzzles": (translate("Welcome", "Puzzles"), translate("Welcome", "Find the way out")),
        }.items():
            self.tiles[name].say(*lines)

    def fit(self, theme: Theme, zoom: float, *, narrow: bool) -> None:
        side = round((18 if narrow else 26) * zoom)
        for name, tile in self.tiles.items():
            picture = icon(name, theme.accent).pixmap(QSize(side, side), self.devicePixelRatioF())
            self._pictures[name].setPixmap(picture)
            tile.lines[1].setHidden(narrow)
            across, down = (7, 7) if narrow else (round(10 * zoom), round(7 * zoom))
            tile.row.setContentsMargins(across, down, across // 2, down)
            tile.row.setSpacing(5 if narrow else round(9 * zoom))
