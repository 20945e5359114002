"""What Undo and Redo may do."""

from banakil_desktop.controller.play.assistance import Aid, Assistance
from banakil_desktop.controller.play.cause import Cause
from banakil_desktop.controller.play.game import Game
from banakil_desktop.controller.play.tidying import Tidying


class UndoPolicy:
    """A move that showed its player nothing new comes back freely. Going further is an aid."""

    def __init__(self, game: Game, assistance: Assistance, tidying: Tidying) -> None:
        self._game, self._assistance, self._tidying = game, assistance, tidying

    @property
    def is_free(self) -> bool:
        game = self._game
        has_moved = len(game.match.round.history) > game.first_move
        return game.my_turn and has_moved and game.state.can_undo_freely

    @property
    def can_undo(self) -> bool:
        return self._tidying.can_undo or self.is_free or self._last_decision is not None

    @property
    def can_redo(self) -> bool:
        return self._tidying.can_redo or (self._game.my_turn and bool(self._game.state.redo))

    def undo(self) -> None:
        def step_back() -> None:
            if self._tidying.can_undo:
                self._tidying.undo()
            elif self.is_free:
                self._game.commit(self._game.state.undone(), Cause.UNDO)
            elif self._last_decision is not None:
                self._assistance.request(Aid.GOING_BACK, self._go_back)

        self._game.when_saved(step_back)

    def redo(self) -> None:
        def step_on() -> None:
            if self._tidying.can_redo:
                self._tidying.redo()
            elif self.can_redo:
                self._game.commit(self._game.state.redone(), Cause.MOVE)

        self._game.when_saved(step_on)

    @property
    def _last_decision(self) -> int | None:
        """Where going further back would return to. It is off in a drill or if several people play.

        A result stands: it is off too once the match is won.
        """
        people, match = self._game.people, self._game.match
        if len(people) != 1 or self._game.saved.is_over or not self._assistance.allowed:
            return None
        history = () if self._game.one_turn else match.round.history
        last = max((n for n, event in enumerate(history) if event.seat in people), default=None)
        return None if last is None else self._game.state.gesture_start(last)

    def _go_back(self) -> None:
        if (moves_kept := self._last_decision) is not None:
            self._assistance.record(Aid.GOING_BACK)
            self._game.commit(self._game.state.rewound(moves_kept), Cause.UNDO)
