"""The record as a whole, and match by match."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import (
    QHeaderView,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from banakil_desktop.engine.seats import LEVELS
from banakil_desktop.storage.statistics import Outcome, Statistics, Tally
from banakil_desktop.ui.screens.statistics.figure import Figure, share_text, tile
from banakil_desktop.ui.screens.statistics.line_chart import LineChart, Series
from banakil_desktop.ui.widgets.controls import Label, panel
from banakil_desktop.ui.widgets.fitting import Row, page_of
from banakil_desktop.ui.widgets.text_size import sized
from banakil_desktop.ui.words.library import day_text, title_text
from banakil_desktop.ui.words.text import (
    level_name,
    number,
    points,
    rules_name,
    side_name,
    translate,
)


class _Page(QWidget):
    """A table beside a chart."""

    def __init__(self, columns: Sequence[str], stretched: int, chart_title: str) -> None:
        super().__init__()
        self.table = QTreeWidget()
        self.table.setRootIsDecorated(False)
        self.table.setUniformRowHeights(True)
        self.table.setIndentation(12)
        self.table.setHeaderLabels(list(columns))
        self.table.setAllColumnsShowFocus(True)
        header = self.table.header()
        header.setStretchLastSection(False)
        header.setSectionsMovable(False)
        header.setResizeContentsPrecision(50)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(stretched, QHeaderView.ResizeMode.Stretch)
        self.chart = LineChart()
        self.chart.setAccessibleName(chart_title)
        framed = panel()
        inside = QVBoxLayout(framed)
        inside.addWidget(Label(chart_title, "heading", wrap=True))
        inside.addWidget(self.chart)
        self.table.setMinimumHeight(sized(130))
        row = Row(least=290)
        row.addWidget(self.table, 1)
        row.addWidget(framed, 1)
        self._column = QVBoxLayout(page_of(self))
        self._column.setContentsMargins(0, 10, 0, 0)
        self._column.setSpacing(10)
        self._column.addLayout(row, 1)
        self._shown: Statistics | None = None

    def show_statistics(self, statistics: Statistics) -> None:
        if statistics is not self._shown:  # or the table would lose its place
            self._shown = statistics
            self._fill(statistics)

    def _fill(self, statistics: Statistics) -> None:
        raise NotImplementedError


class RecordPage(_Page):
    def __init__(self) -> None:
        columns = (
            "",
            translate("Statistics", "Matches won"),
            translate("Statistics", "Rounds won"),
        )
        super().__init__(columns, 0, translate("Statistics", "Results over time"))
        self.table.setAccessibleName(translate("Statistics", "Record"))
        self.table.setItemsExpandable(False)
        self.unfinished = Figure(translate("Statistics", "Unfinished"))
        self.figures = [
            Figure(translate("Statistics", "Matches won")),
            Figure(translate("Statistics", "Rounds won")),
            Figure(translate("Statistics", "Damoons")),
            Figure(translate("Statistics", "Best round")),
            Figure(translate("Statistics", "Wins in a row")),
            Figure(translate("Statistics", "Longest streak")),
        ]
        row = Row(least=150)
        row.setSpacing(8)
        row.addWidget(tile(self.figures[0], self.unfinished), 3)
        row.addWidget(tile(*self.figures[1:4]), 4)
        row.addWidget(tile(*self.figures[4:]), 3)
        self._column.insertLayout(0, row)

    def _fill(self, statistics: Statistics) -> None:
        self._show_figures(statistics)
        self.table.clear()
        levels = statistics.by(lambda each: each.level)
        self._add_group(
            translate("Statistics", "Strongest opponent"),
            [(level_name(level), levels[level]) for level in LEVELS if level in levels],
        )
        rules = statistics.by(lambda each: rules_name(each.summary.rules))
        self._add_group(translate("Statistics", "Rules"), sorted(rules.items(), reverse=True))
        tables = statistics.by(lambda e: (e.summary.rules.players, e.summary.rules.partnership))
        self._add_group(
            translate("Statistics", "Players"),
            [(_table_name(*table), tally) for table, tally in sorted(tables.items())],
        )
        self.table.expandAll()

        finished = statistics.finished
        won = list(accumulate((bool(each.won) for each in finished), initial=0))
        lost = [played - wins for played, wins in enumerate(won)]
        self.chart.plot(
            [
                Series(translate("Statistics", "Wins"), won),
                Series(translate("Statistics", "Losses"), lost),
            ],
            lambda step: day_text(finished[step - 1].summary.updated) if step else "",
        )

    def _show_figures(self, record: Statistics) -> None:
        values = (
            share_text(record.overall.matches_won, record.overall.matches),
            share_text(record.overall.rounds_won, record.overall.rounds),
            number(record.damoons),
            "–" if record.best_round is None else points(record.best_round),
            number(record.current_streak),
            number(record.longest_streak),
        )
        for figure, value in zip(self.figures, values, strict=True):
            figure.value.say(value)
        self.unfinished.value.say(number(record.unfinished))

    def _add_group(self, heading: str, rows: Sequence[tuple[str, Tally]]) -> None:
        if not rows:
            return
        group = QTreeWidgetItem(self.table, [heading])
        font = QFont()  # only its weight is set, so its size follows the table's
        font.setBold(True)
        group.setFont(0, font)
        group.setFirstColumnSpanned(True)
        for name, tally in rows:
            matches = share_text(tally.matches_won, tally.matches)
            QTreeWidgetItem(group, [name, matches, share_text(tally.rounds_won, tally.rounds)])


class MatchesPage(_Page):
    def __init__(self) -> None:
        columns = (
            translate("Statistics", "Date"),
            translate("Statistics", "Match"),
            translate("Statistics", "Result"),
        )
        super().__init__(columns, 1, translate("Statistics", "Score after each round"))
        self.table.setAccessibleName(translate("Statistics", "Match by match"))
        self.table.setTextElideMode(Qt.TextElideMode.ElideRight)
        self.table.currentItemChanged.connect(self._plot_chosen)
        self._outcomes: list[Outcome] = []

    def _fill(self, statistics: Statistics) -> None:
        self.table.clear()
        self._outcomes = statistics.matches[::-1]
        items = [
            QTreeWidgetItem([day_text(e.summary.updated), title_text(e.summary), _result_text(e)])
            for e in self._outcomes
        ]
        self.table.addTopLevelItems(items)
        if items:
            self.table.setCurrentItem(items[0])
        else:
            self.chart.plot([], str)

    def _plot_chosen(self, item: QTreeWidgetItem | None) -> None:
        if item is None:
            return
        outcome = self._outcomes[self.table.indexOfTopLevelItem(item)]
        summary = outcome.summary
        sides = sorted(range(summary.rules.sides), key=lambda side: side != outcome.side)
        series = [
            Series(
                side_name(summary.seats, summary.rules, side),
                list(accumulate((each.points[side] for each in summary.results), initial=0.0)),
            )
            for side in sides
        ]
        goal = None if summary.rules.rounds else summary.rules.target
        self.chart.plot(series, lambda step: number(step) if step else "", goal=goal)


def _result_text(outcome: Outcome) -> str:
    if outcome.summary.marks.resigned:
        return translate("Statistics", "Resigned")
    if outcome.won is None:
        return translate("Statistics", "Unfinished")
    return translate("Statistics", "Won") if outcome.won else translate("Statistics", "Lost")


def _table_name(players: int, partnership: bool) -> str:
    if partnership:
        return translate("Statistics", "Four, in partnerships")
    return {
        2: translate("Statistics", "Two"),
        3: translate("Statistics", "Three"),
        4: translate("Statistics", "Four, each alone"),
    }[players]
