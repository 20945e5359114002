"""What one viewer may see of the table. A hidden card has no face here, so it cannot be drawn."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from banakil_desktop.controller.play.additions import fits
from banakil_desktop.controller.play.arrangement import Groups
from banakil_desktop.controller.play.hand_order import USUAL_ORDER
from banakil_desktop.controller.play.meld_marks import meld_stretches
from banakil_desktop.controller.play.places import Ids
from banakil_desktop.controller.play.recap import (
    changed_since,
    last_turns,
    melds_touched,
    pile_at_turn_start,
)
from banakil_desktop.controller.play.table_state import TableState
from banakil_desktop.engine.cards import Card, Cards
from banakil_desktop.engine.melds import stands_for
from banakil_desktop.engine.position import Phase
from banakil_desktop.engine.round import Event
from banakil_desktop.engine.rules import Rules
from banakil_desktop.engine.scoring import (
    Ending,
    Item,
    ItemKind,
    RoundCount,
    card_items,
    cards_value,
)
from banakil_desktop.engine.seats import Seat
from banakil_desktop.engine.view import seen_held


class GroupShot(NamedTuple):
    cards: Ids
    points: float | None  # if the group is a meld
    within: tuple["GroupShot", ...] = ()  # if it is not, the melds that neighbours make

    @property
    def melds(self) -> tuple["GroupShot", ...]:
        return self.within if self.points is None else (self,)


class SeatShot(NamedTuple):
    seat: Seat
    groups: tuple[GroupShot, ...]
    is_open: bool
    is_dealer: bool
    to_move: bool
    last_turn: tuple[Event, ...]

    @property
    def cards(self) -> Ids:
        return tuple(card for group in self.groups for card in group.cards)


class MeldShot(NamedTuple):
    owner: int
    cards: Ids


@dataclass(frozen=True)
class Snapshot:
    rules: Rules
    bottom: int  # the seat whose hand is large, at the bottom
    seats: tuple[SeatShot, ...]
    stock: Ids
    pile: Ids
    melds: tuple[MeldShot, ...]
    faces: dict[int, Card]
    stand_ins: dict[int, Cards]  # what each laid wild stands for: nothing, for a Two after the Ace
    fresh: Ids
    barred: Ids  # in the hand, the cards that may not be thrown back in this turn
    phase: Phase
    totals: tuple[float, ...]
    round_number: int | None  # None in a drill, which is one turn out of its match
    turn: int
    history: tuple[Event, ...]
    touched: tuple[Cards, ...]  # for each move of the history, the meld that it changed, if any
    ending: Ending | None
    winner: int | None  # a side
    count: RoundCount | None  # once the round has ended
    recent: frozenset[int]  # put down or moved since the bottom seat's last move
    pile_at_turn_start: int

    @property
    def hand(self) -> Ids:
        return self.seats[self.bottom].cards

    @property
    def is_our_win(self) -> bool:
        return is_our_win(self.winner, [shot.seat for shot in self.seats], self.rules)

    def points_laid(self, side: int) -> float:
        return sum(cards_value(self._laid(seat), self.rules) for seat in self.rules.seats_of(side))

    def hand_cost(self) -> Item | None:
        """What the bottom hand would cost if the round ended now; None while it is face down."""
        if not self.seats[self.bottom].is_open:
            return None
        count = card_items(
            self.bottom, self._laid(self.bottom), self.faces_of(self.hand), self.rules
        )
        return next((item for item in count if item.kind is not ItemKind.MELDS), None)

    def seen_held(self, seat: int) -> Cards:
        """The cards that everyone saw the seat take, and has not seen it play."""
        return seen_held(self.history, self.rules.players)[seat]

    def _laid(self, seat: int) -> Cards:
        return self.faces_of(tuple(c for m in self.melds if m.owner == seat for c in m.cards))

    def faces_of(self, cards: Ids) -> Cards:
        return tuple(self.faces[card] for card in cards)

    def in_order(self, cards: Ids, layout: Cards) -> Ids:
        """Those of ``cards`` that make up a meld's ``layout``. Of two copies, the later is used."""
        by_face = {self.faces[card]: card for card in cards}
        return tuple(by_face[face] for face in layout)

    @cached_property
    def fitting(self) -> frozenset[int]:
        """The natural cards in the hand that would go on a meld of its side."""
        side = self.rules.seats_of(self.rules.side_of(self.bottom))
        melds = [self.faces_of(meld.cards) for meld in self.melds if meld.owner in side]
        held = self.hand if self.seats[self.bottom].is_open and not self.ending else ()
        return frozenset(
            card
            for card, face in zip(held, self.faces_of(held), strict=True)
            if not face.is_wild and any(fits(meld, (face,), self.rules) for meld in melds)
        )

    def stand_ins_in(self, melds: Iterable[Ids]) -> dict[int, Cards]:
        return _stand_ins(self.faces, melds)


