"""Finds the melds that a player already holds side by side."""

from functools import lru_cache
from itertools import pairwise

from banakil_desktop.engine.cards import Cards
from banakil_desktop.engine.melds import meld_fault, orderings
from banakil_desktop.engine.rules import MIN_MELD, Rules

_NATURAL_WORTH, _WILD_COST = 100, 10  # and each meld costs 1, so that a long run stays whole


def meld_layouts(cards: Cards, rules: Rules) -> list[Cards]:
    """The ways in which exactly these cards are a meld, lowest first."""
    return [layout for layout in orderings(cards) if not meld_fault(layout, rules)]


def is_meld(cards: Cards, rules: Rules) -> bool:
    return bool(meld_layouts(cards, rules))


@lru_cache(maxsize=256)
def meld_stretches(group: Cards, rules: Rules) -> tuple[slice, ...]:
    """The group itself if it is a meld, or else its neighbours that are, with the fewest wilds."""
    if is_meld(group, rules):
        return (slice(0, len(group)),)
    best: list[tuple[int, tuple[slice, ...]]] = [(0, ())] * (len(group) + 1)  # from each place on
    for start in reversed(range(len(group))):
        best[start] = best[start + 1]
        for end in range(start + MIN_MELD, len(group) + 1):
            naturals = [card for card in group[start:end] if not card.is_wild]
            if len({card.suit for card in naturals}) > 1 < len({card.rank for card in naturals}):
                break
            # Sorting leaves the wilds at the end, beside a card that was not chosen for them.
            by_chance = all(card.is_wild for card in group[start + 1 :])
            if not by_chance and is_meld(group[start:end], rules):
                wilds = end - start - len(naturals)
                score = best[end][0] + _NATURAL_WORTH * len(naturals) - _WILD_COST * wilds - 1
                if score >= best[start][0]:
                    best[start] = score, (slice(start, end), *best[end][1])
    return best[0][1]


def cut_at_melds(group: Cards, rules: Rules) -> list[Cards]:
    """The group in pieces: each marked meld, and each stretch between them."""
    marked = meld_stretches(group, rules)
    cuts = sorted({0, len(group), *(edge for each in marked for edge in (each.start, each.stop))})
    return [group[start:end] for start, end in pairwise(cuts)]
