"""Keeps the panel of the lesson in progress beside the table."""

from PySide6.QtGui import QAction

from banakil_desktop.controller.coach.lesson_progress import LessonProgress
from banakil_desktop.controller.play.gestures import Moves
from banakil_desktop.controller.session import Session
from banakil_desktop.ui.coach.lesson_panel import LessonPanel
from banakil_desktop.ui.play.page import PlayPage
from banakil_desktop.ui.words.text import lesson_names, translate


class LessonView:
    def __init__(self, table: PlayPage, session: Session, show_list: QAction) -> None:
        self.panel: LessonPanel | None = None
        self._table, self._session, self._show_list = table, session, show_list
        self._made_for: tuple[LessonProgress | None, str] = (None, "")
        self._route: Moves | None = None

    def refresh(self) -> None:
        """The panel is made afresh for another lesson, language or set of digits."""
        progress = self._session.lesson
        wanted = progress, self._table.locale().name() + translate("Lessons", "Lessons")
        is_new, self._made_for = wanted != self._made_for, wanted
        if is_new:
            self._drop_panel()
        if not progress:
            return
        panel = self.panel = self.panel or self._add_panel(progress)
        before, self._route = self._route, progress.route
        panel.show_progress(progress.round, self._route)
        if (before or is_new) and self._route == ():
            panel.next_button.setFocus()
        elif before and self._route is None:
            panel.retry_button.setFocus()

    def _add_panel(self, progress: LessonProgress) -> LessonPanel:
        session, lesson, panel = self._session, progress.lesson, LessonPanel(progress.lesson)
        panel.retry_button.clicked.connect(lambda: session.start_lesson(lesson, lesson_names()))
        for button in (panel.skip_button, panel.next_button):
            button.clicked.connect(lambda: session.next_lesson(lesson_names()))
        panel.list_button.clicked.connect(self._show_list.trigger)
        panel.leave_button.clicked.connect(session.leave_lessons)
        self._table.show_beside(panel, True)
        return panel

    def _drop_panel(self) -> None:
        if panel := self.panel:
            self.panel = None
            self._table.show_beside(panel, False)
            panel.deleteLater()
