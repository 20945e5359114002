"""Finds true facts of the position that speak for a move. It needs no NumPy.

The networks give no reasons of their own, so these are what a player would point to.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from banakil_desktop.ai.analysis.facts import (
    bonus,
    cards_near,
    close_opponent,
    count_now,
    damoon_prize,
    has_meld,
    melded_of,
    partner_with_meld,
    played_on,
    shunned_by,
)
from banakil_desktop.ai.analysis.reasons import Reason, Why
from banakil_desktop.ai.players.medium import lay_all, may_take
from banakil_desktop.ai.solver.laying import Laying, best_laying
from banakil_desktop.ai.tracker import track
from banakil_desktop.engine.cards import FACES, JOKER, Card, Cards, without
from banakil_desktop.engine.melds import is_set, meld_fault, wild_ranks
from banakil_desktop.engine.moves import Discard, Draw, Extend, Move, Swap, Take
from banakil_desktop.engine.scoring import NO_MELD_POINTS, Ending, ItemKind, cards_value, is_void
from banakil_desktop.engine.view import View, view_of


def explain(view: View, moves: Sequence[Move]) -> tuple[Reason, ...]:
    """A reason for each of the seat's next legal ``moves``, which may not go on after a draw."""
    states = played_on(view, moves)
    views = [view_of(state, view.seat, view.totals) for state in states]
    ending = states[-1].ending
    way_out = _for_way_out(view, ending) if ending in (Ending.DAMOON, Ending.OUT) else None
    return tuple(
        _reason(before, after.history[-1].spent, move, way_out, views[-1])
        for move, (before, after) in zip(moves, pairwise(views), strict=True)
    )


def _reason(view: View, spent: Cards, move: Move, way_out: Reason | None, end: View) -> Reason:
    match move:
        case Draw():
            return _for_draw(view)
        case Take(count):
            reason = for_take(view, count)
            return replace(reason, code=Why.TAKE_GOES_OUT, cards=()) if way_out else reason
        case _ if way_out:
            return way_out
        case _ if not view.stock_size and is_void(Ending.STOCK_OUT, view.rules):
            return Reason(Why.LAST_TURN)
        case Swap(_, card):
            return Reason(Why.SWAP_WINS_JOKER, card)
        case Discard(card):
            return replace(_for_discard(view, card), holding=_for_holding(view, card))
        case Extend(number, cards):
            reason = _for_extension(view.melds[number].cards, cards)
        case _:
            reason = _for_lay(view, end)
    return replace(reason, cards=spent, points=cards_value(spent, view.rules))


def _for_way_out(view: View, ending: Ending) -> Reason:
    item = bonus(view, ending)
    if item.kind is ItemKind.OUT:
        return Reason(Why.GO_OUT, points=item.points)
    flat = view.rules.damoon_scoring == "fixed"
    return Reason(Why.DAMOON_FLAT if flat else Why.DAMOON, points=item.points)


def _for_extension(laid: Cards, extended: Cards) -> Reason:
    stood = set() if is_set(laid) else wild_ranks(laid).items() - wild_ranks(extended).items()
    moved = {wild for wild, _ in stood}
    if moved - {JOKER}:
        return Reason(Why.EXTEND_SLIDES_TWO)
    return Reason(Why.EXTEND_MOVES_JOKER if moved else Why.EXTEND_BANKS_POINTS)


def _for_draw(view: View) -> Reason:
    if view.idle_turns >= view.rules.idle_limit:
        return Reason(Why.DRAW_FORCED)
    if not may_take(view, 1):
        return Reason(Why.DRAW_NO_PILE)
    for count in range(1, len(view.pile) + 1):
        taken = view.pile[-count:]
        if not may_take(view, count) or not melded_of(taken, lay_all(view, taken)):
            continue
        if count > 1:
            return Reason(Why.DRAW_PILE_TOO_DEEP, taken[0], count=count - 1)
        unseen = Counter(track(view).unseen)
        useful = sum(n for card, n in unseen.items() if melded_of((card,), lay_all(view, (card,))))
        return Reason(Why.DRAW_BETTER_CHANCES, taken[0], count=useful, total=unseen.total())
    return Reason(Why.DRAW_NOTHING_FITS)


