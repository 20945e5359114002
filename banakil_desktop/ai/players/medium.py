"""Medium: the plain baseline that the other levels are measured against. Keep its play fixed."""

from collections.abc import Collection
from dataclasses import replace

from banakil_desktop.ai.solver.laying import Laying, best_laying
from banakil_desktop.engine.cards import SUITS, Card, Cards
from banakil_desktop.engine.melds import SET_RANKS
from banakil_desktop.engine.moves import Discard, Draw, Move, Take
from banakil_desktop.engine.position import Phase
from banakil_desktop.engine.round import Event, discardable, take_fault
from banakil_desktop.engine.scoring import card_value
from banakil_desktop.engine.view import View

# In twentieths, so that ties are exact.
_NEIGHBOUR, _TWO_AWAY, _SAME_SET, _DUPLICATE = 20, 12, 16, 10


def connection(card: Card, naturals: Collection[Card]) -> int:
    rank, suit = card
    steps = ((-1, _NEIGHBOUR), (1, _NEIGHBOUR), (-2, _TWO_AWAY), (2, _TWO_AWAY))
    total = sum(weight for step, weight in steps if (rank + step, suit) in naturals)
    if rank in SET_RANKS:
        total += sum(_SAME_SET for other in SUITS if other != suit and (rank, other) in naturals)
    return total


def discards_in_order(laying: Laying, view: View) -> list[Card]:
    """The cards left in hand that may be thrown, least connected first and wilds last."""
    rules, hand = view.rules, laying.hand
    ours = [m for m in laying.melds if rules.side_of(m.owner) == rules.side_of(view.seat)]
    held = {card for card in hand if not card.is_wild}
    melded = {card for meld in ours for card in meld.cards if not card.is_wild}

    def wish_to_keep(card: Card) -> tuple[bool, int, float]:
        if card.is_wild:
            return True, 0, -card_value(card, rules)
        links = connection(card, held) + connection(card, melded) // 2
        return False, links - _DUPLICATE * (hand.count(card) - 1), -card_value(card, rules)

    return sorted(sorted(set(discardable(hand, view.history, rules))), key=wish_to_keep)


def lay_all(view: View, taken: Cards = ()) -> Laying:
    return best_laying(view.hand + taken, view.melds, view.seat, view.rules)


def may_take(view: View, count: int) -> bool:
    return not take_fault(count, view.pile, view.idle_turns, view.rules)


def top_card_helps(view: View) -> bool:
    return may_take(view, 1) and len(lay_all(view, view.pile[-1:]).hand) <= len(lay_all(view).hand)


def with_top_card(view: View) -> View:
    """The view once the top card is taken, as far as laying and discarding depend on it."""
    top = view.pile[-1:]
    history = (*view.history, Event(view.seat, Take(1), top, ()))
    return replace(view, hand=view.hand + top, history=history, phase=Phase.PLAY)


def plan(view: View) -> list[Move]:
    if view.phase is Phase.DRAW:
        return [Take(1), *plan(with_top_card(view))] if top_card_helps(view) else [Draw()]
    laying = lay_all(view)
    return [*laying.moves, *map(Discard, discards_in_order(laying, view)[:1])]
