"""Runs the lessons on the real table."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from banakil_desktop.controller.coach.cue import cue_for
from banakil_desktop.controller.coach.lessons import Lesson, all_lessons
from banakil_desktop.controller.play.game import Game
from banakil_desktop.controller.play.gestures import Moves
from banakil_desktop.engine.round import Round
from banakil_desktop.storage.saved_match import Origin, SavedMatch
from banakil_desktop.ui.coach.lesson_panel import LessonList, LessonPanel
from banakil_desktop.ui.coach.lesson_words import instruction
from banakil_desktop.ui.coach.marks import Marks
from banakil_desktop.ui.table.decor import Tone
from banakil_desktop.ui.widgets.messages import open_dialog
from banakil_desktop.ui.words.text import translate

if TYPE_CHECKING:
    from banakil_desktop.ui.shell.window import MainWindow


class Tutor(QObject):
    starting = Signal()  # whoever else points at the table should stop
    progressed = Signal()  # `route` may have changed

    def __init__(self, window: "MainWindow", marks: Marks) -> None:
        super().__init__(window)
        self.lesson: Lesson
        self.panel: LessonPanel | None = None
        self.route: Moves | None = None
        self._window, self._table, self._marks = window, window.table, marks
        self._game: Game | None = None
        self._judged: Round | None = None
        self._left_a_match = False
        self._wording = ""
        window.page_changed.connect(self._follow)
        window.table.refreshed.connect(self._follow)
        window.table.player.selection_changed.connect(self._instruct)

    @property
    def teaching(self) -> bool:
        return self._game is not None and self._game is self._window.game

    def show_list(self) -> None:
        dialog = LessonList(self._window.preferences.settings.lessons_done, self._window)
        dialog.chosen.connect(self.start)
        open_dialog(dialog)

    def start(self, lesson: Lesson) -> None:
        window = self._window
        if not self.teaching:
            self._left_a_match = window.game is not None
        self._stop()
        self.starting.emit()
        window.preferences.change(lessons_offered=True)
        names = (
            translate("Lessons", "You"),
            translate("Lessons", "Sami"),
            translate("Lessons", "Nour"),
            translate("Lessons", "Khaled"),
        )
        # Already assisted, so that Undo goes back past a draw without asking.
        saved = replace(SavedMatch.new(lesson.match(names), Origin.PRACTICE), assisted=True)
        self.lesson, self._game = lesson, Game(saved, None, window)
        window.set_game(self._game, lesson=True)

    def _advance(self) -> None:
        lessons = all_lessons()
        if later := lessons[lessons.index(self.lesson) + 1 :]:
            self.start(later[0])
        else:
            self._leave()

    def _leave(self) -> None:
        if self._left_a_match:
            self._window.files.resume()
        else:
            self._window.show_welcome()

    def _stop(self) -> None:
        self._game = self._judged = self.route = None
        self._marks.point_at(None)
        self._drop_panel()

    def _drop_panel(self) -> None:
        if panel := self.panel:
            self.panel = None
            self._table.show_beside(panel, False)
            panel.deleteLater()

    def _show_panel(self) -> LessonPanel:
        """The panel, made afresh if the language or the digits have changed."""
        wording = self._window.locale().name() + translate("Lessons", "Lessons")
        if self.panel and wording == self._wording:
            return self.panel
        self._drop_panel()
        self._wording = wording
        panel = self.panel = LessonPanel(self.lesson)
        panel.retry_button.clicked.connect(lambda: self.start(self.lesson))
        panel.skip_button.clicked.connect(self._advance)
        panel.next_button.clicked.connect(self._advance)
        panel.list_button.clicked.connect(self.show_list)
        panel.leave_button.clicked.connect(self._leave)
        self._table.show_beside(panel, True)
        return panel

    def _follow(self) -> None:
        if not self._game:
            return
        if not self.teaching:
            self._stop()
            return
        state, before = self._game.state, self.route
        if state.match.round is not self._judged:
            self._judged = state.match.round
            self.route = self.lesson.route(self._judged)
        shown, panel = self.panel, self._show_panel()
        panel.show_progress(state.match.round, self.route)
        self._marks.point_at(cue_for(state, self.route[0]) if self.route else None)
        if (before or panel is not shown) and self.route == ():
            self._note_done()
            panel.next_button.setFocus()
        elif before and self.route is None:
            panel.retry_button.setFocus()
        self._instruct()
        self.progressed.emit()

    def _note_done(self) -> None:
        preferences = self._window.preferences
        done = dict.fromkeys((*preferences.settings.lessons_done, self.lesson.name))
        preferences.change(lessons_done=tuple(done))

    def _instruct(self) -> None:
        """Once other cards are selected, the table's own prompt says what they can do."""
        if not self._game or not self.teaching:
            return
        selected, cue = set(self._table.player.selected), self._marks.cue
        if self.route is None:
            text = translate(
                "Lessons", "A legal move, but the goal is now out of reach. Undo it, or retry."
            )
            self._table.say(text, Tone.WARNING)
        elif cue and selected <= set(cue.cards):
            self._table.say(instruction(self._game.match.round, cue.move))
        elif not self.route and not selected:
            self._table.say(translate("Lessons", "Well done! Goal met."))
