"""For the deadwood estimate: the melds that can be made, and what a laid one can become.

It leaves out whatever melds no more natural cards, such as a spare wild added to a run's end.
``tools/training/meld_ways.h`` mirrors this module.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from banakil_desktop.ai.solver.shapes import ACES, PLACES, THREES
from banakil_desktop.engine.cards import SUITS, THREE, Cards
from banakil_desktop.engine.melds import is_set, run_start
from banakil_desktop.engine.rules import FULL_SET, MIN_MELD, Rules

COSTS_TWO, COSTS_JOKER = 1, 2
_LONGEST_NEW_RUN = 2 * MIN_MELD - 1  # a longer one can be laid as two
_ALL_SUITS, _ALL_RANKS = (1 << FULL_SET) - 1, (1 << PLACES) - 1
_SET_TWO, _SET_JOKER = 1 << FULL_SET, 2 << FULL_SET

Way = tuple[int, int]  # the mask of the natural cards that it takes, and its cost in wilds


class MeldRules(NamedTuple):
    """The options that the estimate depends on, and the kind of meld."""

    in_set: bool
    max_run: int
    two_wilds: bool
    two_in_sets: bool
    two_moves: str
    joker_moves: bool

    @classmethod
    def of(cls, rules: Rules, in_set: bool) -> "MeldRules":
        two_wilds, joker_moves = rules.wilds == "one_each", rules.joker_moves == "anywhere"
        return cls(
            in_set, rules.max_run, two_wilds, rules.two_in_sets, rules.two_moves, joker_moves
        )


class Masks(NamedTuple):
    """The places of a meld's cards. A set's wilds come after its four suits."""

    naturals: int
    two: int
    joker: int

    @property
    def size(self) -> int:
        return sum(self).bit_count()


@lru_cache(maxsize=4096)
def group_and_masks(meld: Cards) -> tuple[int, Masks]:
    if is_set(meld):
        group = THREES if any(card.rank == THREE for card in meld) else ACES
        naturals = sum(1 << SUITS.index(card.suit) for card in meld if not card.is_wild)
        two, joker = any(card.is_two for card in meld), any(card.is_joker for card in meld)
        return group, Masks(naturals, _SET_TWO * two, _SET_JOKER * joker)
    start, masks = run_start(meld), [0, 0, 0]
    for place, card in enumerate(meld, start.rank - THREE):
        masks[card.is_two + 2 * card.is_joker] |= 1 << place
    return SUITS.index(start.suit), Masks(*masks)


def has_room(meld: Masks, rules: MeldRules, *, for_two: bool) -> bool:
    """Whether one more Two, or else Joker, could be added."""
    same, other = (meld.two, meld.joker) if for_two else (meld.joker, meld.two)
    if same or (other and not rules.two_wilds):
        return False
    if rules.in_set:
        return meld.size < FULL_SET and (rules.two_in_sets or not for_two)
    return meld.size < min(rules.max_run, PLACES + (for_two and not other))


@lru_cache(maxsize=1 << PLACES)
def single_bits(mask: int) -> tuple[int, ...]:
    return tuple(1 << place for place in range(PLACES) if mask >> place & 1)


def _span(low: int, high: int) -> int:
    return (2 << high) - (1 << low)


def _holes(mask: int) -> int:
    return (1 << mask.bit_length()) - (mask & -mask) ^ mask


def new_melds(rules: MeldRules) -> Iterator[Way]:
    if rules.in_set:
        for mask in range(_ALL_SUITS + 1):
            if mask.bit_count() >= MIN_MELD:
                yield mask, 0
            elif mask.bit_count() == MIN_MELD - 1:
                yield mask, COSTS_JOKER
                yield mask, COSTS_TWO if rules.two_in_sets else COSTS_JOKER
        return
    for low in range(PLACES):
        for high in range(low + 1, min(PLACES, low + min(_LONGEST_NEW_RUN, rules.max_run))):
            run = _span(low, high)
            inside = single_bits(run ^ 1 << low ^ 1 << high)
            if inside:
                yield run, 0
            for gap in inside or (0,):
                yield run ^ gap, COSTS_TWO
                yield run ^ gap, COSTS_JOKER
            for two, joker in permutations(inside if rules.two_wilds else (), 2):
                yield run ^ two ^ joker, COSTS_TWO | COSTS_JOKER


def extensions(meld: Masks, rules: MeldRules) -> Iterator[Way]:
    """The first adds nothing, and none adds two wilds."""
    yield 0, 0
    if not rules.in_set:
        yield from _run_extensions(meld, rules)
        return
    for more in range(1, _ALL_SUITS + 1):
        if not more & meld.naturals and meld.size + more.bit_count() <= FULL_SET:
            yield more, 0


def _run_extensions(meld: Masks, rules: MeldRules) -> Iterator[Way]:
    naturals, old_two, old_joker = meld
    may_add = rules.two_wilds or not (old_two or old_joker)
    for low in range((naturals & -naturals).bit_length()):
        for high in range(naturals.bit_length() - 1, min(PLACES, low + rules.max_run)):
            holes = _span(low, high) & ~naturals
            # Where each wild may stand: 0 for nowhere. One from the hand is no use at an end.
            added = (0, *single_bits(holes & ~(1 << low | 1 << high) if may_add else 0))
            twos = single_bits(holes) if old_two else added
            jokers = added
            if old_joker:
                jokers = single_bits(holes if rules.joker_moves else holes & old_joker)
            for two in twos:
                two_cost = COSTS_TWO if two and not old_two else 0
                for joker in jokers:
                    cost = two_cost | (COSTS_JOKER if joker and not old_joker else 0)
                    mask = holes ^ two ^ joker
                    possible = mask and not two & joker and cost != COSTS_TWO | COSTS_JOKER
                    if possible and _two_may_move(old_two, two, low, mask, rules):
                        yield mask, cost
    if rules.max_run > PLACES and old_two and not old_joker and naturals != _ALL_RANKS:
        yield _ALL_RANKS & ~naturals, 0


def _two_may_move(old: int, new: int, low: int, added: int, rules: MeldRules) -> bool:
    if not old or new == old or rules.two_moves == "anywhere":
        return True
    return (new < old or not low) if rules.two_moves == "down" else bool(added & old)


def swaps(meld: Masks, rules: MeldRules) -> dict[int, Masks]:
    """By the bit of each card that wins the meld's Joker: the meld as it then stands."""
    found = {}
    missing = (_ALL_SUITS if rules.in_set else _ALL_RANKS) & ~meld.naturals
    for bit in single_bits(missing if meld.joker else 0):
        naturals, two = meld.naturals | bit, meld.two
        if not rules.in_set and bit != meld.joker:
            if two and (bit == two or _holes(naturals | two)):
                two = _holes(naturals) or (naturals & -naturals) >> 1 or naturals + 1
            if not rules.joker_moves or two.bit_count() > 1 or _holes(naturals | two):
                continue
        found[bit] = Masks(naturals, two, 0)
    return found
