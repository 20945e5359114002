"""Finds true facts of the position that speak for a move. It needs no NumPy.

The networks give no reasons of their own, so these are what a player would point to.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise

from banakil_desktop.ai.analysis.reasons import Reason, Why
from banakil_desktop.ai.players.medium import connection, lay_all, may_take
from banakil_desktop.ai.solver.laying import Laying, best_laying
from banakil_desktop.ai.tracker import conduct, track
from banakil_desktop.engine.cards import FACES, JOKER, Card, Cards, without
from banakil_desktop.engine.melds import is_set, meld_fault, run_start
from banakil_desktop.engine.moves import Discard, Draw, Extend, Move, Swap, Take
from banakil_desktop.engine.position import Phase, Position
from banakil_desktop.engine.scoring import Ending, cards_value, count_round
from banakil_desktop.engine.view import View, imagined_round, view_of

_FEW_CARDS = 4


def explain(view: View, moves: Sequence[Move]) -> tuple[Reason, ...]:
    """A reason for each of the seat's next legal ``moves``, which may not go on after a draw."""
    # The stand-ins for hidden cards are never looked at: they let the engine play the moves.
    hands = tuple(
        view.hand if seat == view.seat else (JOKER,) * size
        for seat, size in enumerate(view.hand_sizes)
    )
    states = [imagined_round(view, hands, (JOKER,) * view.stock_size)]
    for move in moves:
        states.append(states[-1].play(move))
    end = states[-1]
    way_out = None
    if end.ending in (Ending.DAMOON, Ending.OUT):
        code = Why.DAMOON if end.ending is Ending.DAMOON else Why.GO_OUT
        way_out = Reason(code, points=_bonus(view, end.ending))
    return tuple(
        _reason(view_of(before, view.seat, view.totals), after.history[-1].spent, move, way_out)
        for move, (before, after) in zip(moves, pairwise(states), strict=True)
    )


def _reason(view: View, spent: Cards, move: Move, way_out: Reason | None) -> Reason:
    match move:
        case Draw():
            return _for_draw(view)
        case Take(count):
            reason = _for_take(view, count)
            return replace(reason, code=Why.TAKE_GOES_OUT, cards=()) if way_out else reason
        case _ if way_out:
            return way_out
        case Swap(_, card):
            return Reason(Why.SWAP_WINS_JOKER, card)
        case Discard(card):
            return replace(_for_discard(view, card), holding=_for_holding(view, card))
        case Extend(number, cards):
            slides = _place_of_two(view.melds[number].cards) not in (None, _place_of_two(cards))
            code = Why.EXTEND_SLIDES_TWO if slides else Why.EXTEND_BANKS_POINTS
            return Reason(code, cards=spent, points=cards_value(spent, view.rules))
    return replace(_for_lay(view), cards=spent, points=cards_value(spent, view.rules))


def _bonus(view: View, ending: Ending) -> float:
    end = Position(((),) * view.rules.players, (), (), view.melds, view.seat, Phase.OVER)
    return count_round(end, ending, view.rules).bonus(view.seat)


def _place_of_two(meld: Cards) -> int | None:
    places = (place for place, card in enumerate(meld) if card.is_two and not is_set(meld))
    return next((run_start(meld).rank + place for place in places), None)


def _near(card: Card, cards: Collection[Card]) -> Cards:
    naturals = sorted({other for other in cards if not other.is_wild})
    return tuple(other for other in naturals if connection(card, [other]))


def _melded_of(taken: Cards, laying: Laying) -> Cards:
    """The taken cards that the laying uses. Of two copies, the taken one counts as left over."""
    return tuple((Counter(taken) - Counter(laying.hand)).elements())


def _for_draw(view: View) -> Reason:
    if view.idle_turns >= view.rules.idle_limit:
        return Reason(Why.DRAW_FORCED)
    if not may_take(view, 1):
        return Reason(Why.DRAW_NO_PILE)
    for count in range(1, len(view.pile) + 1):
        taken = view.pile[-count:]
        if not may_take(view, count) or not _melded_of(taken, lay_all(view, taken)):
            continue
        if count > 1:
            return Reason(Why.DRAW_PILE_TOO_DEEP, taken[0], count=count - 1)
        unseen = Counter(track(view).unseen)
        useful = sum(n for card, n in unseen.items() if _melded_of((card,), lay_all(view, (card,))))
        return Reason(Why.DRAW_BETTER_CHANCES, taken[0], count=useful, total=unseen.total())
    return Reason(Why.DRAW_NOTHING_FITS)


def _for_take(view: View, count: int) -> Reason:
    taken = view.pile[-count:]
    card, laying = taken[0], lay_all(view, taken)
    melded = _melded_of(taken, laying)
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
            return because(Why.TAKE_EXTENDS, view.melds[number].cards)
    near = _near(card, view.hand + taken)
    return because(Why.TAKE_CONNECTS, near) if near else because(Why.TAKE_SPARES_STOCK)


def _for_lay(view: View) -> Reason:
    rules, owners = view.rules, {meld.owner for meld in view.melds}
    ours = rules.seats_of(rules.side_of(view.seat))
    size, seat = min((n, seat) for seat, n in enumerate(view.hand_sizes) if seat not in ours)
    if size <= _FEW_CARDS:
        return Reason(Why.LAY_OPPONENT_CLOSE, seat=seat, count=size)
    for partner in owners.intersection(ours) - {view.seat}:
        code = Why.LAY_FOR_PARTNER if view.seat in owners else Why.LAY_OPENS_PARTNER
        return Reason(code, seat=partner)
    if view.stock_size <= rules.players:
        return Reason(Why.LAY_STOCK_LOW, count=view.stock_size)
    return Reason(Why.LAY_BANKS_POINTS)


def _laying_without(view: View, card: Card) -> Laying:
    return best_laying(without(view.hand, (card,)) or (), view.melds, view.seat, view.rules)


def _for_discard(view: View, card: Card) -> Reason:
    if not view.stock_size:
        return Reason(Why.DISCARD_LAST_TURN, card)
    if card.is_wild:
        return Reason(Why.DISCARD_WILD, card)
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
    seen = conduct(view)[following]
    shunned = (seen.thrown | seen.passed).difference(tracker.known[following])
    alike = (card,) if card in shunned else _near(card, shunned)
    if alike and card not in needed:
        return Reason(Why.DISCARD_SAFE, card, alike, seat=following)
    near = _near(card, view.hand)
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
    ours = view.rules.seats_of(view.rules.side_of(view.seat))
    if not any(meld.owner in ours for meld in view.melds):
        return replace(held, code=Why.HOLD_FOR_DAMOON, points=_bonus(view, Ending.DAMOON))
    wilds = tuple(each for each in without(view.hand, (card,)) or () if each.is_wild)
    return replace(held, code=Why.HOLD_WILDS, cards=wilds) if wilds else held
