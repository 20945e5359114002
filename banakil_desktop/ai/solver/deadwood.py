"""A quick estimate of a hand's *deadwood*: the natural cards that fit no meld.

The networks need it for thousands of hands a turn, so it gives up the solver's exactness. It
treats all wilds alike, and lets each save the most cards that it can by itself. A group of cards
then comes down to a *profile*, eight bytes in one integer, and profiles simply add up:

- byte 0: the deadwood without wilds;
- bytes 1 to 4: how many wilds could each save at least that many cards;
- byte 5: Jokers to be won from the table;
- bytes 6 and 7: the Threes and the Aces that the suits give to sets, a ternary digit a suit.

A hand has four profiles, for giving its Threes and its Aces to sets grudgingly or eagerly.
``tools/training/deadwood.h`` mirrors this module.
"""

# ruff: noqa: FURB136 (min() is too slow for the innermost loops)

import struct
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from banakil_desktop.ai.solver import shapes
from banakil_desktop.ai.solver.shapes import PLACES, THREES, Limits, with_card, without_cards
from banakil_desktop.engine.cards import FACES, SUITS, THREE, Card, Cards
from banakil_desktop.engine.melds import Meld
from banakil_desktop.engine.rules import Rules

NATURALS = len(SUITS) * PLACES
TWOS, JOKERS, KINDS = NATURALS, NATURALS + 1, NATURALS + 2
KIND = {
    card: JOKERS if card.is_joker else TWOS if card.is_two
    else SUITS.index(card.suit) * PLACES + card.rank - THREE
    for card in FACES
}  # fmt: skip

_WON_JOKER, _GIVEN_THREE, _GIVEN_ACE = 1 << 40, 1 << 48, 1 << 56
_SAVES = (0, 0x100, 0x10100, 0x1010100, 0x101010100)
_DIGITS = (1, 3, 9, 27)
_GIFTS = 81
_BLOCK = struct.Struct(f"<{4 * (PLACES + 1)}Q")

Left = tuple[int, int, int, int]  # the deadwood with none to three wilds
Profiles = tuple[int, ...]


class Hand(NamedTuple):
    suits: tuple[int, ...]
    twos: int
    jokers: int

    @classmethod
    def of(cls, cards: Cards) -> "Hand":
        kinds = [KIND[card] for card in cards]
        return cls(tuple(shapes.suit_holdings(cards)), kinds.count(TWOS), kinds.count(JOKERS))

    @property
    def wilds(self) -> int:
        return self.twos + self.jokers

    def plus(self, card: Card) -> "Hand":
        return self._changed(KIND[card], 1)

    def minus(self, card: Card) -> "Hand":
        return self._changed(KIND[card], -1)

    def _changed(self, kind: int, step: int) -> "Hand":
        suits, twos, jokers = self
        if kind >= NATURALS:
            return Hand(suits, twos + step * (kind == TWOS), jokers + step * (kind == JOKERS))
        suit, place = divmod(kind, PLACES)
        holding = (with_card if step > 0 else without_cards)(suits[suit], 1 << place)
        return Hand((*suits[:suit], holding, *suits[suit + 1 :]), twos, jokers)


def _cheapest(options: Iterable[shapes.Shape]) -> list[tuple[int, int]]:
    costs: dict[int, int] = {}
    for shape in options:
        if not shape.swap:
            costs[shape.mask] = min(shape.cost, costs.get(shape.mask, 1))
    return list(costs.items())


class _Group:
    """A side's melds in one group. Made only by ``_group``, so that identity can key the caches."""

    def __init__(self, laid: tuple[str, ...], in_set: bool, limits: Limits) -> None:
        self.laid, self.in_set, self.limits = laid, in_set, limits
        self.swaps = [shapes.swappable(layout, in_set) for layout in laid]
        self.fits = 0
        if laid:
            self.rest = _group(laid[1:], in_set, limits)
            self.extensions = _cheapest(shapes.extensions(laid[0], in_set, limits))
            singles = (mask for mask, cost in self.extensions if mask.bit_count() == 1 > cost)
            self.fits = sum(singles) | self.swaps[0] | self.rest.fits
        else:
            firsts = (1 << place for place in range(PLACES))
            self.new = {bit: _cheapest(shapes.new_shapes(bit, in_set, limits)) for bit in firsts}


