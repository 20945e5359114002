"""Whoever points at a move in the match at the table: its lesson or drill, or else a hint."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from banakil_desktop.controller.play.assistance import Assistance
from banakil_desktop.controller.play.game import Game
from banakil_desktop.controller.play.marked_move import MarkedMove
from banakil_desktop.controller.play.prompt import Precedence, Prompt

if TYPE_CHECKING:
    from banakil_desktop.controller.coach.attempts import Attempt
    from banakil_desktop.controller.coach.hints import Hints
    from banakil_desktop.controller.coach.lesson_progress import LessonProgress


class Guide(QObject):
    changed = Signal()  # with no move made

    def __init__(
        self,
        game: Game,
        prompt: Prompt,
        assistance: Assistance,
        lesson: "LessonProgress | None",
        attempt: "Attempt | None",
    ) -> None:
        super().__init__(game)
        self.lesson, self.attempt = lesson, attempt
        self.exercise = lesson or attempt  # None in a match of the library
        self.hints: Hints | None = None  # until the first is asked for
        self._game, self._prompt, self._assistance = game, prompt, assistance
        self.changed.connect(prompt.changed)
        if self.exercise:
            prompt.add_source(Precedence.LESSON, self.exercise.line)
            self.exercise.changed.connect(self.changed)

    @property
    def marked(self) -> MarkedMove | None:
        source = self.exercise or self.hints
        return source.marked if source else None

    @property
    def can_hint(self) -> bool:
        has_route = not self.lesson or bool(self.lesson.route)
        return self._game.my_turn and has_route and self._assistance.allowed

    def hint(self) -> None:
        """Play the move that is marked, or else ask for one."""
        if self.lesson and self.lesson.step:
            self.lesson.take_step()
        elif marked := self.marked:
            self._play(marked)
        elif self.can_hint:
            self._prompt.set_rejection(None)
            if self.attempt:
                self.attempt.ask()
            else:
                self.hints = self.hints or self._make_hints()
                self.hints.ask()

    def close(self) -> None:
        if source := self.attempt or self.hints:
            source.close()

    def _make_hints(self) -> "Hints":
        from banakil_desktop.controller.coach.hints import Hints  # not for the first paint

        hints = Hints(self._game, self._assistance)
        hints.changed.connect(self.changed)
        self._prompt.add_source(Precedence.HINT, hints.line)
        return hints

    def _play(self, marked: MarkedMove) -> None:
        game, marked_in = self._game, self._game.match.round

        def once_saved() -> None:
            if game.match.round is marked_in:
                game.play(marked.move, picks=marked.cards)

        game.when_saved(once_saved)
