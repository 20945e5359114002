"""How far the learner has come in the lesson on the table."""

from PySide6.QtCore import QObject, Signal

from banakil_desktop.controller.coach.lessons import Lesson, all_lessons
from banakil_desktop.controller.play.game import Game
from banakil_desktop.controller.play.gestures import Moves
from banakil_desktop.controller.play.marked_move import MarkedMove, mark
from banakil_desktop.controller.play.places import Ids
from banakil_desktop.controller.play.prompt import LessonLine, Line, Notice
from banakil_desktop.controller.play.tidying import HandStep
from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.engine.round import Round


class LessonProgress(QObject):
    changed = Signal()  # with no move made

    def __init__(self, lesson: Lesson, game: Game, preferences: Preferences) -> None:
        super().__init__(game)
        self.lesson = lesson
        self._game, self._preferences = game, preferences
        self._judged = self.round
        self._route = lesson.route(self._judged)
        game.changed.connect(self._note_if_done)
        self.changed.connect(self._note_if_done)

    @property
    def round(self) -> Round:
        return self._game.match.round

    @property
    def route(self) -> Moves | None:
        """The moves that would meet the goal: none if it is met, and None if it cannot be."""
        if self.round is not self._judged:
            self._judged, self._route = self.round, self.lesson.route(self.round)
        return self._route

    @property
    def marked(self) -> MarkedMove | None:
        return mark(self._game.state, self.route[0]) if self.route else None

    @property
    def step(self) -> HandStep | None:
        """The command that comes next, if that is not a single move."""
        return None

    def take_step(self) -> None:
        """Give that command for the learner."""

    @property
    def next_lesson(self) -> Lesson | None:
        lessons = all_lessons()
        return next(iter(lessons[lessons.index(self.lesson) + 1 :]), None)

    def line(self, selected: Ids) -> Line | None:
        """Once other cards are selected, the turn's own prompt says what they can do."""
        if marked := self.marked:
            return LessonLine(marked.event) if marked.covers(selected) else None
        if self.route is None:
            return Notice.GOAL_LOST
        return None if selected else Notice.GOAL_MET

    def _note_if_done(self) -> None:
        if self.route == ():
            done = dict.fromkeys((*self._preferences.settings.lessons_done, self.lesson.name))
            self._preferences.change(lessons_done=tuple(done))