_group = lru_cache(maxsize=4096)(_Group)


# Larger caches would be hit more often, but the garbage collector's pauses grow with them.
@lru_cache(maxsize=30_000)
def _left(group: _Group, holding: int) -> Left:
    if not holding:
        return 0, 0, 0, 0
    if group.laid:
        options, rest = group.extensions, group.rest
        none = one = two = three = holding.bit_count()
    else:
        first = holding & -holding
        options, rest = group.new[first], group
        none, one, two, three = (n + 1 for n in _left(group, without_cards(holding, first)))
    missing = ~holding
    for mask, cost in [option for option in options if not option[0] & missing]:
        a, b, c, d = _left(rest, without_cards(holding, mask))
        if cost:
            a, b, c, d = none, a, b, c
        none = a if a < none else none
        one = b if b < one else one
        two = c if c < two else two
        three = d if d < three else three
    return none, one, two, three


@lru_cache(maxsize=15_000)
def _profile(group: _Group, holding: int) -> int:
    for index, swaps in enumerate(group.swaps):
        if fits := holding & swaps:
            bit, laid = fits & -fits, list(group.laid)
            laid[index] = shapes.swapped(laid[index], group.in_set, bit)
            after = _group(tuple(laid), group.in_set, group.limits)
            return _WON_JOKER + _profile(after, without_cards(holding, bit))
    left = _left(group, holding)
    return left[0] + sum([_SAVES[min(4, more - fewer)] for more, fewer in pairwise(left)])


def _release(group: _Group, holding: int, bit: int, eagerly: bool) -> tuple[int, int]:
    """Gives up the card if no run could use it or, eagerly, if no natural run needs it."""
    given = 0
    while holding & bit:
        rest = without_cards(holding, bit)
        kept, gone = _profile(group, holding), _profile(group, rest)
        if (gone & 255 > kept & 255) if eagerly else (gone + 1 != kept):
            break
        holding, given = rest, given + 1
    return holding, given


@lru_cache(maxsize=15_000)
def _suit_profiles(group: _Group, holding: int) -> Profiles:
    if not holding & (shapes.THREE_BIT | shapes.ACE_BIT):
        return (_profile(group, holding),) * 4
    found = []
    for eager_threes in (False, True):
        part, threes = _release(group, holding, shapes.THREE_BIT, eager_threes)
        for eager_aces in (False, True):
            rest, aces = _release(group, part, shapes.ACE_BIT, eager_aces)
            found.append(_profile(group, rest) + threes * _GIVEN_THREE + aces * _GIVEN_ACE)
    return tuple(found)


@lru_cache(maxsize=6000)
def _block(group: _Group, holding: int) -> bytes:
    """The suit's profiles with each card added in turn, and last as it is."""
    holdings = [*(with_card(holding, 1 << place) for place in range(PLACES)), holding]
    return _BLOCK.pack(*[profile for each in holdings for profile in _suit_profiles(group, each)])


@lru_cache(maxsize=15_000)
def _placed_profiles(group: _Group, holding: int, digit: int) -> int:
    """A suit's four profiles side by side in one integer, with its gifts in their digits."""
    total = 0
    for profile in _suit_profiles(group, holding):
        gifts, rest = divmod(profile, _GIVEN_THREE)
        total = total << 64 | rest + gifts * digit * _GIVEN_THREE
    return total