def for_take(view: View, count: int) -> Reason:
    taken = view.pile[-count:]
    card, laying = taken[0], lay_all(view, taken)
    melded = melded_of(taken, laying)
    others = len(melded) - (card in melded)

    def because(code: Why, cards: Cards = ()) -> Reason:
        return Reason(code, card, cards, count=others, total=count - 1)

    if card.is_wild:
        return because(Why.TAKE_WILD)
    for move in laying.moves if card in melded else ():
        if isinstance(move, Swap) and move.card == card and move.meld < len(view.melds):
            return because(Why.TAKE_WINS_JOKER, view.melds[move.meld].cards)
    for number, (_, cards) in enumerate(laying.melds if card in melded else ()):
        if card in cards and number >= len(view.melds):
            return because(Why.TAKE_COMPLETES, cards)
        if card in cards and card not in view.melds[number].cards:
            if _goes_on_alone(view, card, number):
                return because(Why.TAKE_EXTENDS, view.melds[number].cards)
            return because(Why.TAKE_COMPLETES, cards)
    near = cards_near(card, view.hand + taken)
    return because(Why.TAKE_CONNECTS, near) if near else because(Why.TAKE_SPARES_STOCK)


def _goes_on_alone(view: View, card: Card, meld: int) -> bool:
    """With no other card to bridge a gap. Whose meld it is makes no difference."""
    own = view.melds[meld]._replace(owner=view.seat)
    return bool(best_laying((card,), (own,), view.seat, view.rules).moves)


def _for_lay(view: View, end: View) -> Reason:
    rules, first = view.rules, not has_meld(view)
    penalty = first and rules.unmelded == "fixed"
    if penalty and count_now(end) > NO_MELD_POINTS:
        return Reason(Why.LAY_ESCAPES_PENALTY)
    if not penalty and (seat := close_opponent(view)) is not None:
        return Reason(Why.LAY_OPPONENT_CLOSE, seat=seat, count=view.hand_sizes[seat])
    if (partner := partner_with_meld(view)) is not None:
        return Reason(Why.LAY_OPENS_PARTNER if first else Why.LAY_FOR_PARTNER, seat=partner)
    if penalty:
        return Reason(Why.LAY_FIRST_MELD)
    if view.stock_size <= rules.players and not is_void(Ending.STOCK_OUT, rules):
        return Reason(Why.LAY_STOCK_LOW, count=view.stock_size)
    return Reason(Why.LAY_BANKS_POINTS)


def _laying_without(view: View, card: Card) -> Laying:
    return best_laying(without(view.hand, (card,)) or (), view.melds, view.seat, view.rules)


def _for_discard(view: View, card: Card) -> Reason:
    if not view.stock_size:
        return Reason(Why.LAST_TURN, card)
    if view.barred and set(view.hand) == {card, view.barred}:
        return Reason(Why.DISCARD_ONLY_CHOICE, card, (view.barred,))
    if card.is_wild:
        counted = has_meld(view) or view.rules.unmelded == "cards"
        return Reason(Why.DISCARD_WILD if counted else Why.NO_PLAIN_REASON, card)
    left = _laying_without(view, card).hand
    change = len(left) - len(lay_all(view).hand)
    if change > 0:
        return Reason(Why.DISCARD_BREAKS_MELD, card, count=change)
    if change == 0:
        return Reason(Why.DISCARD_CAN_BE_SPARED, card)
    following, tracker = view.rules.next_seat(view.seat), track(view)

    def unmelded(*more: Card) -> int:
        hand = tracker.known[following] + more
        return len(best_laying(hand, view.melds, following, view.rules).hand)

    needed = [each for each in sorted({card, *left}) if unmelded(each) <= unmelded()]
    kept_back = tuple(each for each in needed if not each.is_wild)
    if kept_back and card not in needed:
        return Reason(Why.DISCARD_NOT_FEEDING, card, kept_back, seat=following)
    if view.hand.count(card) > 1:
        return Reason(Why.DISCARD_SPARE_COPY, card)
    shunned = shunned_by(following, view)
    alike = (card,) if card in shunned else cards_near(card, shunned)
    if alike and card not in needed:
        return Reason(Why.DISCARD_SAFE, card, alike, seat=following)
    near = cards_near(card, view.hand)
    if not near:
        return Reason(Why.DISCARD_LOOSE, card)
    completing = {
        third
        for third in FACES
        for other in near
        if not third.is_wild and not meld_fault(tuple(sorted((card, other, third))), view.rules)
    }
    chances = sum(each in completing for each in tracker.unseen)
    return Reason(Why.DISCARD_FEW_CHANCES, card, count=chances)


def _for_holding(view: View, card: Card) -> Reason | None:
    left = _laying_without(view, card).hand
    held = Reason(Why.HOLD_OPTIONS, count=len(left), total=len(view.hand) - 1 - len(left))
    if lay_all(view).goes_out:
        return replace(held, code=Why.HOLD_NOT_GOING_OUT)
    if not held.total:
        return None
    if prize := damoon_prize(view):
        return replace(held, code=Why.HOLD_FOR_DAMOON, points=prize)
    wilds = tuple(each for each in without(view.hand, (card,)) or () if each.is_wild)
    return replace(held, code=Why.HOLD_WILDS, cards=wilds) if wilds else held
