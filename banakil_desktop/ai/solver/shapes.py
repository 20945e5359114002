"""Hands and melds as bit masks, and every shape that a meld can take. Shared by both solvers.

Melds form in six *groups*: the runs of each suit, the sets of Threes and the sets of Aces. A card's
*place* in a group is its rank in a run, counted from the Three, or its suit in a set.

A *holding* is a hand's cards in one group: bit ``p`` for a card at place ``p``, and bit ``12 + p``
for its second copy.

A *layout* spells a meld with a letter a place: ``-`` for none, ``n`` for a natural card, ``T`` and
``J`` for a Two or Joker already in the meld, ``t`` and ``j`` for one still to come from the hand,
and ``w`` for either. A set's wilds follow its four places. So 5♥ JK 7♥ is ``--nJn``.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, permutations
from typing import NamedTuple

from banakil_desktop.engine.cards import ACE, SUITS, THREE, Card, Cards
from banakil_desktop.engine.melds import is_set, run_start
from banakil_desktop.engine.rules import FULL_SET, MIN_MELD, Rules

MIN_NATURALS = 2

PLACES = ACE - THREE + 1
THREES, ACES, GROUPS = 4, 5, 6
THREE_BIT, ACE_BIT = 1, 1 << PLACES - 1

# A cost packs four counts into one integer, so that adding costs is one addition.
WILD, NEEDS_TWO, NEEDS_JOKER, WINS_JOKER = 1, 1 << 6, 1 << 12, 1 << 18
_LETTER_COSTS = {"w": WILD, "t": WILD + NEEDS_TWO, "j": WILD + NEEDS_JOKER}


class Limits(NamedTuple):
    """The options that decide what a meld may look like."""

    max_run: int
    two_wilds: bool
    two_moves_down: bool

    @classmethod
    def of(cls, rules: Rules) -> "Limits":
        return cls(rules.max_run, rules.wilds == "one_each", rules.two_moves == "down")


class Shape(NamedTuple):
    """A meld as it would stand, and what that takes from the hand."""

    mask: int
    cost: int
    layout: str
    swap: int = 0  # the bit of the card that first wins the meld's Joker


def with_card(holding: int, bit: int) -> int:
    return holding | (holding & bit) << PLACES | bit


def without_cards(holding: int, mask: int) -> int:
    return holding ^ (holding & mask << PLACES) ^ (mask & ~(holding >> PLACES))


def suit_holdings(cards: Iterable[Card]) -> list[int]:
    holdings = dict.fromkeys(SUITS, 0)
    for card in cards:
        if not card.is_wild:
            holdings[card.suit] = with_card(holdings[card.suit], 1 << card.rank - THREE)
    return list(holdings.values())


def card_at(group: int, place: int) -> Card:
    if group < THREES:
        return Card(THREE + place, SUITS[group])
    return Card(THREE if group == THREES else ACE, SUITS[place])


@lru_cache(maxsize=4096)
def locate(meld: Cards) -> tuple[int, str]:
    """A meld's group and layout."""
    letters = ["J" if card.is_joker else "T" if card.is_two else "n" for card in meld]
    if not is_set(meld):
        start = run_start(meld)
        return SUITS.index(start.suit), "-" * (start.rank - THREE) + "".join(letters)
    naturals = [card for card in meld if not card.is_wild]
    mask = sum(1 << SUITS.index(card.suit) for card in naturals)
    wilds = sorted(letter for letter in letters if letter != "n")
    return THREES if naturals[0].rank == THREE else ACES, _set_layout(mask, wilds)


def mask_of(layout: str, letters: str) -> int:
    return sum(1 << place for place, letter in enumerate(layout) if letter in letters)


def swappable(layout: str, in_set: bool) -> int:
    """The mask of the cards that would win this meld's Joker."""
    return mask_of(layout, "-" if in_set else "J") if "J" in layout else 0


def swapped(layout: str, in_set: bool, bit: int) -> str:
    if in_set:
        return _set_layout(mask_of(layout, "n") | bit, "T" * ("T" in layout))
    return layout.replace("J", "n")


@lru_cache(maxsize=512)
def new_shapes(first: int, in_set: bool, limits: Limits) -> tuple[Shape, ...]:
    """The new melds whose lowest natural card has the bit ``first``.

    Runs are short, since a longer one can always be laid as two.
    """
    shapes = _sets(0, "", limits) if in_set else _new_runs(first.bit_length() - 1, limits)
    return _distinct(shape for shape in shapes if shape.mask & -shape.mask == first)


