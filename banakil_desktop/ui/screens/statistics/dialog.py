"""The player's record against the computer."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QFrame,
    QHBoxLayout,
    QPushButton,
    QStackedWidget,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from banakil_desktop.controller.services.catalogue import Catalogue
from banakil_desktop.controller.services.saver import Saver
from banakil_desktop.storage.statistics import Statistics
from banakil_desktop.storage.summary import Summary
from banakil_desktop.ui.screens.library.empty_state import EmptyState
from banakil_desktop.ui.screens.statistics.pages import MatchesPage, RecordPage, share_text
from banakil_desktop.ui.widgets.controls import Label, Segments, fit_dialog
from banakil_desktop.ui.words.file_messages import file_problem
from banakil_desktop.ui.words.text import number, points, translate


class Figure(QFrame):
    """One large figure over its name."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.value = Label(role="title")
        layout = QVBoxLayout(self)
        layout.setSpacing(0)
        for label in (self.value, Label(name, "muted")):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(label)


class StatisticsDialog(QDialog):
    def __init__(self, saver: Saver, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("Statistics", "Statistics"))
        self._records: dict[bool, Statistics] = {}
        self.assisted = Segments((False, True))
        kinds = {
            False: translate("Statistics", "Unassisted"),
            True: translate("Statistics", "With hints or undo"),
        }
        self.assisted.set_texts(self.windowTitle(), kinds)
        self.assisted.set_value(False)
        self.assisted.chosen.connect(self._show_record)
        self.figures = [
            Figure(translate("Statistics", "Matches won")),
            Figure(translate("Statistics", "Rounds won")),
            Figure(translate("Statistics", "Damoons")),
            Figure(translate("Statistics", "Best round")),
            Figure(translate("Statistics", "Wins in a row")),
            Figure(translate("Statistics", "Longest streak")),
        ]
        self.record_page, self.matches_page = RecordPage(), MatchesPage()
        self.tabs = QTabWidget()
        self.tabs.addTab(self.record_page, translate("Statistics", "Record"))
        self.tabs.addTab(self.matches_page, translate("Statistics", "Match by match"))
        self.empty = EmptyState("statistics")
        self.empty.say(translate("Statistics", "Reading the saved matches…"))
        self._lay_out()

        # A match that has no summary yet gets one first, so that it counts too.
        self._catalogue = Catalogue(saver)
        self._catalogue.summarised.connect(self._count)
        self._catalogue.failed.connect(self._show_problem)
        self.finished.connect(self._catalogue.stop)
        self._catalogue.summarise()

    def _lay_out(self) -> None:
        header = QHBoxLayout()
        header.addWidget(Label(self.windowTitle(), "title"), 1)
        header.addWidget(self.assisted)

        figures = QHBoxLayout()
        figures.setSpacing(8)
        for figure in self.figures:
            figures.addWidget(figure, 1)
        self._content = QWidget()
        content = QVBoxLayout(self._content)
        content.setContentsMargins(0, 0, 0, 0)
        content.addLayout(figures)
        content.addWidget(self.tabs, 1)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.empty)
        self._pages.addWidget(self._content)

        note = translate(
            "Statistics",
            "Matches against the computer count, even once deleted. Practice, lessons, "
            "watched matches and opened files do not.",
        )
        close = QPushButton(translate("Statistics", "Close"))
        close.clicked.connect(self.accept)
        footer = QHBoxLayout()
        footer.addWidget(Label(note, "muted", wrap=True), 1)
        footer.addWidget(close)

        layout = QVBoxLayout(self)
        layout.setContentsMargins(18, 14, 18, 16)
        layout.setSpacing(10)
        layout.addLayout(header)
        layout.addWidget(self._pages, 1)
        layout.addLayout(footer)
        fit_dialog(self, 940, 620)

    def _count(self, summaries: list[Summary]) -> None:
        self._records = {kind: Statistics(summaries, assisted=kind) for kind in (False, True)}
        only_assisted = bool(self._records[True].outcomes and not self._records[False].outcomes)
        self.assisted.set_value(only_assisted)
        self._show_record(only_assisted)

    def _show_record(self, assisted: bool) -> None:
        record = self._records.get(assisted)
        if record is None:
            return
        if record.best_round is None:
            self.empty.say(
                translate("Statistics", "Nothing to count here yet"),
                translate("Statistics", "Results appear after a round against the computer."),
            )
            self._pages.setCurrentWidget(self.empty)
            return
        values = (
            share_text(record.overall.matches_won, record.overall.matches),
            share_text(record.overall.rounds_won, record.overall.rounds),
            number(record.damoons),
            points(record.best_round),
            number(record.current_streak),
            number(record.longest_streak),
        )
        for figure, value in zip(self.figures, values, strict=True):
            figure.value.say(value)
        self.record_page.show_statistics(record)
        self.matches_page.show_statistics(record)
        self._pages.setCurrentWidget(self._content)

    def _show_problem(self, problem: Exception) -> None:
        heading = translate("Statistics", "The saved matches could not be read")
        self.empty.say(heading, file_problem(problem))
