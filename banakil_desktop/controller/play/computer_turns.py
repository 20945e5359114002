"""Plays the computer's seats, one move at a time and slowly enough to follow."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from banakil_desktop.controller.play.cause import Cause
from banakil_desktop.controller.play.game import Game
from banakil_desktop.engine import Discard, Draw, Match, Move
from banakil_desktop.engine.view import View

if TYPE_CHECKING:
    from banakil_desktop.controller.services.thinker import Thinker

_PAUSES_BETWEEN_ROUNDS = 7
_SLOW_THINKERS = ("hard", "expert")


def thinking_seed(match: Match, seat: int) -> int:
    """The same for every reload of a match, and no clue to its deals."""
    return int.from_bytes(hashlib.sha256(f"think:{match.seed}:{seat}".encode()).digest()[:4])


def thinking_allowance_ms(level: str, view: View) -> int:
    """The least time that a decision is seen to take, whatever the speed of play.

    A hard hand takes longer to plan than an easy one, and that must not show. So this goes by
    numbers that everyone can see, and is longer than the planning nearly ever is.
    """
    is_decision = not view.history or isinstance(view.history[-1].move, Draw | Discard)
    if level not in _SLOW_THINKERS or not is_decision:
        return 0
    return (view.hand_sizes[view.seat] + len(view.pile)) ** 2 // 4 + 40


class ComputerTurns(QObject):
    """It starts paused. With nobody playing, it also deals the next round."""

    def __init__(self, game: Game, get_thinker: Callable[[], "Thinker"]) -> None:
        super().__init__(game)
        self.pause_ms = 0
        self._game = game
        self._get_thinker = get_thinker
        self._paused = True
        self._plan: tuple[Move, ...] = ()
        self._pace = QTimer(self, singleShot=True)
        self._pace.timeout.connect(self._move_when_saved)
        game.changed.connect(self._follow)

    @property
    def _thinker(self) -> "Thinker":
        """Not asked for while paused, so that the table is drawn before it is loaded."""
        return self._get_thinker()

    def set_paused(self, paused: bool) -> None:
        if paused != self._paused:
            self._paused = paused
            self._thinker.cancel()
            levels = {seat.player for seat in self._game.match.seats if not seat.is_human}
            if levels and not paused and self._game.match.winner is None:
                self._thinker.warm_up(*sorted(levels))
            self._begin(1)

    def _follow(self, cause: Cause) -> None:
        if cause is not Cause.VIEW and not self._paused:
            self._thinker.cancel()
            self._begin(1 if cause is Cause.MOVE else 2)

    def _begin(self, pauses: int) -> None:
        self._pace.stop()
        self._plan = ()
        match = self._game.match
        seat = match.position.turn
        if self._paused or match.winner is not None:
            return
        if match.round.ending:
            if not self._game.people:
                self._pace.start(self.pause_ms * _PAUSES_BETWEEN_ROUNDS)
        elif not match.seats[seat].is_human:
            mover, view = match.seats[seat], match.view()
            self._pace.start(max(self.pause_ms * pauses, thinking_allowance_ms(mover.player, view)))
            self._plan = self._game.state.plan
            if not self._plan:
                seed = thinking_seed(match, seat)
                self._thinker.plan(mover.player, seed, view, self._adopt, style=mover.style)

    def _adopt(self, moves: list[Move]) -> None:
        self._plan = tuple(moves)
        self._move_when_saved()

    def _move_when_saved(self) -> None:
        self._game.when_saved(self._move)

    def _move(self) -> None:
        if self._paused or self._pace.isActive():
            return
        if self._plan:
            state = replace(self._game.state, plan=self._plan)
            self._game.commit(state.played(self._plan[0]), Cause.MOVE)
        elif not self._game.people:
            self._game.next_round()
