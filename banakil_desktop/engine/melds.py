"""What makes a meld, and how a laid one may change."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from banakil_desktop.engine.cards import ACE, JOKER, SUITS, THREE, Card, Cards, without
from banakil_desktop.engine.refusals import Refusal
from banakil_desktop.engine.rules import FULL_SET, MIN_MELD, Rules

SET_RANKS = (THREE, ACE)
MIN_NATURALS = 2
MAX_WILDS = 2


class Meld(NamedTuple):
    """Cards on the table. A run's are in order, low to high."""

    owner: int
    cards: Cards


def is_set(cards: Cards) -> bool:
    """Whether the natural cards share a rank, so that their order carries no meaning."""
    ranks = [card.rank for card in cards if not card.is_wild]
    return len(ranks) >= MIN_NATURALS and len(set(ranks)) == 1


def run_start(cards: Cards) -> Card:
    """The card that a run's first place stands for."""
    place, natural = next((i, card) for i, card in enumerate(cards) if not card.is_wild)
    return Card(natural.rank - place, natural.suit)


def stands_for(cards: Cards, place: int) -> Cards:
    """The cards that the wild at ``place`` stands for: one in a run, any missing suit in a set."""
    if is_set(cards):
        rank = next(card.rank for card in cards if not card.is_wild)
        return tuple(Card(rank, suit) for suit in SUITS if Card(rank, suit) not in cards)
    start = run_start(cards)
    return (Card(start.rank + place, start.suit),)


def meld_fault(cards: Cards, rules: Rules) -> Refusal | None:
    """Why these cards, in this order, are not a meld; None if they are one."""
    if len(cards) > ACE - THREE + 1:  # also keeps absurd input out of the cache
        return Refusal.TOO_LONG
    return _meld_fault(cards, rules.max_run, rules.wilds)


@lru_cache(maxsize=4096)
def _meld_fault(cards: Cards, max_run: int, wilds: str) -> Refusal | None:
    if len(cards) < MIN_MELD:
        return Refusal.TOO_SHORT
    naturals = [card for card in cards if not card.is_wild]
    wild_ranks = [card.rank for card in cards if card.is_wild]
    most_wilds = len(set(wild_ranks)) if wilds == "one_each" else 1
    if len(wild_ranks) > most_wilds or len(naturals) < MIN_NATURALS:
        return Refusal.TOO_MANY_WILDS
    if is_set(cards):
        if naturals[0].rank not in SET_RANKS or len(set(naturals)) < len(naturals):
            return Refusal.NOT_A_MELD
        return Refusal.TOO_LONG if len(cards) > FULL_SET else None
    low, suit = run_start(cards)
    in_place = all(card.is_wild or card == (low + i, suit) for i, card in enumerate(cards))
    if not in_place or low < THREE or low + len(cards) - 1 > ACE:
        return Refusal.NOT_A_MELD
    return Refusal.TOO_LONG if len(cards) > max_run else None


def extension_fault(laid: Cards, extended: Cards, rules: Rules) -> Refusal | None:
    """Why the meld ``laid`` may not become ``extended``; None if it may."""
    added = without(extended, laid)
    if added is None:
        return Refusal.CARD_REMOVED
    if not added:
        return Refusal.NOTHING_ADDED
    fault = meld_fault(extended, rules)
    if fault or is_set(laid):
        return fault
    old_low, new_low = run_start(laid).rank, run_start(extended).rank
    for place, card in enumerate(laid):
        if card.is_wild:
            rise = new_low + extended.index(card) - (old_low + place)
            if card.is_joker and rise:
                return Refusal.JOKER_MOVED
            if rise > 0 and rules.two_moves == "down" and new_low != THREE:
                return Refusal.TWO_MOVES_DOWN
    return None


def swap_fault(laid: Cards, card: Card) -> Refusal | None:
    """Why ``card`` may not take the place of this meld's Joker; None if it may."""
    if JOKER not in laid:
        return Refusal.NO_JOKER
    return None if card in stands_for(laid, laid.index(JOKER)) else Refusal.WRONG_SWAP_CARD


def orderings(cards: Iterable[Card]) -> Iterator[Cards]:
    """Every way to lay out exactly these cards as a run, lowest first, or the one way as a set.

    The results are candidates: :func:`meld_fault` has the last word.

    >>> from banakil_desktop.engine.cards import parse_cards
    >>> list(orderings(parse_cards("6H 2C 5H")))
    [(<2C>, <5H>, <6H>), (<5H>, <6H>, <2C>)]
    """
    ordered = sorted(cards)
    naturals = [card for card in ordered if not card.is_wild]
    wilds = [card for card in ordered if card.is_wild]
    if len(naturals) < MIN_NATURALS or len(wilds) > MAX_WILDS:
        return
    if is_set(tuple(naturals)):
        yield (*naturals, *wilds)
        return
    by_rank = {card.rank: card for card in naturals}
    if len(by_rank) < len(naturals):
        return
    size = len(ordered)
    lowest = max(THREE, naturals[-1].rank - size + 1)
    for low in range(lowest, min(naturals[0].rank, ACE - size + 1) + 1):
        for order in dict.fromkeys(permutations(wilds)):
            fillers = iter(order)
            yield tuple(by_rank.get(rank) or next(fillers) for rank in range(low, low + size))
