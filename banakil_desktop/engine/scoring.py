"""The count at a round's end. Points are multiples of a half, which floats hold exactly."""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from banakil_desktop.engine.cards import ACE, JOKER_RANK, TWO, Card
from banakil_desktop.engine.position import Position
from banakil_desktop.engine.rules import Rules

_FIXED_VALUES = {TWO: 2.0, 3: 0.5, 4: 0.5, 5: 0.5, 6: 0.5, JOKER_RANK: 4.0}


class Ending(StrEnum):
    OUT = auto()
    DAMOON = auto()
    STOCK_OUT = auto()


class Count(NamedTuple):
    """One side's points, itemised. Cards that the ending leaves uncounted are zero here."""

    melds: float
    left_in_hand: float
    bonus: float

    @property
    def points(self) -> float:
        return self.melds - self.left_in_hand + self.bonus


def card_value(card: Card, rules: Rules) -> float:
    return rules.ace_value if card.rank == ACE else _FIXED_VALUES.get(card.rank, 1.0)


def cards_value(cards: Iterable[Card], rules: Rules) -> float:
    return sum((card_value(card, rules) for card in cards), 0.0)


def cards_are_counted(ending: Ending, rules: Rules) -> bool:
    if ending is Ending.DAMOON:
        return rules.damoon_counts_cards
    return ending is Ending.OUT or rules.stock_out == "count"


def count_round(end: Position, ending: Ending, rules: Rules) -> tuple[Count, ...]:
    """Each side's count. ``end.turn`` is the seat that ended the round."""
    counts = []
    for side in range(rules.sides):
        seats = rules.seats_of(side) if cards_are_counted(ending, rules) else ()
        laid = (card for meld in end.melds if meld.owner in seats for card in meld.cards)
        held = (card for seat in seats for card in end.hands[seat])
        bonus = _bonus(end, ending, rules) if side == rules.side_of(end.turn) else 0
        counts.append(Count(cards_value(laid, rules), cards_value(held, rules), bonus))
    return tuple(counts)


def _bonus(end: Position, ending: Ending, rules: Rules) -> int:
    if ending is not Ending.DAMOON:
        return rules.out_bonus if ending is Ending.OUT else 0
    unopposed = all(rules.side_of(meld.owner) == rules.side_of(end.turn) for meld in end.melds)
    return rules.damoon_points * (2 if rules.damoon_doubles and unopposed else 1)


def match_winner(totals: Sequence[float], rules: Rules) -> int | None:
    """The side that has won with these totals, if any."""
    best = max(totals)
    return totals.index(best) if best >= rules.target and totals.count(best) == 1 else None


def plain_number(points: float) -> float:
    """``points`` as an int when whole, so that JSON shows 20 and not 20.0."""
    return int(points) if points == int(points) else points
