"""What a player who looked away needs to catch up. All of it comes from the public history."""

from collections.abc import Sequence
from itertools import groupby

from banakil_desktop.controller.play.places import Places
from banakil_desktop.engine.cards import Cards
from banakil_desktop.engine.melds import stands_for
from banakil_desktop.engine.moves import Discard, Extend, Swap
from banakil_desktop.engine.round import Event, Round


def last_turns(history: Sequence[Event]) -> dict[int, tuple[Event, ...]]:
    """Each seat's latest turn, finished or not."""
    return {seat: tuple(events) for seat, events in groupby(history, lambda event: event.seat)}


def melds_touched(history: Sequence[Event], trail: Sequence[Places]) -> tuple[Cards, ...]:
    """For each move, the laid meld that it changed, as that stood before; else nothing."""
    return tuple(
        then.faces_of(then.melds[event.move.meld]) if isinstance(event.move, Extend | Swap) else ()
        for event, then in zip(history, trail, strict=False)
    )


def moves_missed(seat: int, history: Sequence[Event]) -> range:
    """The numbers of the others' moves since the seat last finished a turn."""
    ends = (n + 1 for n, e in enumerate(history) if e.seat == seat and isinstance(e.move, Discard))
    start = max(ends, default=0)
    own = (n for n in range(start, len(history)) if history[n].seat == seat)
    return range(start, next(own, len(history)))


def changed_since(seat: int, history: Sequence[Event], trail: Sequence[Places]) -> frozenset[int]:
    """The cards put down since the seat's last move, and wilds that now stand for another card."""
    since = max((n + 1 for n, event in enumerate(history) if event.seat == seat), default=0)
    before, now = _meanings(trail[since]), _meanings(trail[-1])
    melded = {card for card, meaning in now.items() if before.get(card) != meaning}
    # A card may be taken and thrown again, so the pile is followed move by move.
    thrown = {c for c in trail[-1].pile if any(c not in then.pile for then in trail[since:])}
    return frozenset(melded | thrown)


def _meanings(places: Places) -> dict[int, tuple[int, Cards]]:
    """Each laid card's meld, and what it stands for there."""
    meanings = {}
    for index, meld in enumerate(places.melds):
        faces = places.faces_of(meld)
        for place, card in enumerate(meld):
            meanings[card] = index, stands_for(faces, place) if faces[place].is_wild else ()
    return meanings


def pile_at_turn_start(seat: int, played: Round, trail: Sequence[Places]) -> int:
    """The pile's length as this turn began. The seat's own turn lasts until another moves."""
    history = played.history
    if not history:
        return len(trail[0].pile)
    last = history[-1]
    if isinstance(last.move, Discard) and last.seat != seat and not played.ending:
        return len(trail[-1].pile)
    return len(trail[-1 - len(last_turns(history)[last.seat])].pile)
