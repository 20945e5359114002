"""The player's record against the computer."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, cast

from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QPushButton,
    QStackedWidget,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from banakil_desktop.controller.services.catalogue import Catalogue
from banakil_desktop.controller.services.saver import Saver
from banakil_desktop.storage.head_to_head import head_to_head
from banakil_desktop.storage.marks import UNMARKED
from banakil_desktop.storage.rating import rating_history
from banakil_desktop.storage.statistics import Statistics
from banakil_desktop.storage.summary import Summary
from banakil_desktop.storage.wilds_dealt import WildsDealt
from banakil_desktop.ui.screens.library.empty_state import EmptyState
from banakil_desktop.ui.screens.statistics.rating_page import RatingPage
from banakil_desktop.ui.screens.statistics.record_pages import MatchesPage, RecordPage
from banakil_desktop.ui.screens.statistics.regulars_page import RegularsPage
from banakil_desktop.ui.screens.statistics.wilds_page import WildsPage
from banakil_desktop.ui.widgets.controls import Label, Segments, fit_dialog
from banakil_desktop.ui.widgets.fitting import Row, page_of
from banakil_desktop.ui.words.file_messages import file_problem
from banakil_desktop.ui.words.text import local_digits, translate

_RECOUNT_EVERY = 50  # older matches


class Kind(Enum):
    """The records that are kept apart."""

    UNASSISTED = auto()
    ASSISTED = auto()
    KNOWN_DEALS = auto()


class _Tab(NamedTuple):
    title: str
    note: str
    make_page: Callable[[], QWidget]


class StatisticsDialog(QDialog):
    """A page is made when it is first looked at, which keeps the opening short."""

    def __init__(self, saver: Saver, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("Statistics", "Statistics"))
        self._summaries: dict[str, Summary] = {}
        self._records: dict[Kind, Statistics] = {}
        self._kind = Kind.UNASSISTED
        self._older_to_come = 0
        self.kinds = Segments(tuple(Kind), wraps=True)
        names = {
            Kind.UNASSISTED: translate("Statistics", "Unassisted"),
            Kind.ASSISTED: translate("Statistics", "With hints or undo"),
            Kind.KNOWN_DEALS: translate("Statistics", "Known deals"),
        }
        self.kinds.set_texts(self.windowTitle(), names)
        self.kinds.chosen.connect(self._choose_kind)
        self._tabs = self._describe_tabs()
        self.tabs = QTabWidget()
        for tab in self._tabs:
            self.tabs.addTab(QStackedWidget(), tab.title)
        self.tabs.currentChanged.connect(self._show_tab)
        self.empty = EmptyState("statistics")
        self.empty.say(translate("Statistics", "Reading the saved matches…"))
        self._note = Label(self._tabs[0].note, "muted", wrap=True)
        self._lay_out()

        self._catalogue = Catalogue(saver)
        self._catalogue.summarised.connect(self._count)
        self._catalogue.filled_in.connect(self._count_older)
        self._catalogue.failed.connect(self._show_problem)
        self.finished.connect(self._catalogue.stop)
        self._catalogue.summarise()

    @property
    def page(self) -> QWidget | None:
        """The one in view, once the matches have been read."""
        return self._holder.currentWidget()

    @property
    def _holder(self) -> QStackedWidget:
        return cast(QStackedWidget, self.tabs.currentWidget())

    def _describe_tabs(self) -> list[_Tab]:
        counted = translate(
            "Statistics",
            "Matches against the computer count, even once deleted. Practice, lessons, "
            "watched matches and opened files do not.",
        )
        rated = translate(
            "Statistics",
            "Your rating rises when you score better than expected against the players at "
            "the table. Rounds after a hint or an undo, and known deals, are left out.",
        )
        met = translate(
            "Statistics", "Finished matches count, with hints or without. Known deals do not."
        )
        fair = translate(
            "Statistics",
            "Ten of the 106 cards are wild: the Twos and the Jokers. With a fair shuffle, "
            "19 players in 20 land in the shaded range.",
        )
        return [
            _Tab(translate("Statistics", "Record"), counted, RecordPage),
            _Tab(translate("Statistics", "Match by match"), counted, MatchesPage),
            _Tab(translate("Statistics", "Rating"), rated, self._rating_page),
            _Tab(translate("Statistics", "The regulars"), met, self._regulars_page),
            _Tab(translate("Statistics", "Fair deals"), local_digits(fair), WildsPage),
        ]

    def _lay_out(self) -> None:
        header = Row()
        header.addWidget(Label(self.windowTitle(), "title"), 1)
        header.addWidget(self.kinds)
        keeps_room = self.kinds.sizePolicy()
        keeps_room.setRetainSizeWhenHidden(True)
        self.kinds.setSizePolicy(keeps_room)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.empty)
        self._pages.addWidget(self.tabs)
        close = QPushButton(translate("Statistics", "Close"))
        close.clicked.connect(self.accept)
        footer = QHBoxLayout()
        footer.addWidget(self._note, 1)
        footer.addWidget(close)

        layout = QVBoxLayout(page_of(self))
        layout.setContentsMargins(18, 10, 18, 12)
        layout.setSpacing(6)
        layout.addLayout(header)
        layout.addWidget(self._pages, 1)
        layout.addLayout(footer)
        self.kinds.hide()
        fit_dialog(self, 940, 620)

    def _count(self, summaries: list[Summary]) -> None:
        self._summaries = {each.id: each for each in summaries}
        kind = next((kind for kind in Kind if self._record(kind).outcomes), None)
        if kind is None:
            self.empty.say(
                translate("Statistics", "Nothing to count here yet"),
                translate("Statistics", "Results appear after a round against the computer."),
            )
            return
        older = [each.id for each in summaries if each.counts and not each.dealt]
        self._older_to_come = len(older)
        self.kinds.set_value(kind)
        self._choose_kind(kind)
        self._pages.setCurrentWidget(self.tabs)
        self.tabs.setFocus()  # or its keys would not turn the pages
        self._catalogue.fill_in(older)

    def _record(self, kind: Kind) -> Statistics:
        if kind not in self._records:
            self._records[kind] = Statistics(
                self._summaries.values(),
                assisted=kind is Kind.ASSISTED,
                known_deals=kind is Kind.KNOWN_DEALS,
            )
        return self._records[kind]

    def _choose_kind(self, kind: Kind) -> None:
        self._kind = kind
        self._show_tab(self.tabs.currentIndex())

    def _show_tab(self, index: int) -> None:
        _, note, make_page = self._tabs[index]
        if self.page is None:
            self._holder.addWidget(make_page())
        page = self.page
        by_kind = isinstance(page, RecordPage | MatchesPage)
        if isinstance(page, RecordPage | MatchesPage):
            page.show_statistics(self._record(self._kind))
        elif isinstance(page, WildsPage):
            dealt = WildsDealt.of(self._summaries.values())
            page.show_dealt(dealt, complete=not self._older_to_come)
        if by_kind and self._kind is Kind.KNOWN_DEALS:
            note = translate(
                "Statistics",
                "A deal is known if you typed its number, played it before, or opened a copy "
                "of the match before winning it.",
            )
        self.kinds.setVisible(by_kind)
        self._note.say(note)

    def _rating_page(self) -> RatingPage:
        return RatingPage(rating_history(self._summaries.values()))

    def _regulars_page(self) -> RegularsPage:
        return RegularsPage(head_to_head(self._summaries.values()), self.tabs.size())

    def _count_older(self, summary: Summary | None, to_come: int) -> None:
        self._older_to_come = to_come
        marked = summary is not None and summary.marks != UNMARKED
        if summary:
            self._summaries[summary.id] = summary
        if marked:  # Release 1.0 has saved it since, and left the marks out of its summary.
            self._records.clear()
        if marked or to_come % _RECOUNT_EVERY == 0:
            self._show_tab(self.tabs.currentIndex())

    def _show_problem(self, problem: Exception) -> None:
        heading = translate("Statistics", "The saved matches could not be read")
        self.empty.say(heading, file_problem(problem))
        self._pages.setCurrentWidget(self.empty)
