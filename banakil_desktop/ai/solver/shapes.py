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
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, permutations
from typing import NamedTuple

from banakil_desktop.engine import melds
from banakil_desktop.engine.cards import ACE, JOKER, SUITS, THREE, TWO, Card, Cards
from banakil_desktop.engine.refusals import Refusal
from banakil_desktop.engine.rules import FULL_SET, MIN_MELD, Rules

PLACES = ACE - THREE + 1
WHOLE_MASK = (1 << PLACES) - 1
THREES, ACES, GROUPS = 4, 5, 6
THREE_BIT, ACE_BIT = 1, 1 << PLACES - 1

# A cost packs five counts into one integer, so that adding costs is one addition.
WILD, NEEDS_TWO, NEEDS_JOKER, WINS_JOKER = 1, 1 << 6, 1 << 12, 1 << 24
BORROWS_JOKER = 1 << 18  # lays one and wins it back
_SET_NATURALS = 2  # with one, a meld is a run
_SOME_TWO = Card(TWO, SUITS[0])
_LETTER_COSTS = {"w": WILD, "t": WILD + NEEDS_TWO, "j": WILD + NEEDS_JOKER}


class Limits(NamedTuple):
    """The options that decide what a meld may look like."""

    max_run: int
    two_wilds: bool
    two_moves: str
    min_naturals: int
    two_in_sets: bool
    joker_moves: bool

    @classmethod
    def of(cls, rules: Rules) -> "Limits":
        return cls(
            rules.max_run,
            rules.wilds == "one_each",
            rules.two_moves,
            rules.min_naturals,
            rules.two_in_sets,
            rules.joker_moves == "anywhere",
        )

    @property
    def rules(self) -> Rules:
        """Rules with these limits, to put a question to the engine."""
        return replace(
            Rules.simple(),
            max_run=self.max_run,
            wilds="one_each" if self.two_wilds else "one",
            two_moves=self.two_moves,
            min_naturals=self.min_naturals,
            two_in_sets=self.two_in_sets,
            joker_moves="anywhere" if self.joker_moves else "never",
        )

    @property
    def has_detours(self) -> bool:
        """Whether winning a Joker can move a Two where no extension could: see ``detours``."""
        return self.two_wilds and self.joker_moves and self.two_moves != "anywhere"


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
    if not melds.is_set(meld):
        start = melds.run_start(meld)
        return SUITS.index(start.suit), "-" * (start.rank - THREE) + "".join(letters)
    naturals = [card for card in meld if not card.is_wild]
    mask = sum(1 << SUITS.index(card.suit) for card in naturals)
    wilds = sorted(letter for letter in letters if letter != "n")
    return THREES if naturals[0].rank == THREE else ACES, _set_layout(mask, wilds)


def sample_run(layout: str) -> Cards:
    """A laid run with this layout, in the first suit."""
    wilds = {"T": _SOME_TWO, "J": JOKER}
    return tuple(wilds.get(x) or card_at(0, place) for place, x in enumerate(layout) if x != "-")


def mask_of(layout: str, letters: str) -> int:
    return sum(1 << place for place, letter in enumerate(layout) if letter in letters)


def swappable(layout: str, in_set: bool) -> int:
    """The mask of the cards that this meld's Joker stands for, any of which wins it."""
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
    return distinct(shape for shape in shapes if shape.mask & -shape.mask == first)


@lru_cache(maxsize=1024)
def extensions(layout: str, in_set: bool, limits: Limits) -> tuple[Shape, ...]:
    """All that a laid meld can become in one turn, beginning with itself.

    Winning its Joker and then one extension reach all of it, but for the runs left to ``detours``.
    A Two that may only move down gains nothing from several extensions, because a run that once
    starts with a fixed Three always will. Nor does a displaced one, whose old place stays filled.
    """
    shapes = list(_grown(layout, in_set, limits))
    # A Joker that may move need not be won to be put back, unless it has work to do in between.
    put_back = in_set or not limits.joker_moves or limits.has_detours
    for won in _wins(layout, in_set, limits):
        shapes += [
            Shape(shape.mask | won.mask, shape.cost + won.cost, shape.layout, won.swap)
            for shape in _grown(won.layout, in_set, limits, add_joker=put_back)
        ]
    return distinct(shapes)


def with_two(run: Cards, two: Card) -> Cards | None:
    """The run with a Two added, anywhere; None if it spans the suit."""
    return next(melds.orderings((*run, two)), None) if len(run) < PLACES else None


