"""Finds the moment at which the player and the Expert part ways, and the cards that differ."""

from collections.abc import Sequence
from typing import NamedTuple

from banakil_desktop.ai.analysis.difference import Difference, Placed, difference
from banakil_desktop.ai.analysis.reasons import Fault, Part, Turn
from banakil_desktop.controller.play.marked_move import MarkedMove, mark, mark_laid
from banakil_desktop.controller.play.table_state import TableState
from banakil_desktop.engine import Card, Match, Move

COSTLIEST = 3

Marked = tuple[MarkedMove, ...]


class Fork(NamedTuple):
    """A fault where it was made. ``played`` and ``fault.better`` both start at ``moment``."""

    moment: Match
    played: tuple[Move, ...]
    fault: Fault

    @classmethod
    def of(cls, match: Match, turn: Turn, fault: Fault) -> "Fork":
        return cls(
            match.at(turn.round, turn.start + fault.after), turn.played[fault.after :], fault
        )

    @property
    def layings(self) -> Difference:
        """For a fault in the laying."""
        return difference(self.moment.view(), self.played, self.fault.better)

    def marks(self, state: TableState) -> tuple[Marked, Marked]:
        """What to point at as played, and as better. No card is in both."""
        if self.fault.part is Part.LAYING:
            played, better, same_cards = self.layings
            return () if same_cards else _laid(state, played), _laid(state, better)
        one, other = mark(state, self.played[0]), mark(state, self.fault.better[0])
        if len(one.cards) > len(other.cards):
            return (_without(one, other),), (other,)
        return (one,), (_without(other, one),)


def costliest(turns: Sequence[Turn]) -> list[int]:
    """The places of the few turns that lost most, worst first."""
    losing = (place for place, turn in enumerate(turns) if turn.loss)
    return sorted(losing, key=lambda place: -turns[place].loss)[:COSTLIEST]


def main_fault(turn: Turn) -> int:
    """The place of the fault to show first: a way out, or else the costliest."""
    faults = turn.faults
    return max(range(len(faults)), key=lambda at: (faults[at].is_way_out, faults[at].loss))


def _without(deeper: MarkedMove, other: MarkedMove) -> MarkedMove:
    return deeper._replace(cards=tuple(card for card in deeper.cards if card not in other.cards))


def _laid(state: TableState, placed: Sequence[Placed]) -> Marked:
    """One mark for each meld on the table, and one for all the new ones."""
    position = state.match.position
    hand, table = list(position.hands[position.turn]), position.melds
    by_meld: dict[int | None, list[Card]] = {}
    for number, cards in placed:
        old = table[number].cards if number < len(table) else ()
        for card in cards:
            if card in hand and card not in old:
                hand.remove(card)
                by_meld.setdefault(number if old else None, []).append(card)
    return tuple(mark_laid(state, tuple(cards), number) for number, cards in by_meld.items())
