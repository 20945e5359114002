"""The match in play. Every move, whoever makes it, passes through here and is saved."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from banakil_desktop.controller.play import gestures, several_melds
from banakil_desktop.controller.play.arrangement import Groups, Spot, shown
from banakil_desktop.controller.play.cause import Cause
from banakil_desktop.controller.play.command_queue import CommandQueue
from banakil_desktop.controller.play.gestures import (
    NEW_MELD,
    PILE,
    Moves,
    Objection,
    Outcome,
    Target,
    Zone,
)
from banakil_desktop.controller.play.hand_order import USUAL_ORDER, HandOrder
from banakil_desktop.controller.play.meld_marks import meld_stretches
from banakil_desktop.controller.play.places import Ids
from banakil_desktop.controller.play.snapshot import Snapshot, take_snapshot
from banakil_desktop.controller.play.table_state import TableState
from banakil_desktop.controller.services.saver import Saver
from banakil_desktop.engine import Discard, Draw, Match, Move
from banakil_desktop.engine.cards import Cards
from banakil_desktop.engine.position import Phase
from banakil_desktop.engine.seats import people_at
from banakil_desktop.storage.saved_match import SavedMatch


class Game(QObject):
    """With no ``saver`` nothing is written, which suits lessons and screenshots.

    With ``one_turn``, play stops once the turn in hand is finished or draws from the stock, and
    no other hand is ever shown. With ``unaided``, nothing works out where the cards should go.
    """

    changed = Signal(object)  # a Cause
    refused = Signal(object)  # a Refusal or an Objection
    tidied = Signal(object)  # a HandStep, even if it moved no card
    closed = Signal()  # the match has left the table

    def __init__(
        self,
        saved: SavedMatch,
        saver: Saver | None,
        parent: QObject | None = None,
        *,
        one_turn: bool = False,
        unaided: bool = False,
    ) -> None:
        super().__init__(parent)
        self.saved = saved
        self.state = TableState.restore(saved.match, saved.table)
        self.order = USUAL_ORDER
        self.people = people_at(saved.match.seats)
        self.one_turn, self.unaided = one_turn, unaided
        self.first_move = len(saved.match.round.history) if one_turn else 0  # Undo stops here
        self._saver = saver
        self._queue = CommandQueue(self._is_saving)
        self._is_closed = False
        self._outcomes_in = self.state
        self._outcomes: dict[object, Outcome] = {}
        self._revealed: int | None = None
        self._last_person = self.people[0] if self.people else 0
        self._follow_turn()
        if saver:
            saver.settled.connect(self._run_waiting)

    def use_order(self, order: HandOrder) -> None:
        """For cards that arrive from now on, and for hands that nobody has touched."""
        if order != self.order and not self.saved.table:
            self.state = TableState.restore(self.match, None, order)
        self.order = order

    def finish_commands(self) -> None:
        """Carry out now what the player has already asked for."""
        self._queue.run(even_if_saving=True)

    def close(self) -> None:
        """Later commands, such as the answer to a question that was left open, do nothing."""
        self.finish_commands()
        self._is_closed = True
        if self._saver:
            self._saver.settled.disconnect(self._run_waiting)
            self._saver = None
        self.closed.emit()

    @property
    def match(self) -> Match:
        return self.state.match

    @property
    def idle(self) -> bool:
        """Whether every command so far has been carried out and saved."""
        return self._queue.idle

    # Who sees and who may act

    @property
    def holder(self) -> int | None:
        """The person whose hand is face up at the bottom."""
        return self.people[0] if len(self.people) == 1 else self._revealed

    @property
    def hand(self) -> Ids:
        return () if self.holder is None else self.state.places.hands[self.holder]

    @property
    def my_turn(self) -> bool:
        to_move = self.holder == self.match.position.turn and not self.match.round.ending
        return to_move and not self.turn_is_over

    @property
    def turn_is_over(self) -> bool:
        """For a game of one turn."""
        if not self.one_turn:
            return False
        made = self.match.round.moves[self.first_move :]
        return bool(self.match.round.ending) or any(isinstance(m, Draw | Discard) for m in made)

    @property
    def awaited(self) -> int | None:
        """The person to move, while the curtain hides their hand."""
        turn = self.match.position.turn
        hidden = turn in self.people and turn != self.holder and not self.match.round.ending
        return turn if hidden else None

    def reveal(self) -> None:
        if self.awaited is not None:
            self._revealed = self.awaited
            self.changed.emit(Cause.VIEW)

    def snapshot(self) -> Snapshot:
        bottom = self._last_person
        if self.one_turn:
            return self._uncounted(self.state, [bottom])
        if self.match.round.ending:
            return take_snapshot(self.state, bottom, range(self.match.rules.players))
        return take_snapshot(self.state, bottom, self._open_in_play)

    def earlier_snapshot(self, moves_made: int) -> Snapshot:
        """The table as it was, with no hand open but the one on show."""
        return self._uncounted(self.state.rewound(moves_made), self._open_in_play)

    @property
    def _open_in_play(self) -> list[int]:
        return [self._last_person] if self.holder is not None or not self.people else []

    def _uncounted(self, state: TableState, open_seats: list[int]) -> Snapshot:
        """The count would tell of the other hands."""
        table = take_snapshot(state, self._last_person, open_seats)
        table = replace(table, count=None, winner=None, totals=self.match.earlier_totals)
        return replace(table, round_number=None) if self.one_turn else table

    def _follow_turn(self) -> None:
        # A hand is covered as its turn ends, which is when the computer gets passed on.
        if self._revealed != self.match.position.turn:
            self._revealed = None
        if self.awaited is not None:
            self._last_person = self.awaited

    # A person's moves

    def outcome(
        self, cards: Ids, target: Target, high: bool | None = None, keep_joker: bool = False
    ) -> Outcome:
        """What putting these cards of the hand on ``target`` would do."""
        if not self.my_turn and not self.match.round.ending:
            return Objection.NOT_YOUR_TURN
        # A drag asks the same again each time that it passes a card.
        if self._outcomes_in is not self.state:
            self._outcomes_in, self._outcomes = self.state, {}
        if (asked := (cards, target, high, keep_joker)) not in self._outcomes:
            self._outcomes[asked] = self._work_out(*asked)
        return self._outcomes[asked]

    def _work_out(self, cards: Ids, target: Target, high: bool | None, keep_joker: bool) -> Outcome:
        faces = self.state.places.faces_of(cards)
        outcome = gestures.put(self.match.round, faces, target, high, keep_joker)
        if (
            target != NEW_MELD
            or isinstance(outcome, tuple)
            or self.unaided
            or self.melds_for(cards)
        ):
            return outcome
        return several_melds.split(self.match.round, self._grouped(cards)) or outcome

    def melds_for(self, cards: Ids) -> list[Target]:
        """The laid melds that would take all of these cards."""
        return self._accepting(
            cards, (Target(Zone.MELD, n) for n in range(len(self.match.position.melds)))
        )

    def targets_for(self, cards: Ids) -> list[Target]:
        return self.melds_for(cards) + self._accepting(cards, (NEW_MELD, PILE))

    def _accepting(self, cards: Ids, targets: Iterable[Target]) -> list[Target]:
        return [target for target in targets if isinstance(self.outcome(cards, target), tuple)]

    def _grouped(self, cards: Ids) -> tuple[Cards, ...]:
        held = self.state.groups(self.match.position.turn)
        return tuple(map(self.state.places.faces_of, shown(held, cards)))

    def going_out(self) -> Moves:
        """The moves with which the hand would go out as it is arranged, if it would."""
        if self.unaided or not self.my_turn:
            return ()
        return several_melds.going_out(self.match.round, self._grouped(self.hand))

    def marked_melds(self) -> Groups:
        """The melds that the hand shows, as groups or as neighbours."""
        held = self.state.groups(self.match.position.turn) if self.my_turn else ()
        faces_of, rules = self.state.places.faces_of, self.match.rules
        return tuple(g[part] for g in held for part in meld_stretches(faces_of(g), rules))

    def joker_choices(self, cards: Ids) -> list[Target]:
        """The melds whose Joker these cards would win, but could also leave in."""
        return [
            target
            for target in self.melds_for(cards)
            if gestures.wins_joker(self.outcome(cards, target))
            and isinstance(self.outcome(cards, target, keep_joker=True), tuple)
        ]

    def move_outcome(self, move: Move) -> Outcome:
        if not self.my_turn and not self.match.round.ending:
            return Objection.NOT_YOUR_TURN
        return self.match.round.fault(move) or (move,)

    def put(
        self, cards: Ids, target: Target, high: bool | None = None, keep_joker: bool = False
    ) -> None:
        def put_if_still_held() -> None:
            # A repeated gesture must not go on to play the other copies of its cards.
            if any(set(cards) <= set(hand) for hand in self.state.places.hands):
                self._attempt(self.outcome(cards, target, high, keep_joker), cards)

        self.when_saved(put_if_still_held)

    def play(self, move: Move, spot: Spot | None = None, picks: Ids = ()) -> None:
        self.when_saved(lambda: self._attempt(self.move_outcome(move), picks, spot))

    def lay_marked(self) -> None:
        def lay() -> None:
            if melds := self.marked_melds():
                state, faces = self.match.round, tuple(map(self.state.places.faces_of, melds))
                moves = several_melds.laying_each(state, faces)
                self._attempt(state.phase_fault(Phase.PLAY) or moves, sum(melds, ()))

        self.when_saved(lay)

    def go_out(self) -> None:
        def finish() -> None:
            if moves := self.going_out():
                self._attempt(moves)

        self.when_saved(finish)

    def _attempt(self, outcome: Outcome, picks: Ids = (), spot: Spot | None = None) -> None:
        if not isinstance(outcome, tuple):
            self.refused.emit(outcome)
            return
        self.commit(self.state.played_together(outcome, picks, spot, self.order), Cause.MOVE)

    def rearrangements(self, meld: int) -> dict[Cards, Moves]:
        if not self.my_turn or meld >= len(self.match.position.melds):
            return {}
        return gestures.rearrangements(self.match.round, meld)

    def rearrange(self, meld: int, layout: Cards) -> None:
        """Give other places to the wilds of a run that was laid or extended in this turn."""

        def redo_turn() -> None:
            if moves := self.rearrangements(meld).get(layout):
                kept = gestures.turn_start(self.match.round)
                self.commit(self.state.replayed(kept, moves), Cause.UNDO)

        self.when_saved(redo_turn)

    def next_round(self) -> None:
        def deal() -> None:
            if self.match.round.ending and not self.saved.is_over:
                self._revealed = None
                self.commit(
                    TableState.restore(self.match.next_round(), None, self.order), Cause.DEAL
                )

        self.when_saved(deal)

    # Saving

    def amend(self, **fields: Any) -> None:
        """Change something in the saved match other than the play, such as its title."""
        self.saved = replace(self.saved, **fields)
        self.save()

    def commit(self, state: TableState, cause: Cause) -> None:
        self.state = state
        self._follow_turn()
        self.amend(match=state.match, table=state.to_stored())
        self.changed.emit(cause)

    def save(self) -> None:
        if self._saver:
            self._saver.save(self.saved)

    def when_saved(self, command: Callable[[], object]) -> None:
        """Run ``command`` in its turn, once the last write has finished or failed."""
        if not self._is_closed:
            self._queue.add(command)

    def _is_saving(self) -> bool:
        return bool(self._saver and self._saver.busy)

    def _run_waiting(self) -> None:
        self._queue.run()
