"""A move as something to point at: which cards on the table, and where they go."""

from typing import NamedTuple

from banakil_desktop.controller.play.gestures import HAND, NEW_MELD, PILE, Target, Zone
from banakil_desktop.controller.play.places import Ids
from banakil_desktop.controller.play.table_state import TableState
from banakil_desktop.engine.moves import Draw, Extend, Lay, Move, Swap, Take


class Cue(NamedTuple):
    move: Move
    cards: Ids
    target: Target


def cue_for(state: TableState, move: Move) -> Cue:
    """``move`` is legal for the seat to move."""
    places = state.places
    match move:
        case Draw():
            return Cue(move, places.stock[:1], HAND)
        case Take(count=count):
            return Cue(move, places.pile[-count:], HAND)
        case Lay():
            target = NEW_MELD
        case Extend(meld=index) | Swap(meld=index):
            target = Target(Zone.MELD, index)
        case _:
            target = PILE
    return Cue(move, _copies(state, move), target)


def _copies(state: TableState, move: Move) -> Ids:
    """Of two copies of a card, the one whose leaving breaks up the player's groups least."""
    seat, _, _, spent = state.match.round.play(move).history[-1]
    places = state.places

    def share_played(group: Ids) -> float:
        return len(set(places.faces_of(group)) & set(spent)) / len(group)

    groups = sorted(state.groups(seat), key=share_played, reverse=True)
    return places.find(spent, (card for group in groups for card in group))
