"""The score sheet: a row for each round."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QHeaderView,
    QLineEdit,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from banakil_desktop.controller.coach.luck import LuckMeter
from banakil_desktop.engine import Match
from banakil_desktop.ui.screens.score.parts import target_bar, winner_banner
from banakil_desktop.ui.screens.score.sheet_luck import SheetLuck
from banakil_desktop.ui.widgets.controls import Button, Label, fit_dialog, panel
from banakil_desktop.ui.widgets.fitting import Row, page_of
from banakil_desktop.ui.widgets.text_size import sized
from banakil_desktop.ui.words.score import ending_text, short_seats
from banakil_desktop.ui.words.text import (
    local_digits,
    number,
    points,
    rules_name,
    side_name,
    translate,
)

_FIRST_SIDE_COLUMN = 2
_LETTERS_FOR_ALL_NAMES = 48


class ScoreSheet(QDialog):
    """Closes itself when a replay is asked for. With ``luck``, it shows that of ``seat``'s side."""

    replay_requested = Signal(int)

    def __init__(
        self,
        match: Match,
        parent: QWidget | None = None,
        *,
        resigned: bool = False,
        luck: LuckMeter | None = None,
        seat: int = 0,
    ) -> None:
        super().__init__(parent)
        self._match, self._resigned = match, resigned
        self._seats = short_seats(match, _LETTERS_FOR_ALL_NAMES // match.rules.players)
        self.setWindowTitle(translate("Score", "Score sheet"))
        self.table = QTableWidget(len(match.rounds), _FIRST_SIDE_COLUMN + match.rules.sides)
        self.replay_button = Button(translate("Score", "Replay round"))
        self.deal_number = QLineEdit()
        column = QVBoxLayout(page_of(self))
        column.setContentsMargins(18, 14, 18, 14)
        column.setSpacing(10)
        column.addLayout(self._header())
        column.addLayout(self._totals())
        column.addWidget(self.table, 1)
        self._set_up_table()
        if luck and match.rounds[0].ending:
            column.addWidget(SheetLuck(luck, match, match.rules.side_of(seat), self.table))
        column.addLayout(self._footer())
        self._fill_table()
        self.table.itemSelectionChanged.connect(self._offer_replay)
        self.table.doubleClicked.connect(self._replay)
        self.replay_button.clicked.connect(self._replay)
        finished = sum(played.ending is not None for played in match.rounds)
        self.table.setCurrentCell(max(0, finished - 1), 0)
        self.table.setFocus()
        fit_dialog(self, 620 + 30 * self.table.columnCount(), 410 + 30 * max(4, len(match.rounds)))

    def _header(self) -> QHBoxLayout:
        match = self._match
        line = translate("Score", "Rules: {rules}. Target: {target}.")
        line = line.format(rules=rules_name(match.rules), target=number(match.rules.target))
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addStretch()
        words.addWidget(Label(self.windowTitle(), "title"))
        words.addWidget(Label(line, "muted", wrap=True))
        words.addStretch()
        row = Row(least=250)
        row.addLayout(words, 1)
        if self._resigned:
            row.addWidget(Label(translate("Score", "This match was resigned."), "banner"))
        elif match.winner is not None:
            row.addWidget(winner_banner(match, match.winner), 1)
        return row

    def _totals(self) -> QHBoxLayout:
        match = self._match
        row = Row(least=140)
        for side, total in enumerate(match.totals):
            name = Label(side_name(self._seats, match.rules, side), wrap=True)
            figure = Label(points(total), "title")
            line = QHBoxLayout()
            line.addWidget(name, 1)
            line.addWidget(figure)
            tile = panel()
            inside = QVBoxLayout(tile)
            inside.setContentsMargins(12, 4, 12, 10)
            inside.setSpacing(2)
            inside.addLayout(line)
            inside.addWidget(target_bar(match, side))
            row.addWidget(tile, 1)
        return row

    def _footer(self) -> QHBoxLayout:
        row = Row()
        numbered = "seed" in self._match.extras
        if numbered and self._match.winner is None and not self._resigned:
            # A watched match with that number would show every hand of this one.
            later = translate("Score", "The deal number shows once the match is over.")
            row.addWidget(Label(later, "muted"))
        elif numbered:
            self.deal_number.setText(local_digits(str(self._match.seed)))
            name = translate("Score", "Deal number")
            self.deal_number.setReadOnly(True)
            self.deal_number.setAccessibleName(name)
            self.deal_number.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self.deal_number.setToolTip(
                translate("Score", "Type this number for a new match to be dealt the same cards.")
            )
            row.addWidget(Label(name, "muted"))
            row.addWidget(self.deal_number)
        row.addStretch(1)
        close = Button(translate("Score", "Close"), "primary")
        close.clicked.connect(self.reject)
        row.addWidget(self.replay_button)
        row.addWidget(close)
        return row

    def _set_up_table(self) -> None:
        table, rules = self.table, self._match.rules
        table.setAccessibleName(self.windowTitle())
        table.setStyleSheet("QTableView { outline: 0; } QTableView::item { padding: 7px 12px; }")
        table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        table.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        table.setTabKeyNavigation(False)
        table.setAlternatingRowColors(True)
        table.setShowGrid(False)
        table.setWordWrap(False)
        table.setMinimumHeight(sized(100))
        table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.verticalHeader().hide()
        sides = [side_name(self._seats, rules, side) for side in range(rules.sides)]
        titles = [translate("Score", "Round"), translate("Score", "How it ended"), *sides]
        table.setHorizontalHeaderLabels(titles)
        header = table.horizontalHeader()
        header.setMinimumSectionSize(sized(60))
        header.setSectionsClickable(False)
        header.setHighlightSections(False)
        header.setStyleSheet("font-weight: 700")  # or it measures its text as if it were light
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        for column in range(_FIRST_SIDE_COLUMN):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.ResizeToContents)

    def _fill_table(self) -> None:
        for row, played in enumerate(self._match.rounds):
            scored = [points(each, signed=True) for each in played.points or ()]
            ending = ending_text(self._match, played)
            if self._resigned and not played.ending:
                ending = translate("Score", "Resigned")
            for column, text in enumerate([number(row + 1), ending, *scored]):
                cell = QTableWidgetItem(text)
                cell.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                self.table.setItem(row, column, cell)

    def _offer_replay(self) -> None:
        played = self._match.rounds[self.table.currentRow()]
        self.replay_button.setEnabled(played.ending is not None)

    def _replay(self) -> None:
        if self.replay_button.isEnabled():
            row = self.table.currentRow()
            self.accept()
            self.replay_requested.emit(row)
