"""The commands that reorder the hand, which can be given at any time, and their own Undo."""

from enum import Enum, auto
from typing import NamedTuple

from banakil_desktop.controller.play import arrangement
from banakil_desktop.controller.play.arrange import arranged
from banakil_desktop.controller.play.arrangement import Groups, Spot
from banakil_desktop.controller.play.cause import Cause
from banakil_desktop.controller.play.game import Game
from banakil_desktop.controller.play.meld_marks import is_meld
from banakil_desktop.controller.play.places import Ids


class HandStep(Enum):
    """A command for the whole hand, which a lesson can ask for."""

    SORT = auto()
    ARRANGE = auto()
    GROUP = auto()
    LAY_ALL = auto()


class _Held(NamedTuple):
    moment: tuple[int | None, int, int]  # who held it, in which round, after how many own moves
    groups: Groups


class Tidying:
    """Undo takes back a Sort or an Arrange, but never a card that the player has placed."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._undoable: list[_Held] = []
        self._redoable: list[_Held] = []

    def move(self, cards: Ids, spot: Spot) -> None:
        if (seat := self._game.holder) is not None:
            self._undoable, self._redoable = [], []
            self._hold(seat, arrangement.moved(self._game.state.arrangements[seat], cards, spot))

    def group(self, cards: Ids) -> None:
        """Make the cards a group at the hand's left."""
        others = [card for card in self._game.hand if card not in cards]
        if cards and others:
            self.move(cards, Spot(others[0], after=False, apart=True))

    def arrange(self) -> None:
        game = self._game
        if (seat := game.holder) is not None and not game.unaided:
            self._regroup(seat, arranged(game.match.view(seat), game.state.places, game.order))
            game.tidied.emit(HandStep.ARRANGE)

    def sort(self, *, by_rank: bool | None = None) -> None:
        """Groups that are melds stay. Unless told, it is by suit, or by rank if already by suit."""
        game, places = self._game, self._game.state.places
        if (seat := game.holder) is None:
            return
        held = game.state.groups(seat)
        melds = tuple(g for g in held if is_meld(places.faces_of(g), game.match.rules))
        rest = tuple(card for group in held if group not in melds for card in group)

        def sorted_hand(by_rank: bool) -> Groups:
            return tuple(filter(None, (*melds, game.order.sorted(rest, places, by_rank=by_rank))))

        self._regroup(seat, sorted_hand(sorted_hand(False) == held if by_rank is None else by_rank))
        game.tidied.emit(HandStep.SORT)

    @property
    def can_undo(self) -> bool:
        return bool(self._undoable) and self._undoable[-1].moment == self._moment

    @property
    def can_redo(self) -> bool:
        return bool(self._redoable) and self._redoable[-1].moment == self._moment

    def undo(self) -> None:
        self._step(self._undoable, self._redoable)

    def redo(self) -> None:
        self._step(self._redoable, self._undoable)

    @property
    def _moment(self) -> tuple[int | None, int, int]:
        seat, match = self._game.holder, self._game.match
        return seat, len(match.rounds), sum(event.seat == seat for event in match.round.history)

    def _step(self, source: list[_Held], other: list[_Held]) -> None:
        state, seat = self._game.state, self._game.holder
        assert seat is not None
        other.append(_Held(self._moment, state.arrangements[seat]))
        self._hold(seat, arrangement.completed(source.pop().groups, state.places.hands[seat]))

    def _regroup(self, seat: int, wanted: Groups) -> None:
        state = self._game.state
        if wanted != state.groups(seat):
            self._undoable.append(_Held(self._moment, state.arrangements[seat]))
            self._redoable = []
            self._hold(seat, arrangement.regrouped(state.arrangements[seat], wanted))

    def _hold(self, seat: int, groups: Groups) -> None:
        self._game.commit(self._game.state.arranged(seat, groups), Cause.VIEW)
