"""Easy: a beginner. It plays Medium's game, but overlooks things."""

from random import Random

from banakil_desktop.ai.players.medium import (
    discards_in_order,
    lay_all,
    top_card_helps,
    with_top_card,
)
from banakil_desktop.ai.solver.laying import Laying, best_laying
from banakil_desktop.engine.moves import Discard, Draw, Move, Take
from banakil_desktop.engine.position import Phase
from banakil_desktop.engine.round import discardable
from banakil_desktop.engine.view import View

_MISSES_A_TAKE = 0.7
_OVERLOOKS_A_SUIT = 0.3
_DISCARD_CHOICES = 3


def plan(view: View, random: Random) -> list[Move]:
    if view.phase is Phase.PLAY:
        return _finish(view, random)
    if top_card_helps(view):
        top = view.pile[-1]
        if top.is_wild or lay_all(view, (top,)).goes_out or random.random() >= _MISSES_A_TAKE:
            return [Take(1), *_finish(with_top_card(view), random)]
    return [Draw()]


def _finish(view: View, random: Random) -> list[Move]:
    everything = lay_all(view)
    if everything.goes_out:
        return list(everything.going_out())
    laying = _noticed(view, everything, random)
    # It never throws a card that it could have laid, nor a wild while it has a choice.
    throwable = discardable(laying.hand, view.history, view.rules)
    spare = [card for card in discards_in_order(everything, view) if card in throwable]
    if not spare:
        laying, spare = everything, discards_in_order(everything, view)
    choices = [card for card in spare[:_DISCARD_CHOICES] if not card.is_wild] or spare[:1]
    return [*laying.moves, Discard(choices[int(random.random() * len(choices))])]


def _noticed(view: View, everything: Laying, random: Random) -> Laying:
    if random.random() >= _OVERLOOKS_A_SUIT:
        return everything
    suit = view.hand[int(random.random() * len(view.hand))].suit
    missed = tuple(card for card in view.hand if card.suit == suit)
    seen = tuple(card for card in view.hand if card.suit != suit)
    laying = best_laying(seen, view.melds, view.seat, view.rules)
    return laying._replace(hand=laying.hand + missed)
