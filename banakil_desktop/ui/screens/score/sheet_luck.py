"""The luck on the score sheet: three columns of its table, and the match's sum under it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QHeaderView,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from banakil_desktop.controller.coach.luck import LuckMeter
from banakil_desktop.engine import Match
from banakil_desktop.ui.screens.score.luck_slip import LuckSlip
from banakil_desktop.ui.widgets.controls import Label
from banakil_desktop.ui.widgets.fitting import Row
from banakil_desktop.ui.words.luck import luck_figures, luck_meaning, luck_titles, luck_verdict
from banakil_desktop.ui.words.text import translate

_WIDEST = "0" * 10  # a figure with its padding


class SheetLuck(QWidget):
    """It adds its columns to ``table``, which has a row for each round."""

    def __init__(self, meter: LuckMeter, match: Match, side: int, table: QTableWidget) -> None:
        super().__init__()
        self._meter, self._rounds, self._side, self._table = meter, match.rounds, side, table
        self._first_column = table.columnCount()
        for column, title in enumerate(luck_titles(), self._first_column):
            table.insertColumn(column)
            table.setHorizontalHeaderItem(column, QTableWidgetItem(title))
            table.horizontalHeader().setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
            table.setColumnWidth(column, table.fontMetrics().horizontalAdvance(_WIDEST))
        self.slip = LuckSlip(meter, match, side, {translate("Luck", "Match"): match.rounds})
        self.verdict = Label(bold=True)
        row = Row(least=300)
        row.setSpacing(12)
        row.addWidget(self.verdict, 1)
        row.addWidget(self.slip, 1)
        column_of_both = QVBoxLayout(self)
        column_of_both.setContentsMargins(0, 0, 0, 0)
        column_of_both.addLayout(row)
        column_of_both.addWidget(Label(luck_meaning(), "muted", wrap=True))
        meter.changed.connect(self._show_figures)
        self._show_figures()

    def _show_figures(self) -> None:
        meter, side = self._meter, self._side
        self.verdict.say(luck_verdict(meter.split(self._rounds, side), failed=meter.failed))
        for row, played in enumerate(self._rounds):
            figures = luck_figures(meter.split([played], side), failed=meter.failed)
            for column, figure in enumerate(figures if played.ending else (), self._first_column):
                cell = QTableWidgetItem(figure)
                cell.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                self._table.setItem(row, column, cell)
