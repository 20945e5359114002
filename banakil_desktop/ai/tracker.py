"""Card counting: what one seat can tell about the cards it cannot see. It needs no NumPy."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import chain

from banakil_desktop.engine.cards import PACK, Card, Cards
from banakil_desktop.engine.moves import Discard, Draw, Take
from banakil_desktop.engine.view import View, seen_held


@dataclass(frozen=True, slots=True)
class Tracker:
    """Cards are sorted, and listed once for each copy."""

    unseen: Cards  # in the stock or a hand, nobody can say which
    known: tuple[Cards, ...]  # by seat: seen entering the hand, and not seen leaving it


@dataclass(slots=True)
class Conduct:
    """What a seat has done in this round, in sight of all."""

    turns: int = 0
    takes: int = 0
    deep_takes: int = 0
    took_last: bool = False
    waited: int = 0  # turns ended before its first meld
    stalled: int = 0  # turns ended since it last added to the table
    laid_last: int = 0  # cards that the table gained on its last turn
    thrown: set[Card] = field(default_factory=set)
    passed: set[Card] = field(default_factory=set)  # on top of the pile when it chose the stock


def track(view: View) -> Tracker:
    known = seen_held(view.history, len(view.hand_sizes))
    hands = (view.hand if seat == view.seat else cards for seat, cards in enumerate(known))
    unseen = Counter(PACK)
    unseen.subtract(chain(*hands, view.pile, *(meld.cards for meld in view.melds)))
    return Tracker(tuple(sorted(unseen.elements())), known)


def conduct(view: View) -> list[Conduct]:
    seats = [Conduct() for _ in view.hand_sizes]
    pile = list(view.pile)
    opened = set()
    # Backwards, because only the pile as it stands now is given.
    for seat, move, gained, _ in reversed(view.history):
        if isinstance(move, Discard):
            seats[seat].turns += 1
            seats[seat].thrown.add(pile.pop())
        elif isinstance(move, Take):
            seats[seat].takes += 1
            seats[seat].deep_takes += move.count > 1
            seats[seat].took_last |= seat not in opened
            opened.add(seat)
            pile += gained
        elif isinstance(move, Draw):
            seats[seat].passed.update(pile[-1:])
            opened.add(seat)
    _note_pace(view, seats)
    return seats


def _note_pace(view: View, seats: list[Conduct]) -> None:
    laid, melded = 0, set()
    for seat, move, gained, spent in view.history:
        if isinstance(move, Discard):
            seen = seats[seat]
            seen.waited += seat not in melded
            seen.stalled = 0 if laid else seen.stalled + 1
            seen.laid_last, laid = laid, 0
        elif spent:
            laid += len(spent) - len(gained)
            melded.add(seat)
