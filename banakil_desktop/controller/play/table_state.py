"""A match together with what the rules ignore: which copy is where, the hands' order, and redo."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, NamedTuple

from banakil_desktop.controller.play import arrangement
from banakil_desktop.controller.play.arrangement import Groups, Spot
from banakil_desktop.controller.play.gestures import Moves, all_legal
from banakil_desktop.controller.play.hand_order import USUAL_ORDER, HandOrder
from banakil_desktop.controller.play.places import Ids, Places
from banakil_desktop.engine import Match, Move, NotationError, parse_move
from banakil_desktop.engine.moves import Discard, Draw


class Step(NamedTuple):
    """A move, and the copies played in it."""

    move: Move
    picks: Ids
    joined: bool = False  # made by the same gesture as the move before


@dataclass(frozen=True)
class TableState:
    """Immutable, like the match in it."""

    match: Match
    trail: tuple[Places, ...]  # at the round's start and after each move
    arrangements: tuple[Groups, ...]
    redo: tuple[Step, ...] = ()
    plan: Moves = ()  # the rest of the computer's turn, so that reloading cannot change it
    joined: frozenset[int] = frozenset()  # the numbers of the moves that Undo takes with the last

    @classmethod
    def restore(
        cls, match: Match, stored: Mapping[str, Any] | None = None, order: HandOrder = USUAL_ORDER
    ) -> "TableState":
        """The table for ``match``, with whatever part of :meth:`to_stored` still fits it."""
        if not stored or stored.get("at") != _moment(match):
            stored = {}
        picks = _id_rows(stored.get("picks"))
        trail = [Places.at_start(match.round.start)]
        for number, event in enumerate(match.round.history):
            trail.append(
                trail[-1].after(event, match.rules, picks[number] if number < len(picks) else ())
            )
        hands = stored.get("hands")
        arrangements = []
        for seat, hand in enumerate(trail[-1].hands):
            groups = _id_rows(
                hands[seat] if isinstance(hands, list) and seat < len(hands) else None
            )
            cards = [card for group in groups for card in group]
            whole = len(set(cards)) == len(cards) and set(hand) <= set(cards)
            arrangements.append(groups if whole else (order.sorted(hand, trail[-1]),))
        undone = _legal_moves(match, stored.get("redo"))
        made, joined = len(trail) - 1, sum(_id_rows(stored.get("joined")), ())
        flags = (number in joined for number in count(made))
        redo = tuple(map(Step, undone, _id_rows(stored.get("redo_picks")), flags))
        plan = _legal_moves(match, stored.get("plan"))
        return cls(
            match,
            tuple(trail),
            tuple(arrangements),
            redo,
            plan,
            frozenset(joined) & set(range(1, made)),
        )

    def to_stored(self) -> dict[str, Any]:
        """Ids are written as text, a group to a string, which keeps the file short."""
        undone = enumerate(self.redo, len(self.trail) - 1)
        joined = sorted(self.joined) + [number for number, step in undone if step.joined]
        return {
            "at": _moment(self.match),
            "picks": [_id_text(self.picks(number)) for number in range(len(self.trail) - 1)],
            "hands": [list(map(_id_text, groups)) for groups in self.arrangements],
            "redo": [str(step.move) for step in self.redo],
            "redo_picks": [_id_text(step.picks) for step in self.redo],
            "plan": list(map(str, self.plan)),
            "joined": list(map(str, joined)),
        }

    @property
    def places(self) -> Places:
        return self.trail[-1]

    def groups(self, seat: int) -> Groups:
        return arrangement.shown(self.arrangements[seat], self.places.hands[seat])

    def picks(self, number: int) -> Ids:
        """The cards that left the hand in the round's move ``number``."""
        seat = self.match.round.history[number].seat
        before, after = (places.hands[seat] for places in self.trail[number : number + 2])
        return tuple(card for card in before if card not in after)

    @property
    def fresh(self) -> Ids:
        """The cards that the last move brought into a hand."""
        if len(self.trail) < 2:
            return ()
        seat = self.match.round.history[-1].seat
        held = self.trail[-2].hands[seat]
        return tuple(card for card in self.places.hands[seat] if card not in held)

    def played(
        self, move: Move, picks: Ids = (), spot: Spot | None = None, order: HandOrder = USUAL_ORDER
    ) -> "TableState":
        """After a move. Cards that it brings into the hand go to ``spot``, or else by ``order``."""
        seat, rules = self.match.position.turn, self.match.rules
        after = self._advanced(Step(move, picks))
        after = replace(after, redo=(), plan=self.plan[1:] if self.plan[:1] == (move,) else ())
        if not after.fresh:
            return after
        groups = arrangement.appended(self.arrangements[seat], after.fresh)
        held = self.places.hands[seat]
        one_by_one = order.keep_sorted and not spot
        for cards in [(card,) for card in after.fresh] if one_by_one else [after.fresh]:
            place = spot or order.spot_for(
                cards[0], arrangement.shown(groups, held), self.places, rules
            )
            groups, held = arrangement.moved(groups, cards, place), held + cards
        return after.arranged(seat, groups)

    def played_together(
        self, moves: Moves, picks: Ids, spot: Spot | None, order: HandOrder
    ) -> "TableState":
        """After the moves of one gesture, which one Undo takes back."""
        state = self
        for move in moves:
            state = state.played(move, picks, spot, order)
            picks += state.fresh  # a Joker just won is laid again before one that was held
        return replace(
            state, joined=self.joined.union(range(len(self.trail), len(state.trail) - 1))
        )

    def _advanced(self, step: Step) -> "TableState":
        match = self.match.play(step.move)
        places = self.places.after(match.round.history[-1], match.rules, step.picks)
        held = tuple(map(arrangement.completed, self.arrangements, places.hands))
        joined = self.joined | {len(self.trail) - 1} if step.joined else self.joined
        trail = (*self.trail, places)
        return replace(self, match=match, trail=trail, arrangements=held, joined=joined)

    def arranged(self, seat: int, groups: Groups) -> "TableState":
        others = self.arrangements
        return replace(self, arrangements=(*others[:seat], groups, *others[seat + 1 :]))

    def rewound(self, moves_kept: int) -> "TableState":
        match = self.match.with_round(self.match.round.rewound(moves_kept))
        trail = self.trail[: moves_kept + 1]
        # A card played before the file was opened has never had a place in the hand.
        held = tuple(map(arrangement.completed, self.arrangements, trail[-1].hands))
        return TableState(match, trail, held, joined=self.joined & set(range(moves_kept)))

    def replayed(self, moves_kept: int, moves: Moves) -> "TableState":
        """With other moves in place of the last ones, using the same copies of the cards."""
        undone = range(moves_kept, len(self.trail) - 1)
        picks = tuple(card for number in undone for card in self.picks(number))
        state = self.rewound(moves_kept)
        for move in moves:
            state = state._advanced(Step(move, picks))
        return replace(state, joined=self.joined) if len(moves) == len(undone) else state

    @property
    def can_undo_freely(self) -> bool:
        """Whether the last move is of this turn and showed its player nothing new."""
        history = self.match.round.history
        return bool(history) and not (
            self.match.round.ending or isinstance(history[-1].move, Draw | Discard)
        )

    def gesture_start(self, number: int) -> int:
        """The first of the moves that were made together with move ``number``."""
        while number in self.joined:
            number -= 1
        return number

    def undone(self) -> "TableState":
        moves = self.match.round.moves
        undone = range(self.gesture_start(len(moves) - 1), len(moves))
        steps = (Step(moves[n], self.picks(n), n in self.joined) for n in undone)
        return replace(self.rewound(undone.start), redo=(*steps, *self.redo))

    def redone(self) -> "TableState":
        state = replace(self._advanced(self.redo[0]), redo=self.redo[1:])
        return state.redone() if state.redo and state.redo[0].joined else state


def _moment(match: Match) -> list[int]:
    return [len(match.rounds), len(match.round.history)]


def _id_text(ids: Ids) -> str:
    return " ".join(map(str, ids))


def _id_rows(stored: object) -> tuple[Ids, ...]:
    try:
        rows = stored if isinstance(stored, list) else []
        return tuple(tuple(map(int, row.split())) for row in rows)
    except (AttributeError, ValueError):
        return ()


def _legal_moves(match: Match, stored: object) -> Moves:
    """The stored moves, if they are all legal and all in this turn."""
    try:
        moves = tuple(map(parse_move, stored if isinstance(stored, list) else []))
    except NotationError:
        return ()
    one_turn = not any(isinstance(move, Discard) for move in moves[:-1])
    return moves if one_turn and all_legal(match.round, moves) else ()
