"""Opens the dialogs. Each is imported on first use, to keep the launch short."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from banakil_desktop.controller.play.assistance import Question
from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.controller.services.saver import Saver
from banakil_desktop.controller.session import Session
from banakil_desktop.engine import Match
from banakil_desktop.engine.rules import Rules
from banakil_desktop.engine.seats import people_at
from banakil_desktop.storage.recovery import Recovery
from banakil_desktop.ui.widgets.actions import Actions
from banakil_desktop.ui.widgets.messages import ask, open_dialog, tell
from banakil_desktop.ui.words.file_messages import drills_recovery_text
from banakil_desktop.ui.words.prompt import question_text


class Dialogs(QObject):
    """A dialog about the match at the table closes when that match leaves it."""

    replay_requested = Signal(object, int)  # a Match, and the index of a round

    def __init__(
        self,
        session: Session,
        saver: Saver,
        preferences: Preferences,
        actions: Actions,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._session, self._saver, self._preferences = session, saver, preferences
        self._parent = parent
        actions.bind("sheet", self._show_sheet)
        actions.bind("statistics", self._show_statistics)
        actions.bind("settings", self._show_settings)
        actions.bind("lessons", self._show_lessons)
        actions.bind("puzzles", self._show_drills)
        actions.bind("rules", self.show_rules)
        actions.bind("shortcuts", self._show_shortcuts)
        actions.bind("about", self._show_about)
        session.asked.connect(self._ask)
        session.resigned_opened.connect(self._show_resigned)
        session.drills_recovered.connect(self._tell_of_drills)

    def show_rules(self, rules: Rules | None = None) -> None:
        """By default, those of the match in play."""
        from banakil_desktop.ui.screens.manual.dialog import RulesDialog

        game, settings = self._session.game, self._preferences.settings
        usual = game.match.rules if game else settings.usual_rules
        dialog = RulesDialog(rules or usual, self._parent, settings=settings)
        if game:
            game.closed.connect(dialog.close)
        open_dialog(dialog)

    def _ask(self, question: Question) -> None:
        if game := self._session.game:
            box = ask(self._parent, *question_text(question.aid), question.accept)
            game.closed.connect(box.close)

    def _show_sheet(self) -> None:
        if game := self._session.game:
            game.closed.connect(self._open_sheet(game.match, game.snapshot().bottom).close)

    def _show_resigned(self, match: Match) -> None:
        self._open_sheet(match, next(iter(people_at(match.seats)), 0), resigned=True)

    def _open_sheet(self, match: Match, seat: int, *, resigned: bool = False) -> QWidget:
        from banakil_desktop.ui.screens.score.sheet import ScoreSheet

        sheet = ScoreSheet(
            match, self._parent, resigned=resigned, luck=self._session.luck, seat=seat
        )
        sheet.replay_requested.connect(lambda index: self.replay_requested.emit(match, index))
        open_dialog(sheet)
        return sheet

    def _show_statistics(self) -> None:
        from banakil_desktop.ui.screens.statistics.dialog import StatisticsDialog

        open_dialog(StatisticsDialog(self._saver, self._parent))

    def _show_settings(self) -> None:
        from banakil_desktop.ui.screens.settings.preferences import PreferencesDialog

        open_dialog(PreferencesDialog(self._preferences, self._parent))

    def _show_lessons(self) -> None:
        from banakil_desktop.ui.coach.lesson_panel import LessonList

        dialog = LessonList(self._preferences, self._parent)
        dialog.chosen.connect(self._session.start_lesson)
        open_dialog(dialog)

    def _show_drills(self) -> None:
        from banakil_desktop.ui.coach.drill_list import DrillList

        dialog = DrillList(self._session.drill_book, self._preferences.settings, self._parent)
        dialog.chosen.connect(self._session.start_drill)
        open_dialog(dialog)

    def _tell_of_drills(self, recovery: Recovery) -> None:
        tell(QApplication.activeModalWidget() or self._parent, drills_recovery_text(recovery))

    def _show_shortcuts(self) -> None:
        from banakil_desktop.ui.screens.shortcuts import ShortcutsDialog

        open_dialog(ShortcutsDialog(self._parent))

    def _show_about(self) -> None:
        from banakil_desktop.ui.screens.about import AboutDialog

        open_dialog(AboutDialog(self._parent))