@lru_cache(maxsize=1024)
def extensions(layout: str, in_set: bool, limits: Limits) -> tuple[Shape, ...]:
    """All that a laid meld can become in one turn, beginning with itself.

    One swap and then one extension reach all of it. A Two that may only move down gains nothing
    from several extensions, because a run that once starts with a fixed Three always will.
    """
    shapes = list(_grown(layout, in_set, limits))
    for place in _places(swappable(layout, in_set)):
        bit = 1 << place
        shapes += [
            Shape(shape.mask | bit, shape.cost + WINS_JOKER, shape.layout, bit)
            for shape in _grown(swapped(layout, in_set, bit), in_set, limits)
        ]
    return _distinct(shapes)


def _distinct(shapes: Iterable[Shape]) -> tuple[Shape, ...]:
    found: dict[tuple[int, int], Shape] = {}
    for shape in shapes:
        found.setdefault((shape.mask, shape.cost), shape)
    return tuple(found.values())


def _places(mask: int) -> list[int]:
    return [place for place in range(PLACES) if mask >> place & 1]


def _cost(letters: str) -> int:
    return sum(_LETTER_COSTS.get(letter, 0) for letter in letters)


def _wild_additions(held: str, limits: Limits) -> tuple[str, ...]:
    """The wilds that may join a meld which holds the wilds ``held``."""
    if not held:
        return ("", "w", "tj") if limits.two_wilds else ("", "w")
    if limits.two_wilds and len(held) == 1:
        return ("", "j" if held == "T" else "t")
    return ("",)


def _set_layout(naturals: int, wilds: Iterable[str]) -> str:
    return "".join("n" if naturals >> suit & 1 else "-" for suit in range(FULL_SET)) + "".join(
        wilds
    )


def _sets(laid: int, held: str, limits: Limits) -> Iterator[Shape]:
    for size in range(FULL_SET + 1):
        for suits in combinations(_places(~laid & (1 << FULL_SET) - 1), size):
            mask = sum(1 << suit for suit in suits)
            naturals = (laid | mask).bit_count()
            for added in _wild_additions(held, limits):
                if (
                    naturals >= MIN_NATURALS
                    and MIN_MELD <= naturals + len(held + added) <= FULL_SET
                ):
                    yield Shape(mask, _cost(added), _set_layout(laid | mask, held + added))


def _fillings(layout: str, laid: int, wilds: str) -> Iterator[Shape]:
    """Each way to stand ``wilds`` in the run's open places, with natural cards in the rest."""
    gaps = mask_of(layout, "n") & ~laid
    cost = _cost(wilds)
    # Highest place first, so that of two equal runs 5 6 JK is kept rather than JK 5 6.
    for places in permutations(_places(gaps)[::-1], len(wilds)):
        letters, mask = list(layout), gaps
        for place, wild in zip(places, wilds, strict=True):
            letters[place] = wild
            mask ^= 1 << place
        yield Shape(mask, cost, "".join(letters))


def _new_runs(first: int, limits: Limits) -> Iterator[Shape]:
    longest = min(limits.max_run, 2 * MIN_MELD - (not limits.two_wilds))
    for wilds in _wild_additions("", limits):
        for low in range(first, max(0, first - len(wilds)) - 1, -1):
            shortest = max(MIN_MELD, MIN_NATURALS + len(wilds))
            for length in range(shortest, min(longest, PLACES - low) + 1):
                for shape in _fillings("-" * low + "n" * length, 0, wilds):
                    if not _splits(shape.layout[low:]):
                        yield shape


def _splits(run: str) -> bool:
    halves = run[:MIN_MELD], run[MIN_MELD:]
    return len(run) == 2 * MIN_MELD and all(half.count("n") >= MIN_NATURALS for half in halves)


def _grown(layout: str, in_set: bool, limits: Limits) -> Iterator[Shape]:
    yield Shape(0, 0, layout)
    laid = mask_of(layout, "n")
    held = "".join(letter for letter in layout if letter in "JT")
    if in_set:
        yield from _sets(laid, held, limits)
        return
    fixed = _places(mask_of(layout, "nJ"))
    two, joker = layout.find("T"), layout.find("J")
    for low in range(fixed[0], -1, -1):
        for high in range(fixed[-1], min(PLACES, low + limits.max_run)):
            span = "-" * low + "".join("J" if p == joker else "n" for p in range(low, high + 1))
            for added in _wild_additions(held, limits):
                for shape in _fillings(span, laid, "T" * (two >= 0) + added):
                    if not (limits.two_moves_down and low and shape.layout.find("T") > two):
                        yield shape
