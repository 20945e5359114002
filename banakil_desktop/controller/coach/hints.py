"""Asks the Expert about the position in play, and follows its plan for as long as play does."""

import logging

from PySide6.QtCore import QObject, Signal

from banakil_desktop.ai.analysis.reasons import Advice, Reason
from banakil_desktop.controller.coach.analysis import hint_for
from banakil_desktop.controller.play.computer_turns import thinking_seed
from banakil_desktop.controller.play.game import Cause, Change, Game
from banakil_desktop.controller.services.worker import Failure, Worker
from banakil_desktop.engine import Move

_PATIENCE_SECONDS = 60

log = logging.getLogger(__name__)


class Hints(QObject):
    """For one game. Any move but the advised one drops the advice, or the question under way."""

    changed = Signal()
    failed = Signal()

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self._worker = Worker(self)
        self._plan: list[tuple[Move, Reason]] = []
        self._planned_at = game.match.round
        game.changed.connect(self._follow)

    @property
    def thinking(self) -> bool:
        return self._worker.busy and self._is_current

    @property
    def step(self) -> tuple[Move, Reason] | None:
        """The move to make now, and why."""
        return self._plan[0] if self._plan and self._is_current else None

    @property
    def _is_current(self) -> bool:
        # The table hears of a move before this does, and may ask in between.
        return self._planned_at is self.game.match.round

    def ask(self) -> None:
        match = self.game.match
        if self.game.my_turn and not self.thinking and not self._plan:
            self._planned_at = match.round
            self._worker.run(
                hint_for,
                match.view(),
                thinking_seed(match, match.position.turn),
                on_answer=self._adopt,
                on_failure=self._give_up,
                timeout=_PATIENCE_SECONDS,
            )
            self.changed.emit()

    def close(self) -> None:
        self.game.changed.disconnect(self._follow)
        self._worker.close()

    def _adopt(self, advice: Advice) -> None:
        self._plan = list(zip(advice.moves, advice.reasons, strict=True))
        self.game.amend(hints_used=self.game.saved.hints_used + 1)
        self.changed.emit()

    def _give_up(self, failure: Failure) -> None:
        log.warning("No hint: %s", failure)
        self.failed.emit()

    def _follow(self, change: Change) -> None:
        if change.cause is Cause.VIEW or not (self._plan or self._worker.busy):
            return
        self._worker.cancel()
        now = self.game.match.round
        followed = bool(self._plan) and now.moves == (*self._planned_at.moves, self._plan[0][0])
        self._plan, self._planned_at = self._plan[1:] if followed else [], now
        self.changed.emit()
