"""Keeps the panel of the lesson in progress beside the table."""

from banakil_desktop.controller.coach.lessons import Lesson
from banakil_desktop.controller.play.gestures import Moves
from banakil_desktop.ui.coach.exercise_panel import ExerciseView
from banakil_desktop.ui.coach.lesson_panel import LessonPanel


class LessonView(ExerciseView[LessonPanel]):
    _route: Moves | None = None

    def refresh(self) -> None:
        progress = self._session.lesson
        self._drop_stale_panel(progress)
        if not progress:
            return
        is_new, panel = not self.panel, self.panel or self._add_panel(progress.lesson)
        before, self._route = self._route, progress.route
        panel.show_progress(progress.round, self._route)
        self._tell(panel)
        if (before or is_new) and self._route == ():
            panel.next_button.setFocus()
        elif before and self._route is None:
            panel.retry_button.setFocus()

    def _add_panel(self, lesson: Lesson) -> LessonPanel:
        session, panel = self._session, LessonPanel(lesson)
        panel.retry_button.clicked.connect(lambda: session.start_lesson(lesson))
        for button in (panel.skip_button, panel.next_button):
            button.clicked.connect(session.next_lesson)
        return self._show_panel(panel)
