"""The order and groups in which a player holds their cards.

An arrangement keeps the ids of cards that have left the hand, so that an undo puts each back
where it was. ``shown`` leaves them out.
"""

from collections.abc import Iterable
from typing import NamedTuple

from banakil_desktop.controller.play.places import Ids

Groups = tuple[Ids, ...]


class Spot(NamedTuple):
    """A place in the hand: beside the card ``anchor``, in its group or ``apart`` from it."""

    anchor: int
    after: bool
    apart: bool = False


def _tidy(groups: Iterable[Iterable[int]]) -> Groups:
    return tuple(group for group in map(tuple, groups) if group)


def _dropping(groups: Groups, cards: Ids) -> Groups:
    return _tidy((card for card in group if card not in cards) for group in groups)


def shown(groups: Groups, hand: Ids) -> Groups:
    """The groups of the cards now in ``hand``."""
    return _tidy((card for card in group if card in hand) for group in groups)


def completed(groups: Groups, hand: Ids) -> Groups:
    """With a last group for any cards of ``hand`` that have no place."""
    placed = {card for group in groups for card in group}
    return _tidy((*groups, (card for card in hand if card not in placed)))


def moved(groups: Groups, cards: Ids, spot: Spot) -> Groups:
    """Put ``cards`` at ``spot``. Going apart in the middle of a group splits it."""
    if spot.anchor in cards or not any(spot.anchor in group for group in groups):
        return groups
    result: list[Ids] = []
    for group in _dropping(groups, cards):
        if spot.anchor in group:
            cut = group.index(spot.anchor) + spot.after
            left, right = group[:cut], group[cut:]
            result += (left, cards, right) if spot.apart else (left + cards + right,)
        else:
            result.append(group)
    return _tidy(result)


def appended(groups: Groups, cards: Ids) -> Groups:
    return _tidy((*_dropping(groups, cards), cards))


def regrouped(groups: Groups, wanted: Groups) -> Groups:
    """``wanted``, still remembering the cards that are out of the hand."""
    return wanted + _dropping(groups, tuple(card for group in wanted for card in group))


def step_spot(groups: Groups, cards: Ids, rightwards: bool) -> Spot | None:
    """The next place along the hand: past a card, out of a group, or into the next one."""
    rows = list(groups) if rightwards else [group[::-1] for group in reversed(groups)]
    row = max(index for index, group in enumerate(rows) if set(group) & set(cards))
    front = max(place for place, card in enumerate(rows[row]) if card in cards)
    ahead = rows[row][front + 1 :]
    others = [card for card in rows[row] if card not in cards]
    if others:
        return Spot(ahead[0] if ahead else others[-1], after=rightwards, apart=not ahead)
    return Spot(rows[row + 1][0], after=not rightwards) if row + 1 < len(rows) else None
