"""Asks the Expert about the position in play, and follows its plan for as long as play does."""

import logging
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from banakil_desktop.ai.analysis.reasons import Advice, Choice, Reason
from banakil_desktop.controller.coach.analysis import hint_for
from banakil_desktop.controller.play.assistance import Aid, Assistance
from banakil_desktop.controller.play.game import Game
from banakil_desktop.controller.play.marked_move import MarkedMove, mark
from banakil_desktop.controller.play.places import Ids
from banakil_desktop.controller.play.prompt import HintLine, Line, Notice
from banakil_desktop.controller.services.worker import Failure, Worker
from banakil_desktop.engine import Move
from banakil_desktop.engine.round import Event

_PATIENCE_SECONDS = 60

log = logging.getLogger(__name__)


class HintChoice(NamedTuple):
    event: Event
    behind: float  # the Expert's own choice, in expected points
    is_shown: bool


class Hints(QObject):
    """For one game. Any move but the advised one drops the advice, or the request under way."""

    changed = Signal()  # with no move made

    def __init__(self, game: Game, assistance: Assistance) -> None:
        super().__init__(game)
        self._game, self._assistance = game, assistance
        self._worker = Worker(self)
        self._plan: list[tuple[Move, Reason]] = []
        # For each step of the plan, the ways on from there, with the Expert's first.
        self._choices: list[tuple[Choice, ...]] = []
        self._planned_at = game.match.round
        self._failed = False
        game.changed.connect(self._catch_up)

    @property
    def thinking(self) -> bool:
        self._catch_up()
        return self._worker.busy

    @property
    def step(self) -> tuple[Move, Reason] | None:
        """The move to make now, and why."""
        self._catch_up()
        return self._plan[0] if self._plan else None

    @property
    def marked(self) -> MarkedMove | None:
        return mark(self._game.state, step[0]) if (step := self.step) else None

    @property
    def choices(self) -> list[HintChoice]:
        """The Expert's move and the next best, if there are any others."""
        if not (step := self.step) or not self._choices or len(self._choices[0]) == 1:
            return []
        now = self._game.match.round
        return [
            HintChoice(now.play(each.moves[0]).history[-1], each.behind, each.moves[0] == step[0])
            for each in self._choices[0]
        ]

    def choose(self, place: int) -> None:
        """Show that one of ``choices``, and follow its plan."""
        if self.choices:
            choice = self._choices[0][place]
            self._plan = list(zip(choice.moves, choice.reasons, strict=True))
            self.changed.emit()

    def line(self, selected: Ids) -> Line | None:
        """Once other cards are selected, the turn's own prompt says what they can do."""
        if marked := self.marked:
            return HintLine(marked.event, self._plan[0][1]) if marked.covers(selected) else None
        if self.thinking:
            return Notice.HINT_COMING
        return Notice.HINT_FAILED if self._failed and not selected else None

    def ask(self) -> None:
        self._assistance.request(Aid.HINT, self._consult)

    def close(self) -> None:
        self._plan = []
        self._worker.close()

    def _consult(self) -> None:
        match = self._game.match
        if self._game.my_turn and not self.thinking and not self._plan:
            self._failed = False
            self._worker.run(
                hint_for,
                match.view(),
                on_answer=self._adopt,
                on_failure=self._give_up,
                timeout=_PATIENCE_SECONDS,
            )
            self.changed.emit()

    def _adopt(self, advice: Advice) -> None:
        self._plan = list(zip(advice.moves, advice.reasons, strict=True))
        self._choices = [
            (Choice(advice.moves[step:], advice.reasons[step:]), *others)
            for step, others in enumerate(advice.others)
        ]
        self._assistance.record(Aid.HINT)
        self.changed.emit()

    def _give_up(self, failure: Failure) -> None:
        log.warning("No hint: %s", failure)
        self._failed = True
        self.changed.emit()

    def _catch_up(self) -> None:
        """Also called before each answer, since the table may ask before this hears of a move."""
        now = self._game.match.round
        if now is not self._planned_at:
            self._worker.cancel()
            followed = self._plan and now.moves == (*self._planned_at.moves, self._plan[0][0])
            as_expert = followed and self._choices and self._choices[0][0].moves[0] == now.moves[-1]
            self._choices = self._choices[1:] if as_expert else []
            self._plan = self._plan[1:] if followed else []
            self._planned_at, self._failed = now, False
