"""The match as the person at the screen meets it: what they can see, and their commands."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from banakil_desktop.controller.play.arrangement import Spot
from banakil_desktop.controller.play.assistance import Assistance
from banakil_desktop.controller.play.cause import Cause
from banakil_desktop.controller.play.discard_guard import DiscardGuard, GuardAnswer
from banakil_desktop.controller.play.game import Game
from banakil_desktop.controller.play.gestures import (
    NEW_MELD,
    PILE,
    Caution,
    Objection,
    Target,
    Zone,
    wins_joker,
)
from banakil_desktop.controller.play.hand_order import HandOrder
from banakil_desktop.controller.play.offer import Offer, offer
from banakil_desktop.controller.play.places import Ids
from banakil_desktop.controller.play.prompt import Line, Prompt, Rejection
from banakil_desktop.controller.play.recap import moves_missed
from banakil_desktop.controller.play.snapshot import Snapshot
from banakil_desktop.controller.play.tidying import Tidying
from banakil_desktop.controller.play.undo import UndoPolicy
from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.engine.cards import Cards
from banakil_desktop.engine.moves import Move
from banakil_desktop.engine.position import Phase
from banakil_desktop.engine.view import View

if TYPE_CHECKING:
    from banakil_desktop.controller.play.table_talk import TableTalk


class Viewer(QObject):
    """All that the table is given. No answer from it depends on a hidden card."""

    changed = Signal(object)  # a Cause
    selection_changed = Signal()
    prompt_changed = Signal()  # with no other change
    rejected = Signal()  # a command was not carried out, and the prompt says why
    spoke = Signal(object)  # the computer's players' Remarks, after the change that they are about

    def __init__(
        self,
        game: Game,
        prompt: Prompt,
        assistance: Assistance,
        guard: DiscardGuard,
        preferences: Preferences,
        *,
        with_talk: bool,
    ) -> None:
        super().__init__(game)
        self._with_talk = with_talk
        self._preferences, self._tidying = preferences, Tidying(game)
        game.use_order(self._preferred_order)
        self.snapshot = game.snapshot()
        self.undo_policy = UndoPolicy(game, assistance, self._tidying)
        self._game, self._prompt, self._guard = game, prompt, guard
        self._selected: set[int] = set()
        game.changed.connect(self._follow)
        game.refused.connect(self._reject)
        prompt.changed.connect(self.prompt_changed)
        preferences.changed.connect(self._follow_order)
        game.closed.connect(lambda: preferences.changed.disconnect(self._follow_order))

    # What there is to see

    @property
    def view(self) -> View | None:
        """That of the hand on show, and none behind the curtain. Onlookers watch from seat 0."""
        seat = self._game.holder if self._game.people else 0
        return None if seat is None else self._game.match.view(seat)

    @property
    def holds_cards(self) -> bool:
        return self._game.holder is not None

    @property
    def my_turn(self) -> bool:
        return self._game.my_turn

    @property
    def awaited(self) -> int | None:
        """The person to move, while the curtain hides their hand."""
        return self._game.awaited

    @property
    def prompt(self) -> Line:
        return self._prompt.line(self.selected)

    @property
    def selected(self) -> Ids:
        """In the order of the hand."""
        return tuple(card for card in self.snapshot.hand if card in self._selected)

    @property
    def can_show_again(self) -> bool:
        return bool(moves_missed(self.snapshot.bottom, self.snapshot.history))

    def tables_missed(self) -> Iterator[Snapshot]:
        """The table as my last turn left it, and after each of the others' moves since."""
        missed = moves_missed(self.snapshot.bottom, self.snapshot.history)
        return map(self._game.earlier_snapshot, range(missed.start, missed.stop + 1))

    def targets_for(self, cards: Ids) -> list[Target]:
        """Where these cards of the hand may go."""
        return self._game.targets_for(cards)

    def joker_choices(self, cards: Ids) -> list[Target]:
        return self._game.joker_choices(cards)

    @property
    def offer(self) -> Offer:
        return offer(self._game, self.selected)

    @property
    def can_arrange(self) -> bool:
        return self.holds_cards and not self._game.unaided

    @property
    def can_go_out(self) -> bool:
        return bool(self._game.going_out())

    @property
    def can_lay_all(self) -> bool:
        return self.snapshot.phase is Phase.PLAY and bool(self._game.marked_melds())

    def melds_for(self, cards: Ids) -> list[Target]:
        """The laid melds that would take these cards, and first those whose Joker they win."""
        melds = self._game.melds_for(cards)
        return sorted(melds, key=lambda meld: not wins_joker(self._game.outcome(cards, meld)))

    def melds_after(
        self, cards: Ids, target: Target, high: bool | None = None, keep_joker: bool = False
    ) -> dict[int, Ids]:
        """Each meld that putting ``cards`` on ``target`` would lay or change, as it would stand."""
        game, outcome = self._game, self._game.outcome(cards, target, high, keep_joker)
        moves = outcome if isinstance(outcome, tuple) else ()
        after = game.state.played_together(moves, cards, None, game.order).places.melds
        return {n: meld for n, meld in enumerate(after) if meld not in game.state.places.melds}

    def other_layouts(self, meld: int) -> tuple[Cards, ...]:
        """Those that this turn could have given a run, by placing its wilds elsewhere."""
        return tuple(self._game.rearrangements(meld))

    def can_play(self, move: Move) -> bool:
        return isinstance(self._game.move_outcome(move), tuple)

    # Commands for the turn

    def select(self, cards: Iterable[int]) -> None:
        self._selected = set(cards) if self.holds_cards else set()
        self._prompt.set_rejection(None)
        self.selection_changed.emit()

    def play(self, move: Move, spot: Spot | None = None) -> None:
        """Cards that the move brings into the hand go to ``spot``."""
        self._game.play(move, spot)

    def put(
        self, cards: Ids, target: Target, high: bool | None = None, keep_joker: bool = False
    ) -> None:
        def put_or_warn() -> None:
            answer = self._guard.judge(cards) if target == PILE else GuardAnswer.ALLOW
            if answer is GuardAnswer.ALLOW:
                self._put_as_meant(cards, target, high, keep_joker)
            elif isinstance(answer, Caution):
                self.select(cards)
                self._reject(answer)

        self._game.when_saved(put_or_warn)

    def _put_as_meant(
        self, cards: Ids, target: Target, high: bool | None, keep_joker: bool
    ) -> None:
        """Cards that miss their place among my side's melds go there, if it is plain which."""
        legal = self.targets_for(cards)
        if target == NEW_MELD and target not in legal and (melds := self.melds_for(cards)):
            if len(melds) > 1:
                self.select(cards)
                self._reject(Objection.CHOOSE_MELD)
                return
            target = melds[0]
        elif target.zone is Zone.MELD and target not in legal:
            target = NEW_MELD if target.meld in self.melds_after(cards, NEW_MELD) else target
        self._game.put(cards, target, high, keep_joker)

    def meld(self, cards: Ids) -> None:
        """Lay the cards, or else add them to the one meld that they fit."""
        self.put(cards, NEW_MELD)

    def lay_all(self) -> None:
        self._game.lay_marked()

    def go_out(self) -> None:
        self._game.go_out()

    def rearrange(self, meld: int, layout: Cards) -> None:
        self._game.rearrange(meld, layout)

    def reveal(self) -> None:
        self._game.reveal()

    # Commands for the hand, which can be arranged at any time

    def move_in_hand(self, cards: Ids, spot: Spot) -> None:
        self._tidying.move(cards, spot)

    def group(self, cards: Ids) -> None:
        if 0 < len(cards) < len(self.snapshot.hand):
            self._tidying.group(cards)
            self.select(())

    def arrange(self) -> None:
        self._tidying.arrange()

    def sort(self, *, by_rank: bool | None = None) -> None:
        self._tidying.sort(by_rank=by_rank)

    @property
    def _preferred_order(self) -> HandOrder:
        settings = self._preferences.settings
        return HandOrder(settings.suit_order, settings.high_to_low, settings.keep_sorted)

    def _follow_order(self) -> None:
        """A new order shows at once. Merely ceasing to keep the hand sorted moves no card."""
        old, new = self._game.order, self._preferred_order
        self._game.order = new
        if new not in (old, old._replace(keep_sorted=False)):
            self.sort(by_rank=False)

    def _follow(self, cause: Cause) -> None:
        self.snapshot = self._game.snapshot()
        playing = self.holds_cards and not self.snapshot.ending and cause is not Cause.DEAL
        if cause is not Cause.VIEW:
            self._selected &= set(self.snapshot.hand if playing else ())
        self._prompt.set_rejection(None)
        match = self._game.match
        self.changed.emit(cause)
        talks = self._with_talk and self._preferences.settings.table_talk
        if cause is Cause.MOVE and talks and (remarks := self._talk.after_move(match)):
            self.spoke.emit(remarks)

    @cached_property
    def _talk(self) -> "TableTalk":
        from banakil_desktop.controller.play.table_talk import TableTalk  # not for the launch

        return TableTalk()

    def _reject(self, rejection: Rejection) -> None:
        self._prompt.set_rejection(rejection)
        self.rejected.emit()
