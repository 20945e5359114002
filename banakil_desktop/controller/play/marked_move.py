"""A move as something to point at: which cards on the table, and where they go."""

from typing import NamedTuple

from banakil_desktop.controller.play.gestures import HAND, NEW_MELD, PILE, Target, Zone
from banakil_desktop.controller.play.meld_marks import meld_stretches
from banakil_desktop.controller.play.places import Ids
from banakil_desktop.controller.play.table_state import TableState
from banakil_desktop.engine.cards import Cards
from banakil_desktop.engine.moves import Draw, Extend, Lay, Move, Swap, Take
from banakil_desktop.engine.round import Event


class MarkedMove(NamedTuple):
    event: Event  # as the table would see the move
    cards: Ids
    target: Target

    @property
    def move(self) -> Move:
        return self.event.move

    def covers(self, cards: Ids) -> bool:
        return set(cards) <= set(self.cards)


def mark(state: TableState, move: Move) -> MarkedMove:
    """``move`` is legal for the seat to move."""
    places, event = state.places, state.match.round.play(move).history[-1]
    match move:
        case Draw():
            return MarkedMove(event, places.stock[:1], HAND)
        case Take(count=count):
            return MarkedMove(event, places.pile[-count:], HAND)
        case Lay():
            target = NEW_MELD
        case Extend(meld=index) | Swap(meld=index):
            target = Target(Zone.MELD, index)
        case _:
            target = PILE
    return MarkedMove(event, _copies(state, event), target)


def mark_laid(state: TableState, cards: Cards, meld: int | None) -> MarkedMove:
    """Cards of the hand that go to a meld, or to new ones. They need not make a legal move."""
    event = Event(state.match.position.turn, Lay(cards), (), cards)
    target = NEW_MELD if meld is None else Target(Zone.MELD, meld)
    return MarkedMove(event, _copies(state, event), target)


def _copies(state: TableState, event: Event) -> Ids:
    """Of two copies of a card, the one whose leaving breaks up the player's groups least."""
    places, spent = state.places, event.spent

    def harm(group: Ids) -> float:
        played = len(set(places.faces_of(group)) & set(spent))
        if played > 1 or played == len(group):
            return -played / len(group)
        return 1 / len(group)  # a stray card comes from the loose cards, which are the most

    def in_kept_melds(group: Ids) -> Ids:
        melds = meld_stretches(places.faces_of(group), state.match.rules)
        marked = (group[meld] for meld in melds)
        return tuple(card for meld in marked if harm(meld) > 0 for card in meld)

    groups = sorted(state.groups(event.seat), key=harm)
    spared = {card for group in groups for card in in_kept_melds(group)}
    cards = (card for group in groups for card in group)
    return places.find(spent, sorted(cards, key=spared.__contains__))
