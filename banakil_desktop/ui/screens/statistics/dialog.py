"""The player's record against the computer."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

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
from banakil_desktop.ui.words.file_messages import file_problem
from banakil_desktop.ui.words.text import translate

_RECOUNT_EVERY = 50  # older matches


class Kind(Enum):
    """The records that are kept apart."""

    UNASSISTED = auto()
    ASSISTED = auto()
    KNOWN_DEALS = auto()


class _Tab(NamedTuple):
    page: QWidget
    title: str
    note: str
    fill: Callable[[], object]


class StatisticsDialog(QDialog):
    """A page is filled when it is first looked at, which keeps the opening short."""

    def __init__(self, saver: Saver, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("Statistics", "Statistics"))
        self._summaries: dict[str, Summary] = {}
        self._records: dict[Kind, Statistics] = {}
        self._kind = Kind.UNASSISTED
        self._filled: set[QWidget] = set()
        self.kinds = Segments(tuple(Kind))
        names = {
            Kind.UNASSISTED: translate("Statistics", "Unassisted"),
            Kind.ASSISTED: translate("Statistics", "With hints or undo"),
            Kind.KNOWN_DEALS: translate("Statistics", "Known deals"),
        }
        self.kinds.set_texts(self.windowTitle(), names)
        self.kinds.chosen.connect(self._choose_kind)
        self.record_page, self.matches_page = RecordPage(), MatchesPage()
        self.rating_page, self.regulars_page = RatingPage(), RegularsPage()
        self.wilds_page = WildsPage()
        self._tabs = self._describe_tabs()
        self.tabs = QTabWidget()
        for tab in self._tabs:
            self.tabs.addTab(tab.page, tab.title)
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
        record, matches = self.record_page, self.matches_page
        return [
            _Tab(record, translate("Statistics", "Record"), counted, partial(self._fill, record)),
            _Tab(
                matches,
                translate("Statistics", "Match by match"),
                counted,
                partial(self._fill, matches),
            ),
            _Tab(self.rating_page, translate("Statistics", "Rating"), rated, self._fill_rating),
            _Tab(self.regulars_page, translate("Statistics", "The regulars"), met, self._fill_met),
            _Tab(self.wilds_page, translate("Statistics", "Fair deals"), fair, self._fill_wilds),
        ]

    def _lay_out(self) -> None:
        header = QHBoxLayout()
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

        layout = QVBoxLayout(self)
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
        self.kinds.set_value(kind)
        self._choose_kind(kind)
        self._pages.setCurrentWidget(self.tabs)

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
        self._filled -= {self.record_page, self.matches_page}
        self._show_tab(self.tabs.currentIndex())

    def _show_tab(self, index: int) -> None:
        page, _, note, fill = self._tabs[index]
        by_kind = page in (self.record_page, self.matches_page)
        if by_kind and self._kind is Kind.KNOWN_DEALS:
            note = translate(
                "Statistics",
                "A deal is known if you typed its number, played it before, or opened a copy "
                "of the match before winning it.",
            )
        self.kinds.setVisible(by_kind)
        self._note.say(note)
        if page not in self._filled:
            self._filled.add(page)
            fill()

    def _fill(self, page: RecordPage | MatchesPage) -> None:
        page.show_statistics(self._record(self._kind))

    def _fill_rating(self) -> None:
        self.rating_page.show_history(rating_history(self._summaries.values()))

    def _fill_met(self) -> None:
        self.regulars_page.show_meetings(head_to_head(self._summaries.values()))

    def _fill_wilds(self) -> None:
        summaries = self._summaries.values()
        older = [each.id for each in summaries if each.counts and each.results and not each.dealt]
        self._catalogue.fill_in(older)
        self.wilds_page.show_dealt(WildsDealt.of(summaries), complete=not older)

    def _count_older(self, summary: Summary | None, to_come: int) -> None:
        if summary:
            self._summaries[summary.id] = summary
        if to_come % _RECOUNT_EVERY == 0:
            dealt = WildsDealt.of(self._summaries.values())
            self.wilds_page.show_dealt(dealt, complete=not to_come)

    def _show_problem(self, problem: Exception) -> None:
        heading = translate("Statistics", "The saved matches could not be read")
        self.empty.say(heading, file_problem(problem))
        self._pages.setCurrentWidget(self.empty)