def _wins(layout: str, in_set: bool, limits: Limits) -> Iterator[Shape]:
    """Each way to win the meld's Joker. A Two may have to go in first, to take over its gap."""
    if in_set or not limits.joker_moves or "J" not in layout:
        for place in places_in(swappable(layout, in_set)):
            yield Shape(1 << place, WINS_JOKER, swapped(layout, in_set, 1 << place), 1 << place)
        return
    run, rules = sample_run(layout), limits.rules
    starts = [(run, WINS_JOKER)]
    if limits.two_wilds and "T" not in layout and (longer := with_two(run, _SOME_TWO)):
        starts.append((longer, WINS_JOKER + cost_of("t")))
    untried = set(range(PLACES))
    for start, cost in starts:
        for place in sorted(untried):
            won = melds.swapped(start, card_at(0, place), rules)
            if not isinstance(won, Refusal) and len(won) <= limits.max_run:
                untried.remove(place)
                yield Shape(1 << place, cost, locate(won)[1], 1 << place)


def distinct(shapes: Iterable[Shape]) -> tuple[Shape, ...]:
    found: dict[tuple[int, int], Shape] = {}
    for shape in shapes:
        found.setdefault((shape.mask, shape.cost), shape)
    return tuple(found.values())


def places_in(mask: int) -> list[int]:
    return [place for place in range(PLACES) if mask >> place & 1]


def cost_of(letters: str) -> int:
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
    only_joker = ("",) if held else ("", "j")
    additions = _wild_additions(held, limits) if limits.two_in_sets else only_joker
    for size in range(FULL_SET + 1):
        for suits in combinations(places_in(~laid & (1 << FULL_SET) - 1), size):
            mask = sum(1 << suit for suit in suits)
            naturals = (laid | mask).bit_count()
            for added in additions:
                if (
                    naturals >= _SET_NATURALS
                    and MIN_MELD <= naturals + len(held + added) <= FULL_SET
                ):
                    yield Shape(mask, cost_of(added), _set_layout(laid | mask, held + added))


def _fillings(layout: str, laid: int, wilds: str, alike: bool = True) -> Iterator[Shape]:
    """Each way to stand ``wilds`` in the run's open places, with natural cards in the rest.

    If they are ``alike``, any of them may stand anywhere, so one order of them is enough.
    """
    gaps = mask_of(layout, "n") & ~laid
    cost = cost_of(wilds)
    # Highest place first, so that of two equal runs 5 6 JK is kept rather than JK 5 6.
    choose = combinations if alike else permutations
    for places in choose(places_in(gaps)[::-1], len(wilds)):
        letters, mask = list(layout), gaps
        for place, wild in zip(places, wilds, strict=True):
            letters[place] = wild
            mask ^= 1 << place
        yield Shape(mask, cost, "".join(letters))


def _new_runs(first: int, limits: Limits) -> Iterator[Shape]:
    for wilds in _wild_additions("", limits):
        always_splits = MIN_MELD - len(wilds) >= limits.min_naturals
        longest = min(limits.max_run, 2 * MIN_MELD - always_splits)
        for low in range(first, max(0, first - len(wilds)) - 1, -1):
            shortest = max(MIN_MELD, limits.min_naturals + len(wilds))
            for length in range(shortest, min(longest, PLACES - low) + 1):
                for shape in _fillings("-" * low + "n" * length, 0, wilds):
                    if not _splits(shape.layout[low:], limits.min_naturals):
                        yield shape


def _splits(run: str, min_naturals: int) -> bool:
    halves = run[:MIN_MELD], run[MIN_MELD:]
    return len(run) == 2 * MIN_MELD and all(half.count("n") >= min_naturals for half in halves)


def _grown(layout: str, in_set: bool, limits: Limits, add_joker: bool = True) -> Iterator[Shape]:
    """What one extension can make of a meld, beginning with itself."""
    yield Shape(0, 0, layout)
    laid = mask_of(layout, "n")
    held = "".join(letter for letter in layout if letter in "JT")
    if in_set:
        yield from _sets(laid, held, limits)
        return
    only_two = ("",) if held else ("", "t")
    additions = _wild_additions(held, limits) if add_joker else only_two
    two = layout.find("T")
    joker = -1 if limits.joker_moves else layout.find("J")
    movers = held if limits.joker_moves else held.replace("J", "")
    fixed = places_in(mask_of(layout, "n" if limits.joker_moves else "nJ"))
    for low in range(fixed[0], -1, -1):
        for high in range(fixed[-1], min(PLACES, low + limits.max_run)):
            span = "-" * low + "".join("J" if p == joker else "n" for p in range(low, high + 1))
            for added in additions:
                for shape in _fillings(
                    span, laid, movers + added, two < 0 or limits.two_moves == "anywhere"
                ):
                    if two < 0 or _two_may_move(two, shape.layout, limits.two_moves):
                        yield shape
    if limits.max_run > PLACES and "J" not in layout:
        last = held or "t"
        yield Shape(~laid & WHOLE_MASK, cost_of(last), "n" * PLACES + last)


def _two_may_move(place: int, layout: str, two_moves: str) -> bool:
    """Whether a Two that stood at ``place`` may stand as it does in ``layout``."""
    if two_moves == "down":
        return layout[0] != "-" or layout.find("T") <= place
    return two_moves == "anywhere" or layout[place : place + 1] in ("T", "n")
