"""A match together with what the rules ignore: which copy is where, the hands' order, and redo."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from banakil_desktop.controller.play import arrangement
from banakil_desktop.controller.play.arrangement import Groups, Spot
from banakil_desktop.controller.play.gestures import Moves, all_legal, meld_layouts
from banakil_desktop.controller.play.places import Ids, Places
from banakil_desktop.engine import Match, Move, NotationError, parse_move
from banakil_desktop.engine.moves import Discard, Draw


class Step(NamedTuple):
    """A move, and the copies played in it."""

    move: Move
    picks: Ids


@dataclass(frozen=True)
class TableState:
    """Immutable, like the match in it."""

    match: Match
    trail: tuple[Places, ...]  # at the round's start and after each move
    arrangements: tuple[Groups, ...]
    redo: tuple[Step, ...] = ()
    plan: Moves = ()  # the rest of the computer's turn, so that reloading cannot change it

    @classmethod
    def restore(cls, match: Match, stored: Mapping[str, Any] | None = None) -> "TableState":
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
            arrangements.append(groups if whole else arrangement.by_suit(hand, trail[-1]))
        undone = _legal_moves(match, stored.get("redo"))
        redo = tuple(map(Step, undone, _id_rows(stored.get("redo_picks"))))
        plan = _legal_moves(match, stored.get("plan"))
        return cls(match, tuple(trail), tuple(arrangements), redo, plan)

    def to_stored(self) -> dict[str, Any]:
        """Ids are written as text, a group to a string, which keeps the file short."""
        return {
            "at": _moment(self.match),
            "picks": [_id_text(self.picks(number)) for number in range(len(self.trail) - 1)],
            "hands": [list(map(_id_text, groups)) for groups in self.arrangements],
            "redo": [str(step.move) for step in self.redo],
            "redo_picks": [_id_text(step.picks) for step in self.redo],
            "plan": list(map(str, self.plan)),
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

    def played(self, move: Move, picks: Ids = (), spot: Spot | None = None) -> "TableState":
        """After a move. Cards that it brings into the hand go to ``spot``, or else to the end."""
        seat = self.match.position.turn
        after = self._advanced(Step(move, picks))
        after = replace(after, redo=(), plan=self.plan[1:] if self.plan[:1] == (move,) else ())
        if not after.fresh:
            return after
        held = self.groups(seat)
        if spot is None:
            is_meld = bool(meld_layouts(self.places.faces_of(held[-1]), self.match.rules))
            spot = Spot(held[-1][-1], after=True, apart=is_meld)
        groups = arrangement.appended(self.arrangements[seat], after.fresh)
        return after.arranged(seat, arrangement.moved(groups, after.fresh, spot))

    def _advanced(self, step: Step) -> "TableState":
        match = self.match.play(step.move)
        places = self.places.after(match.round.history[-1], match.rules, step.picks)
        held = tuple(map(arrangement.completed, self.arrangements, places.hands))
        return replace(self, match=match, trail=(*self.trail, places), arrangements=held)

    def arranged(self, seat: int, groups: Groups) -> "TableState":
        others = self.arrangements
        return replace(self, arrangements=(*others[:seat], groups, *others[seat + 1 :]))

    def rewound(self, moves_kept: int) -> "TableState":
        match = self.match.with_round(self.match.round.rewound(moves_kept))
        trail = self.trail[: moves_kept + 1]
        # A card played before the file was opened has never had a place in the hand.
        held = tuple(map(arrangement.completed, self.arrangements, trail[-1].hands))
        return TableState(match, trail, held)

    def replayed(self, moves_kept: int, moves: Moves) -> "TableState":
        """With other moves in place of the last ones, using the same copies of the cards."""
        undone = range(moves_kept, len(self.trail) - 1)
        picks = tuple(card for number in undone for card in self.picks(number))
        state = self.rewound(moves_kept)
        for move in moves:
            state = state._advanced(Step(move, picks))
        return state

    @property
    def can_undo_freely(self) -> bool:
        """Whether the last move is of this turn and showed its player nothing new."""
        history = self.match.round.history
        return bool(history) and not (
            self.match.round.ending or isinstance(history[-1].move, Draw | Discard)
        )

    def undone(self) -> "TableState":
        last = len(self.trail) - 2
        step = Step(self.match.round.history[last].move, self.picks(last))
        return replace(self.rewound(last), redo=(step, *self.redo))

    def redone(self) -> "TableState":
        return replace(self._advanced(self.redo[0]), redo=self.redo[1:])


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
