"""Holds back a discard that may be a slip."""

from enum import Enum, auto

from PySide6.QtCore import QDeadlineTimer

from banakil_desktop.controller.play.game import Game
from banakil_desktop.controller.play.gestures import PILE, Caution, discard_caution
from banakil_desktop.controller.play.places import Ids
from banakil_desktop.controller.services.preferences import Preferences


class GuardAnswer(Enum):
    ALLOW = auto()
    IGNORE = auto()  # the rest of the double click that was warned


class DiscardGuard:
    """A doubtful discard goes through once it is repeated, by more than a double click."""

    def __init__(self, game: Game, preferences: Preferences, double_click_ms: int) -> None:
        self._game, self._preferences, self._double_click_ms = game, preferences, double_click_ms
        self._warned_of: Ids = ()
        self._warned_in = game.match.round
        self._double_click = QDeadlineTimer(0)

    def judge(self, cards: Ids) -> GuardAnswer | Caution:
        game, state = self._game, self._game.match.round
        if not self._preferences.settings.warn_discards or PILE not in game.targets_for(cards):
            return GuardAnswer.ALLOW
        if cards == self._warned_of and state is self._warned_in:
            return GuardAnswer.ALLOW if self._double_click.hasExpired() else GuardAnswer.IGNORE
        if caution := discard_caution(state, game.state.places.faces[cards[0]]):
            self._warned_of, self._warned_in = cards, state
            self._double_click.setRemainingTime(self._double_click_ms)
        return caution or GuardAnswer.ALLOW
