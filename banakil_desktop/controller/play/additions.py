"""The ways in which given cards can go into a laid meld, winning its Joker or leaving it there."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from banakil_desktop.engine.cards import JOKER, Cards, without
from banakil_desktop.engine.melds import (
    extension_fault,
    meld_fault,
    orderings,
    run_start,
    swapped,
    wild_ranks,
)
from banakil_desktop.engine.moves import Extend, Move, Swap
from banakil_desktop.engine.refusals import Refusal
from banakil_desktop.engine.rules import Rules


class Addition(NamedTuple):
    moves: tuple[Move, ...]
    result: Cards  # the meld as it will stand


def extensions(index: int, laid: Cards, cards: Cards, rules: Rules) -> list[Addition]:
    """The ways to add all of ``cards`` in one move. With no cards, the way is to do nothing."""
    if not cards:
        return [Addition((), laid)]
    return [
        Addition((Extend(index, layout),), layout)
        for layout in orderings(laid + cards)
        if not extension_fault(laid, layout, rules)
    ]


@lru_cache(maxsize=64)  # asked again at each move of the pointer
def joker_wins(index: int, laid: Cards, cards: Cards, rules: Rules) -> Sequence[Addition]:
    """The ways to add all of ``cards`` that win the Joker, with the swap as early as it can be."""
    final = without(laid, [JOKER])
    if final is None or all(meld_fault(layout, rules) for layout in orderings(final + cards)):
        return ()
    for count in range(len(cards)):
        if wins := tuple(_wins_after(count, index, laid, cards, rules)):
            return wins
    return ()


def _wins_after(
    count: int, index: int, laid: Cards, cards: Cards, rules: Rules
) -> Iterator[Addition]:
    """Add ``count`` of the cards, swap one for the Joker, and add the rest."""
    for early in combinations(cards, count):
        later = without(cards, early) or ()
        for before in extensions(index, laid, early, rules):
            for winner in later:
                freed = swapped(before.result, winner, rules)
                if not isinstance(freed, Refusal):
                    for after in extensions(index, freed, without(later, [winner]) or (), rules):
                        moves = (*before.moves, Swap(index, winner), *after.moves)
                        yield Addition(moves, after.result)


@lru_cache(maxsize=2048)  # asked for each card and meld, whenever the table changes
def fits(laid: Cards, cards: Cards, rules: Rules) -> bool:
    return bool(extensions(0, laid, cards, rules) or joker_wins(0, laid, cards, rules))


def wilds_moved(laid: Cards, layout: Cards) -> int:
    """How many of a run's wilds have another place in ``layout``."""
    ranks = wild_ranks(layout)
    return sum(ranks.get(wild, rank) != rank for wild, rank in wild_ranks(laid).items())


def least_disturbing(ways: Sequence[Addition], laid: Cards, high: bool) -> Addition:
    """A laid wild moves only when it has to. After that, ``high`` chooses the end."""

    def cost(way: Addition) -> tuple[int, int]:
        start = run_start(way.result).rank
        return wilds_moved(laid, way.result), -start if high else start

    return min(ways, key=cost)
