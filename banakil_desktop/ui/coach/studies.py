"""Opens the replay and the review. Each is imported on first use, to keep the launch short."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from banakil_desktop.controller.coach.practice import finished_part, finished_rounds
from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.controller.session import Session
from banakil_desktop.engine import Match
from banakil_desktop.ui.widgets.actions import Actions
from banakil_desktop.ui.widgets.messages import tell
from banakil_desktop.ui.words.text import translate

if TYPE_CHECKING:
    from banakil_desktop.ui.coach.study_page import StudyPage


class Studies(QObject):
    """A page is given only the finished rounds. Reviews are remembered under ``home``."""

    opened = Signal(QWidget)  # a page to show
    back_requested = Signal()
    seat_reviewed = Signal(object, int)  # the seats, and whose turns

    def __init__(
        self,
        session: Session,
        preferences: Preferences,
        actions: Actions,
        home: Path,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.page: StudyPage | None = None
        self._session, self._preferences, self._actions = session, preferences, actions
        self._home, self._parent = home, parent
        actions.bind("replay", self._replay_subject)
        actions.bind("review", self._review_subject)

    def replay(self, match: Match, round_index: int = -1) -> None:
        """The last finished round, unless ``round_index`` is another."""
        from banakil_desktop.ui.coach.replay import ReplayPage

        if rounds := finished_rounds(match):
            shown = round_index if round_index in rounds else rounds[-1]
            self._open(ReplayPage(self._preferences, finished_part(match), shown))
        else:
            tell(self._parent, translate("Replay", "No round of this match has finished yet."))

    def close(self) -> None:
        if page := self.page:
            self.page = None
            page.stop()
            page.deleteLater()

    def update_actions(self) -> None:
        for name in ("replay", "review"):
            self._actions[name].setEnabled(self._subject is not None)

    @property
    def _subject(self) -> Match | None:
        """The match on show, if it has a finished round to go back over."""
        game = None if self._session.in_exercise else self._session.game
        match = self.page.match if self.page else game.match if game else None
        return match if match and finished_rounds(match) else None

    def _replay_subject(self) -> None:
        if match := self._subject:
            self.replay(match, self.page.round_shown if self.page else -1)

    def _review_subject(self) -> None:
        from banakil_desktop.controller.coach.review import usual_scope
        from banakil_desktop.ui.coach.review import ReviewPage

        if match := self._subject:
            scope = self.page.round_shown if self.page else usual_scope(match)
            page = ReviewPage(
                self._preferences, finished_part(match), scope, self._home, self._session.luck
            )
            page.review.graded.connect(self._session.drill_book.collect)
            page.seat_chosen.connect(self.seat_reviewed)
            self._open(page)
            self.seat_reviewed.emit(match.seats, page.seat)

    def _open(self, page: "StudyPage") -> None:
        page.back_requested.connect(self.back_requested)
        page.practice_requested.connect(self._session.practise)
        self.close()
        self.page = page
        self.opened.emit(page)
