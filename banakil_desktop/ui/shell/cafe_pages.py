"""Opens the season and the daily deal, and leads on from their matches."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from banakil_desktop.controller.cafe.host import Host, way_on
from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.controller.services.saver import Saver
from banakil_desktop.controller.session import Session
from banakil_desktop.storage.marks import DailyDeal, Occasion, SeasonTable
from banakil_desktop.storage.saved_match import SavedMatch
from banakil_desktop.storage.summary import Summary
from banakil_desktop.ui.screens.cafe.page import CafePage
from banakil_desktop.ui.widgets.messages import ask, tell
from banakil_desktop.ui.words.cafe import resign_question, table_title
from banakil_desktop.ui.words.file_messages import file_problem
from banakil_desktop.ui.words.text import translate

if TYPE_CHECKING:
    from banakil_desktop.ui.screens.cafe.daily import DailyPage
    from banakil_desktop.ui.screens.cafe.season import SeasonPage
    from banakil_desktop.ui.screens.score.count_panel import CountPanel


class CafePages(QObject):
    """Each page is imported on first use, so that neither waits for the other."""

    opened = Signal(QWidget)  # a page to show
    back_requested = Signal()
    replay_requested = Signal(object, int)  # a Match, and the index of a round

    def __init__(
        self, session: Session, saver: Saver, preferences: Preferences, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.host = Host(session, saver, preferences, self)
        self._session, self._preferences, self._parent = session, preferences, parent
        self.host.refused.connect(self.show)
        self.host.failed.connect(lambda problem: tell(parent, file_problem(problem)))

    @cached_property
    def season(self) -> "SeasonPage":
        from banakil_desktop.ui.screens.cafe.season import SeasonPage

        page = SeasonPage(self.host, self._preferences)
        self._adopt(page)
        return page

    @cached_property
    def daily(self) -> "DailyPage":
        from banakil_desktop.ui.screens.cafe.daily import DailyPage

        page = DailyPage(self.host, self._preferences)
        page.replay_requested.connect(lambda match: self.replay_requested.emit(match, 0))
        page.own_replay_requested.connect(self._replay_own)
        self._adopt(page)
        return page

    def show_season(self, table: SeasonTable | None) -> None:
        self.season.open_at(table)
        self.opened.emit(self.season)

    def show_daily(self, deal: DailyDeal | None) -> None:
        self.daily.open_at(deal.day if deal else None)
        self.opened.emit(self.daily)

    def show(self, occasion: Occasion | None) -> None:
        if isinstance(occasion, SeasonTable):
            self.show_season(occasion)
        else:
            self.show_daily(occasion)

    def ask_to_resign(self, match: Summary | None) -> None:
        """None is the match at the table."""
        if match is None and (game := self._session.game):
            match = Summary.of(game.saved)
        if match:
            question, yes = resign_question(match.marks.occasion), translate("Season", "Resign")
            box = ask(self._parent, question, yes, partial(self._resign, match))
            self._session.opened.connect(box.close)

    def offer_way_on(self, count: "CountPanel", finished: SavedMatch) -> None:
        summary = Summary.of(finished)
        count.offer(*_way_on_words(summary))
        count.again_requested.connect(partial(self._lead_on, summary))

    def _lead_on(self, finished: Summary) -> None:
        if table := way_on(finished):
            self.host.sit_down(table)
        else:
            self._session.leave()
            self.show(finished.marks.occasion)

    def _adopt(self, page: CafePage) -> None:
        page.back_requested.connect(self.back_requested)
        page.resign_requested.connect(self.ask_to_resign)

    def _resign(self, match: Summary) -> None:
        self.host.resign(match.id)
        self.show(match.marks.occasion)

    def _replay_own(self, match_id: str) -> None:
        if loaded := self._session.load(match_id):
            self.replay_requested.emit(loaded.saved.match, 0)
        else:
            tell(self._parent, translate("Daily", "That match is no longer among My matches."))


def _way_on_words(finished: Summary) -> tuple[str, str]:
    """The button that ``_lead_on`` answers, and a line to go above it."""
    played, table = finished.marks.occasion, way_on(finished)
    if isinstance(played, DailyDeal):
        return translate("Daily", "Compare"), translate("Daily", "How did the Expert do?")
    if table is None:
        return translate("Season", "Take the cup"), translate("Season", "You have won the season!")
    if table != played:
        return translate("Season", "Next table"), table_title(table)
    copied = translate("Season", "A copy of this match was opened, so the win opens no table.")
    return translate("Season", "Try again"), copied if finished.won else ""
