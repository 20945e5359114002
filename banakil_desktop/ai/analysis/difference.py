"""What sets two ways of laying apart, whatever the order of their moves."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from banakil_desktop.ai.analysis.facts import view_after
from banakil_desktop.engine.cards import JOKER, SUITS, TWO, Card, Cards
from banakil_desktop.engine.melds import is_set
from banakil_desktop.engine.moves import Extend, Lay, Move, Swap
from banakil_desktop.engine.view import View


class Placed(NamedTuple):
    """Cards in a meld. A number past the table's last is a new meld's."""

    meld: int
    cards: Cards


class Difference(NamedTuple):
    """What each laying does that the other does not."""

    played: tuple[Placed, ...]
    better: tuple[Placed, ...]
    same_cards: bool  # the hand gives up the same cards, so these are the whole melds that differ


def laying_moves(moves: Iterable[Move]) -> tuple[Move, ...]:
    return tuple(move for move in moves if isinstance(move, Lay | Extend | Swap))


def jokers_won(moves: Iterable[Move]) -> int:
    return sum(isinstance(move, Swap) for move in moves)


def difference(view: View, played: Sequence[Move], better: Sequence[Move]) -> Difference:
    """``view`` is after the draw. A discard among the moves is passed over."""
    one, other = (view_after(view, laying_moves(moves)) for moves in (played, better))
    first, second = _given_up(view, played, one), _given_up(view, better, other)
    cards = _placed(first - second, one, other, view), _placed(second - first, other, one, view)
    if any(cards):
        return Difference(*cards, same_cards=False)
    return Difference(_made_only_by(one, other), _made_only_by(other, one), same_cards=True)


def _alike(card: Card) -> Card:
    return Card(TWO, SUITS[0]) if card.is_two else card


def _tally(cards: Iterable[Card]) -> Counter[Card]:
    return Counter(map(_alike, cards))


def _form(meld: Cards) -> Cards:
    cards = tuple(map(_alike, meld))
    return tuple(sorted(cards)) if is_set(meld) else cards


def _made_only_by(one: View, other: View) -> tuple[Placed, ...]:
    shared = Counter(_form(meld.cards) for meld in other.melds)
    made = []
    for number, (_, cards) in enumerate(one.melds):
        shared[_form(cards)] -= 1
        if shared[_form(cards)] < 0:
            made.append(Placed(number, cards))
    return tuple(made)


def _given_up(before: View, moves: Sequence[Move], after: View) -> Counter[Card]:
    """A Joker that is won and laid again is among them."""
    return _tally((*before.hand, *[JOKER] * jokers_won(moves))) - _tally(after.hand)


def _placed(wanted: Counter[Card], one: View, other: View, before: View) -> tuple[Placed, ...]:
    """Where ``one`` put these cards."""
    # A card with two copies is looked for first in the melds that the other laying lacks.
    own = {placed.meld for placed in _made_only_by(one, other)}
    found = []
    for number in sorted(range(len(one.melds)), key=lambda number: number not in own):
        old = before.melds[number].cards if number < len(before.melds) else ()
        added = (card for card in one.melds[number].cards if card not in old)
        if cards := tuple(card for card in added if wanted[_alike(card)]):
            wanted -= _tally(cards)
            found.append(Placed(number, cards))
    return tuple(sorted(found))
