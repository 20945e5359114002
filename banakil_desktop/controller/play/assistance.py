"""When a match counts as assisted, and asking the player before it does."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from banakil_desktop.controller.play.game import Game
from banakil_desktop.storage.summary import Summary


class Aid(Enum):
    HINT = auto()
    GOING_BACK = auto()  # past a draw or a discard


class Question(NamedTuple):
    """May the match count as assisted? ``accept`` acts on the match that asked, or on none."""

    aid: Aid
    accept: Callable[[], None]


class Assistance(QObject):
    asked = Signal(object)  # a Question

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._game = game
        self._accepted: set[Aid] = set()

    @property
    def allowed(self) -> bool:
        """Not where the result is at stake: an aid could undo a loss, or win for the player."""
        return not self._game.saved.is_at_stake

    def request(self, aid: Aid, give: Callable[[], object]) -> None:
        """Call ``give``, after a question if the aid would change the statistics."""
        if not self.allowed:
            return
        summary = Summary.of(self._game.saved)
        is_apart = summary.assisted or summary.is_known_deal or not summary.counts
        if aid in self._accepted or is_apart:
            self._accept(aid, give)
        else:
            self.asked.emit(Question(aid, partial(self._accept, aid, give)))

    def record(self, aid: Aid) -> None:
        """The aid has been given."""
        saved = self._game.saved
        if aid is Aid.HINT:
            self._game.amend(hints_used=saved.hints_used + 1, marks=saved.marks_once_aided)
        else:
            self._game.amend(assisted=True, marks=saved.marks_once_aided)

    def _accept(self, aid: Aid, give: Callable[[], object]) -> None:
        self._accepted.add(aid)
        self._game.when_saved(give)
