"""One try at a puzzle or at a mistake: a single turn on the table, and the verdict on it."""

import logging
from dataclasses import replace
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from banakil_desktop.ai.analysis.reasons import Turn
from banakil_desktop.ai.solver.laying import best_laying
from banakil_desktop.controller.coach.analysis import grade_attempt
from banakil_desktop.controller.coach.drill_book import Drill, DrillBook
from banakil_desktop.controller.coach.hints import Hints
from banakil_desktop.controller.coach.lessons import exercise_match
from banakil_desktop.controller.coach.puzzles import Puzzle
from banakil_desktop.controller.play.assistance import Assistance
from banakil_desktop.controller.play.game import Game
from banakil_desktop.controller.play.gestures import Moves
from banakil_desktop.controller.play.marked_move import MarkedMove, mark
from banakil_desktop.controller.play.places import Ids
from banakil_desktop.controller.play.prompt import LessonLine, Line, Notice
from banakil_desktop.controller.services.worker import Failure, Worker
from banakil_desktop.engine import Match
from banakil_desktop.storage.drills import Mistake

_PATIENCE_SECONDS = 60

log = logging.getLogger(__name__)


class Verdict(Enum):
    OPEN = auto()  # the turn is being played
    GRADING = auto()
    UNGRADED = auto()  # the worker failed, and nothing was counted
    PASSED = auto()
    FOLLOWED = auto()  # right, but with the answer on show
    FAILED = auto()


_NOTICES = {
    Verdict.GRADING: Notice.HINT_COMING,
    Verdict.PASSED: Notice.DRILL_PASSED,
}


class Attempt(QObject):
    """``game`` is of one turn. Once the answer has been shown, the attempt counts as failed."""

    changed = Signal()  # with no move made

    def __init__(self, drill: Drill, game: Game, book: DrillBook) -> None:
        super().__init__(game)
        self.drill, self.book = drill, book
        self.verdict = Verdict.OPEN
        self.clue_shown = self.answer_shown = False
        self._game = game
        game.changed.connect(self._judge_if_over)

    @property
    def moves(self) -> Moves:
        return self._game.match.round.moves[self._game.first_move :]

    @property
    def marked(self) -> MarkedMove | None:
        raise NotImplementedError

    def line(self, selected: Ids) -> Line | None:
        if self._game.turn_is_over:
            return _NOTICES.get(self.verdict, Notice.DRILL_OVER)
        return self._answer_line(selected) if self.answer_shown else None

    def ask(self) -> None:
        """The first hint is a clue, which costs nothing. The second is the answer."""
        if self.clue_shown or self.answer_shown:
            self.show_answer()
        else:
            self.clue_shown = True
            self.changed.emit()

    def show_answer(self) -> None:
        self.answer_shown = True
        self.book.note(self.drill, passed=False)
        self.changed.emit()

    def close(self) -> None:
        """End any work in the background."""

    def _answer_line(self, selected: Ids) -> Line | None:
        raise NotImplementedError

    def _judge(self) -> None:
        raise NotImplementedError

    def _judge_if_over(self) -> None:
        if self._game.turn_is_over and self.verdict is Verdict.OPEN:
            self._judge()

    def _decide(self, right: bool) -> None:
        helped = Verdict.FOLLOWED if self.answer_shown else Verdict.PASSED
        self.verdict = helped if right else Verdict.FAILED
        self.book.note(self.drill, self.verdict is Verdict.PASSED)
        self.changed.emit()


class PuzzleAttempt(Attempt):
    """Any way out passes."""

    drill: Puzzle

    @property
    def route(self) -> Moves | None:
        """The puzzle's own solution while the player keeps to it, or else the solver's."""
        made, solution, state = self.moves, self.drill.solution, self._game.match.round
        if made == solution[: len(made)]:
            return solution[len(made) :]
        hands, _, _, melds, seat, _ = state.position
        laying = best_laying(hands[seat], melds, seat, state.rules)
        return laying.going_out() if laying.goes_out else None

    @property
    def marked(self) -> MarkedMove | None:
        route = self.answer_shown and self._game.my_turn and self.route
        return mark(self._game.state, route[0]) if route else None

    def _answer_line(self, selected: Ids) -> Line | None:
        if marked := self.marked:
            return LessonLine(marked.event) if marked.covers(selected) else None
        return Notice.GOAL_LOST

    def _judge(self) -> None:
        self._decide(not self._game.match.position.hands[0])


class MistakeAttempt(Attempt):
    """Any turn within the review's margin passes. The answer is the Expert's hint."""

    drill: Mistake

    def __init__(self, drill: Mistake, game: Game, book: DrillBook) -> None:
        super().__init__(drill, game, book)
        self.graded: Turn | None = None
        self._hints = Hints(game, Assistance(game))
        self._hints.changed.connect(self.changed)
        self._worker = Worker(self)
        self._worker.warm_up(grade_attempt, drill.moment.view(), drill.played)

    @property
    def marked(self) -> MarkedMove | None:
        return self._hints.marked

    def show_answer(self) -> None:
        super().show_answer()
        self._hints.ask()

    def close(self) -> None:
        self._hints.close()
        self._worker.close()

    def _answer_line(self, selected: Ids) -> Line | None:
        return self._hints.line(selected)

    def _judge(self) -> None:
        self.verdict = Verdict.GRADING
        self._worker.run(
            grade_attempt,
            self.drill.moment.view(),
            self.moves,
            on_answer=self._adopt,
            on_failure=self._give_up,
            timeout=_PATIENCE_SECONDS,
        )
        self.changed.emit()

    def _adopt(self, graded: Turn) -> None:
        self.graded = graded
        self._decide(not graded.loss)

    def _give_up(self, failure: Failure) -> None:
        log.warning("No grade: %s", failure)
        self.verdict = Verdict.UNGRADED
        self.changed.emit()


def drill_match(drill: Drill) -> Match:
    """The player sits where the move is, and is the only person at the table."""
    if isinstance(drill, Puzzle):
        return exercise_match(drill.start)
    moment = drill.moment
    seats = tuple(
        seat._replace(player="medium") if seat.is_human and n != moment.position.turn else seat
        for n, seat in enumerate(moment.seats)
    )
    return replace(moment, seats=seats)


def attempt_at(drill: Drill, game: Game, book: DrillBook) -> Attempt:
    if isinstance(drill, Puzzle):
        return PuzzleAttempt(drill, game, book)
    return MistakeAttempt(drill, game, book)
