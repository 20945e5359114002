"""The one line that tells the player what to do now. It is data: `ui/words/prompt.py` words it."""

from collections.abc import Callable
from enum import Enum, IntEnum, auto
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from PySide6.QtCore import QObject, Signal

from banakil_desktop.controller.play.game import Game
from banakil_desktop.controller.play.gestures import NEW_MELD, PILE, Caution, Objection, Zone
from banakil_desktop.controller.play.places import Ids
from banakil_desktop.controller.play.tidying import HandStep
from banakil_desktop.engine.cards import Cards
from banakil_desktop.engine.moves import Draw, Take
from banakil_desktop.engine.refusals import Refusal
from banakil_desktop.engine.round import Event

if TYPE_CHECKING:
    from banakil_desktop.ai.analysis.reasons import Reason


class Notice(Enum):
    """A line that needs no facts but those on the table."""

    ROUND_OVER = auto()
    WAITING = auto()
    PAUSED = auto()
    MUST_DRAW = auto()
    DRAW = auto()
    DRAW_OR_TAKE = auto()
    FIRST_TURN = auto()
    LAST_TURN = auto()
    MELD_OR_DISCARD = auto()
    CAN_GO_OUT = auto()
    CARDS_WIN_JOKER = auto()  # this and the next eight are about the selection
    CARDS_FIT = auto()
    CARDS_MELD = auto()
    CARDS_SPLIT = auto()
    CARDS_DO_NOT_MELD = auto()
    CARD_FITS = auto()
    CARD_FITS_OR_DISCARDS = auto()
    CARD_DISCARDS = auto()
    CARD_BARRED = auto()
    HINT_COMING = auto()
    HINT_FAILED = auto()
    GOAL_MET = auto()
    GOAL_LOST = auto()
    DRILL_PASSED = auto()
    DRILL_OVER = auto()


class LessonLine(NamedTuple):
    event: Event


class HandStepLine(NamedTuple):
    step: HandStep
    group: Cards  # those to be set apart


class HintLine(NamedTuple):
    event: Event
    reason: "Reason"


Rejection: TypeAlias = Refusal | Objection | Caution
Line: TypeAlias = Rejection | LessonLine | HandStepLine | HintLine | Notice
Source: TypeAlias = Callable[[Ids], Line | None]  # given the selected cards


class Precedence(IntEnum):
    """The first of these that has something to say is shown."""

    REFUSAL = auto()
    LESSON = auto()
    HINT = auto()
    TURN = auto()


class Prompt(QObject):
    """It asks its sources each time, so the order in which they hear of a move cannot matter."""

    changed = Signal()  # for a reason other than a move or the selection

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._game = game
        self._paused = False
        self._rejection: Rejection | None = None
        self._sources: dict[Precedence, Source] = {
            Precedence.REFUSAL: lambda _: self._rejection,
            Precedence.TURN: self._turn_line,
        }

    def line(self, selected: Ids) -> Line:
        lines = (self._sources[rank](selected) for rank in sorted(self._sources))
        return next(line for line in lines if line is not None)

    def add_source(self, rank: Precedence, source: Source) -> None:
        self._sources[rank] = source

    def set_rejection(self, rejection: Rejection | None) -> None:
        self._rejection = rejection

    def set_paused(self, paused: bool) -> None:
        """Say so while the computer is held back, or the game would look hung."""
        if paused != self._paused:
            self._paused, self._rejection = paused, None
            self.changed.emit()

    def _turn_line(self, selected: Ids) -> Notice:
        game, state = self._game, self._game.match.round
        if state.ending:
            return Notice.ROUND_OVER
        if not game.my_turn:
            return Notice.PAUSED if self._paused and game.awaited is None else Notice.WAITING
        if not state.fault(Draw()):
            fault = state.fault(Take(1))
            if fault is Refusal.MUST_DRAW_FROM_STOCK:
                return Notice.MUST_DRAW
            return Notice.DRAW if fault else Notice.DRAW_OR_TAKE
        if selected:
            return self._selection_line(selected)
        if game.going_out():
            return Notice.CAN_GO_OUT
        if not state.position.stock:
            return Notice.LAST_TURN
        return Notice.MELD_OR_DISCARD if state.history or game.one_turn else Notice.FIRST_TURN

    def _selection_line(self, selected: Ids) -> Notice:
        targets = self._game.targets_for(selected)
        if self._game.joker_choices(selected):
            return Notice.CARDS_WIN_JOKER
        fits = any(target.zone is Zone.MELD for target in targets)
        if len(selected) == 1:
            if PILE in targets:
                return Notice.CARD_FITS_OR_DISCARDS if fits else Notice.CARD_DISCARDS
            return Notice.CARD_FITS if fits else Notice.CARD_BARRED
        if fits:
            return Notice.CARDS_FIT
        if isinstance(moves := self._game.outcome(selected, NEW_MELD), tuple):
            return Notice.CARDS_MELD if len(moves) == 1 else Notice.CARDS_SPLIT
        return Notice.CARDS_DO_NOT_MELD
