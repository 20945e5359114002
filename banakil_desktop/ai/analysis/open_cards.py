"""The facts of a position with every hand face up. ``tools/training/open_cards.h`` mirrors it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from banakil_desktop.ai.players.counting import Values, points_if
from banakil_desktop.ai.players.threats import tally
from banakil_desktop.ai.solver.deadwood import KIND, KINDS, NATURALS, Hand, Prospects, Table
from banakil_desktop.engine.cards import Cards
from banakil_desktop.engine.melds import Meld
from banakil_desktop.engine.position import Phase, Position
from banakil_desktop.engine.round import side_has_meld, take_fault
from banakil_desktop.engine.rules import Rules
from banakil_desktop.engine.scoring import Ending, cards_value, lead

MOST_SEATS, PILE_REACH, MORE_TWOS = 4, 8, (0, 1, 2, 4)

# The arrays of bytes after ``held`` give the hand's deadwood.
SEAT = np.dtype(
    [
        ("value", "f4"),
        ("melded", "f4"),
        ("lead_if_out", "f4"),
        ("side_has_meld", "u1"),
        ("held", "u1", KINDS),  # copies, by kind of card
        ("bare", "u1"),  # without its wilds
        ("with_twos", "u1", len(MORE_TWOS)),
        ("adding", "u1", KINDS),  # by the kind added
        ("adding_with_two", "u1", NATURALS),
        ("shedding", "u1", NATURALS),  # by the kind given up; 0 if it is not held
        ("taking", "u1", PILE_REACH),  # by the depth of the take; 0 beyond the reach
        ("taking_with_two", "u1", PILE_REACH),
    ],
    align=True,
)
# Seats are in order of play, from the one to move. Those that a small table lacks are all 0.
FACTS = np.dtype(
    [
        ("seats", SEAT, MOST_SEATS),
        ("stock", "u1", KINDS),
        ("pile", "u1", PILE_REACH),  # the kinds that may be taken, from the top
        ("reach", "u1"),  # how many those are
        ("pile_size", "u1"),
        ("players", "u1"),
        ("about_to_draw", "u1"),
    ],
    align=True,
)

Facts = NDArray[np.void]


def facts_of(positions: Sequence[Position], rules: Rules) -> Facts:
    """Each must be at the start of a turn, or just after its draw. The stock's order is unseen."""
    facts = np.zeros(len(positions), FACTS)
    facts["players"] = rules.players
    for row, position in zip(facts, positions, strict=True):
        pile = position.pile
        depths = range(1, PILE_REACH + 1)
        top = tuple(pile[-depth] for depth in depths if not take_fault(depth, pile, 0, rules))
        row["stock"] = tally(position.stock)[:KINDS]
        row["pile"][: len(top)] = [KIND[card] for card in top]
        row["reach"], row["pile_size"] = len(top), len(pile)
        row["about_to_draw"] = position.phase is Phase.DRAW
        held, melded = points_by_seat(position, rules)
        for place in range(rules.players):
            seat = (position.turn + place) % rules.players
            row["seats"][place] = _hand_facts(
                position.hands[seat], top, position.melds, seat, rules
            )
            mine = row["seats"][place]
            ending = Ending.OUT if mine["side_has_meld"] else Ending.DAMOON
            points = points_if(ending, seat, held, melded, rules)
            mine["value"], mine["melded"] = held[seat], melded[seat]
            mine["lead_if_out"] = lead(points, rules.side_of(seat))
    return facts


def points_by_seat(position: Position, rules: Rules) -> tuple[Values, Values]:
    """The value of each seat's hand, and that of its melds."""
    held = tuple(_value(hand, rules) for hand in position.hands)
    melded = [0.0] * rules.players
    for owner, cards in position.melds:
        melded[owner] += _value(cards, rules)
    return held, tuple(melded)


# The positions that one draw could bring differ in a single hand, so all else is found once.
_value = lru_cache(maxsize=64)(cards_value)
_table = lru_cache(maxsize=MOST_SEATS)(Table)


@lru_cache(maxsize=2 * MOST_SEATS)
def _hand_facts(
    cards: Cards, top: Cards, melds: tuple[Meld, ...], seat: int, rules: Rules
) -> NDArray[np.void]:
    table, hand, facts = _table(melds, seat, rules), Hand.of(cards), np.zeros((), SEAT)
    prospects = Prospects([(table, hand)])
    with_joker = hand._replace(jokers=hand.jokers + 1)
    facts["side_has_meld"] = side_has_meld(seat, melds, rules)
    facts["held"] = tally(cards)[:KINDS]
    facts["bare"] = table.deadwood(hand._replace(twos=0, jokers=0))
    facts["with_twos"] = [table.deadwood(hand, more) for more in MORE_TWOS]
    facts["adding"][:NATURALS] = prospects.deadwood()[1][0]
    facts["adding"][NATURALS:] = table.deadwood(hand, 1), table.deadwood(with_joker)
    facts["adding_with_two"] = prospects.deadwood(1)[1][0]
    naturals = [card for card in set(cards) if not card.is_wild]
    shed = [table.deadwood(hand.minus(card)) for card in naturals]
    facts["shedding"][[KIND[card] for card in naturals]] = shed
    takes = list(accumulate(top, Hand.plus, initial=hand))[1:]
    facts["taking"][: len(top)] = [table.deadwood(each) for each in takes]
    facts["taking_with_two"][: len(top)] = [table.deadwood(each, 1) for each in takes]
    return facts
