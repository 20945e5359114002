"""Shows the coach on the table: a marked move, an exercise's panel and the unseen cards.

Each part is imported on first use, to keep the launch short.
"""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QDeadlineTimer, QObject

from banakil_desktop.controller.play.tidying import HandStep
from banakil_desktop.controller.session import MatchInPlay, Session
from banakil_desktop.ui.play.page import PlayPage
from banakil_desktop.ui.widgets.actions import Actions
from banakil_desktop.ui.widgets.controls import double_click_ms
from banakil_desktop.ui.words.text import translate

if TYPE_CHECKING:
    from banakil_desktop.controller.coach.hints import Hints
    from banakil_desktop.ui.coach.drill_panel import DrillView
    from banakil_desktop.ui.coach.lesson_view import LessonView
    from banakil_desktop.ui.coach.marks import MoveMarks
    from banakil_desktop.ui.coach.other_hints import OtherHints
    from banakil_desktop.ui.coach.tracker_panel import TrackerPanel

_BUTTON_FOR = {HandStep.SORT: "sort", HandStep.ARRANGE: "arrange", HandStep.LAY_ALL: "lay_all"}


class TableCoach(QObject):
    def __init__(self, table: PlayPage, session: Session, actions: Actions) -> None:
        super().__init__(table)
        self.lessons: LessonView | None = None
        self.drills: DrillView | None = None
        self.tracker: TrackerPanel | None = None
        self._table, self._session, self._actions = table, session, actions
        self._at_table = False
        self._is_marking = False
        self._ringed: HandStep | None = None
        self._double_click = QDeadlineTimer(0)
        actions.bind("hint", self._hint)
        actions.bind("other_hints", lambda: self.other_hints.drop())  # noqa: PLW0108
        table.refreshed.connect(self._refresh)
        table.preferences.changed.connect(self._refresh)
        session.guide_changed.connect(self._refresh)

    @cached_property
    def marks(self) -> "MoveMarks":
        from banakil_desktop.ui.coach.marks import MoveMarks

        return MoveMarks(self._table.scene)

    @cached_property
    def other_hints(self) -> "OtherHints":
        from banakil_desktop.ui.coach.other_hints import OtherHints

        return OtherHints(self._table.table_actions.buttons["hint"])

    def set_at_table(self, at_table: bool) -> None:
        """Whether the table is the page on show."""
        self._at_table = at_table
        self._refresh()

    def _hint(self) -> None:
        """The second half of a double click must not play the move that the first one marked."""
        if self._double_click.hasExpired() and self._session.current:
            self._double_click.setRemainingTime(double_click_ms())
            self._session.current.guide.hint()

    def _refresh(self) -> None:
        current = self._session.current
        in_match = self._at_table and current is not None and not current.guide.exercise
        self._actions["hint"].setEnabled(
            bool(self._at_table and current and current.guide.can_hint)
        )
        self._actions["tracker"].setEnabled(in_match)
        self._show_lesson()
        self._show_drill()
        self._show_tracker(in_match and self._table.preferences.settings.show_tracker)
        self._mark_move(current)
        self._offer_choices(current.guide.hints if current and in_match else None)

    def _mark_move(self, current: MatchInPlay | None) -> None:
        marked, action = current.guide.marked if current else None, self._actions["hint"]
        if marked or self._is_marking:
            self.marks.point_at(marked)
        self._is_marking = marked is not None
        step = lesson.step if (lesson := self._session.lesson) else None
        self._ring_button(step)
        if marked or step:
            action.setText(translate("Advice", "Play the move shown"))
            action.setIconText(translate("Advice", "Play it"))
        else:
            action.setText(translate("Menu", "Hint"))
            action.setIconText(action.text())

    def _ring_button(self, step: HandStep | None) -> None:
        """The button that a lesson asks for."""
        if step is self._ringed:
            return
        self._ringed = step
        for each, name in _BUTTON_FOR.items():
            button = self._table.table_actions.buttons[name]
            button.setProperty("marked", each is step)
            button.setStyleSheet(button.styleSheet())  # or Qt would not look at the property again

    def _offer_choices(self, hints: "Hints | None") -> None:
        offering, action = hints if hints and hints.choices else None, self._actions["other_hints"]
        if offering or action.isEnabled():
            self.other_hints.offer(offering)
        action.setEnabled(offering is not None)

    def _show_lesson(self) -> None:
        if self._session.lesson and not self.lessons:
            from banakil_desktop.ui.coach.lesson_view import LessonView

            self.lessons = LessonView(self._table, self._session, self._actions["lessons"])
        if self.lessons:
            self.lessons.refresh()

    def _show_drill(self) -> None:
        if self._session.attempt and not self.drills:
            from banakil_desktop.ui.coach.drill_panel import DrillView

            self.drills = DrillView(self._table, self._session, self._actions["puzzles"])
        if self.drills:
            self.drills.refresh()

    def _show_tracker(self, wanted: bool) -> None:
        if wanted and not self.tracker:
            from banakil_desktop.ui.coach.tracker_panel import TrackerPanel

            self.tracker = TrackerPanel()
        if self.tracker and wanted == self.tracker.isHidden():
            self._table.show_beside(self.tracker, wanted)
        if self.tracker and wanted:
            viewer = self._table.viewer
            self.tracker.show_view(viewer.view, [shot.seat for shot in viewer.snapshot.seats])