def is_our_win(winner: int | None, seats: Sequence[Seat], rules: Rules) -> bool:
    """Whether the match is won by somebody at this computer, or is only being watched."""
    sides = {rules.side_of(number) for number, seat in enumerate(seats) if seat.is_human}
    return winner is not None and (not sides or winner in sides)


def _stand_ins(faces: Mapping[int, Card], melds: Iterable[Ids]) -> dict[int, Cards]:
    return {
        card: stands_for(tuple(faces[each] for each in meld), place)
        for meld in melds
        for place, card in enumerate(meld)
        if faces[card].is_wild
    }


def take_snapshot(state: TableState, bottom: int, open_seats: Container[int]) -> Snapshot:
    """The table seen from ``bottom``, with the hands of ``open_seats`` face up."""
    match, places = state.match, state.places
    rules, position = match.rules, match.position

    def group_shot(cards: Ids) -> GroupShot:
        faces = places.faces_of(cards)
        melds = tuple(
            GroupShot(cards[part], cards_value(faces[part], rules))
            for part in meld_stretches(faces, rules)
        )
        return melds[0] if melds and melds[0].cards == cards else GroupShot(cards, None, melds)

    def held(seat: int) -> Groups:
        if match.seats[seat].is_human:
            return state.groups(seat)
        return (USUAL_ORDER.sorted(places.hands[seat], places),)

    turns = last_turns(match.round.history)
    seats = tuple(
        SeatShot(
            seat=seat,
            # How a hidden hand is ordered or grouped would say something about its cards.
            groups=tuple(map(group_shot, held(number)))
            if number in open_seats
            else (GroupShot(places.hands[number], None),),
            is_open=number in open_seats,
            is_dealer=rules.next_seat(number) == match.round.start.turn,
            to_move=number == position.turn and position.phase is not Phase.OVER,
            last_turn=turns.get(number, ()),
        )
        for number, seat in enumerate(match.seats)
    )
    laid = list(zip(position.melds, places.melds, strict=True))
    face_up = (places.pile, *places.melds, *(seat.cards for seat in seats if seat.is_open))
    faces = {card: places.faces[card] for cards in face_up for card in cards}
    barred = match.view(bottom).barred if seats[bottom].is_open else None
    return Snapshot(
        rules=rules,
        bottom=bottom,
        seats=seats,
        stock=places.stock,
        pile=places.pile,
        melds=tuple(MeldShot(meld.owner, ids) for meld, ids in laid),
        faces=faces,
        stand_ins=_stand_ins(faces, places.melds),
        fresh=tuple(c for c in state.fresh if seats[bottom].is_open and c in places.hands[bottom]),
        barred=tuple(card for card in places.hands[bottom] if places.faces[card] == barred),
        phase=position.phase,
        totals=match.totals,
        round_number=len(match.rounds),
        turn=position.turn,
        history=match.round.history,
        touched=melds_touched(match.round.history, state.trail),
        ending=match.round.ending,
        winner=match.winner,
        count=match.round.tally,
        recent=changed_since(bottom, match.round.history, state.trail),
        pile_at_turn_start=pile_at_turn_start(bottom, match.round, state.trail),
    )