@lru_cache(maxsize=512)
def _set_profiles(group: _Group) -> tuple[Profiles, bytes]:
    holdings = (
        sum(
            (0, 1, 1 | 1 << PLACES)[gift // digit % 3] << suit for suit, digit in enumerate(_DIGITS)
        )
        for gift in range(_GIFTS)
    )
    profiles = tuple(_profile(group, holding) for holding in holdings)
    return profiles, struct.pack(f"<{_GIFTS}Q", *profiles)


class Table:
    """The melds that one seat's side may add to."""

    def __init__(self, melds: Sequence[Meld], seat: int, rules: Rules) -> None:
        self.melds = [meld for meld in melds if rules.side_of(meld.owner) == rules.side_of(seat)]
        laid: list[list[str]] = [[] for _ in range(shapes.GROUPS)]
        for meld in self.melds:
            group, layout = shapes.locate(meld.cards)
            laid[group].append(layout)
        limits = Limits.of(rules)._replace(two_wilds=False)
        self.groups = [_group(tuple(each), g >= THREES, limits) for g, each in enumerate(laid)]
        self.threes, self.aces = map(_set_profiles, self.groups[THREES:])

    def fitting(self) -> set[Card]:
        """The natural cards that could be added to a meld by themselves."""
        return {
            shapes.card_at(number, place)
            for number, group in enumerate(self.groups)
            if group.fits
            for place in range(PLACES)
            if group.fits >> place & 1
        }

    def deadwood(self, hand: Hand, more_wilds: int = 0) -> int:
        total = sum(map(_placed_profiles, self.groups, hand.suits, _DIGITS))
        threes, aces, least = self.threes[0], self.aces[0], 255
        for way in set(struct.unpack("<4Q", total.to_bytes(32, "little"))):
            profile = way + threes[way >> 48 & 255] + aces[way >> 56]
            dead, *counts, won = profile.to_bytes(8, "little")[:6]
            wilds = hand.twos + hand.jokers + more_wilds + won
            for count in counts:
                dead -= count if count < wilds else wilds
            least = dead if dead < least else least
        return least


class Prospects:
    """The deadwood of many hands at once, as they are and with each natural card added."""

    def __init__(self, hands: Sequence[tuple[Table, Hand]]) -> None:
        count = len(hands)
        blocks = b"".join([b for t, hand in hands for b in map(_block, t.groups, hand.suits)])
        suits = np.frombuffer(blocks, "<i8").reshape(count, 4, PLACES + 1, 4)
        gifts = suits & -_GIVEN_THREE
        suits = suits + gifts * (np.array(_DIGITS) - 1)[:, None, None]
        as_is = suits[:, :, -1:]
        total = as_is.sum(axis=1)
        added = (suits[:, :, :-1] - as_is).reshape(count, NATURALS, 4) + total
        profiles = np.concatenate([added, total], axis=1)
        sets = np.frombuffer(b"".join([t.threes[1] + t.aces[1] for t, _ in hands]), "<i8")
        rows = np.arange(count)[:, None, None] * 2 * _GIFTS
        profiles += sets[rows + (profiles >> 48 & 255)] + sets[rows + _GIFTS + (profiles >> 56)]
        octets = profiles.astype("<i8", copy=False).view(np.int8).reshape(count, -1, 4, 8)
        self._bytes = np.ascontiguousarray(octets.transpose(3, 2, 0, 1)[:6])
        self._wilds = np.array([hand.wilds for _, hand in hands], np.int8)[:, None]

    def deadwood(self, more_wilds: int = 0) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """By hand; and by hand and added card."""
        wilds = np.maximum(self._wilds + np.int8(more_wilds), 0) + self._bytes[5]
        saved = np.minimum(self._bytes[1:5], wilds).sum(axis=0, dtype=np.int8)
        least = (self._bytes[0] - saved).min(axis=0).astype(np.float32)
        return least[:, -1], least[:, :-1]

    def gains(self, more_wilds: int = 0) -> NDArray[np.float32]:
        """By hand and added card: how many more cards would meld, that one included."""
        now, after = self.deadwood(more_wilds)
        return now[:, None] + 1 - after
