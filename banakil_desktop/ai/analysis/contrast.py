"""Finds a fact that is true of the better play and false of the one made.

Each fact is measured after both plays, and the first in which the better one leads is given.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from banakil_desktop.ai.analysis.difference import difference, jokers_won, laying_moves
from banakil_desktop.ai.analysis.explain import for_take
from banakil_desktop.ai.analysis.facts import (
    cards_near,
    close_opponent,
    count_now,
    damoon_prize,
    has_meld,
    melded_of,
    partner_with_meld,
    shunned_by,
    view_after,
)
from banakil_desktop.ai.analysis.reasons import Part, Reason, Why
from banakil_desktop.ai.players.medium import lay_all, may_take
from banakil_desktop.ai.solver.laying import best_laying
from banakil_desktop.ai.tracker import track
from banakil_desktop.engine.cards import JOKER, Card
from banakil_desktop.engine.moves import Discard, Extend, Move, Swap, Take
from banakil_desktop.engine.position import Phase
from banakil_desktop.engine.scoring import NO_MELD_POINTS, cards_value
from banakil_desktop.engine.view import View


def contrast(part: Part, view: View, played: Sequence[Move], better: Sequence[Move]) -> Reason:
    """Both plays start at ``view``, with this part of the turn."""
    if part is Part.DRAW:
        reasons = _of_draws(view, played[0], better[0])
    elif part is Part.LAYING:
        reasons = _of_layings(view, played, better)
    else:
        assert isinstance(played[0], Discard) and isinstance(better[0], Discard)
        reasons = _of_discards(view, played[0].card, better[0].card)
    return next(reasons, Reason(Why.NO_PLAIN_REASON))


def _of_draws(view: View, played: Move, better: Move) -> Iterator[Reason]:
    taken, advised = (
        view.pile[-move.count :] if isinstance(move, Take) else () for move in (played, better)
    )
    if len(advised) > len(taken):
        reason = for_take(view, len(advised))
        had_one = advised[0] in view.hand + taken and not advised[0].is_wild
        if reason.code is not Why.TAKE_SPARES_STOCK and not had_one:
            yield reason
    if taken:
        laying = lay_all(view, taken)
        # At the worst, a card from the stock melds with nothing.
        fewer = len(laying.hand) - len(lay_all(view, advised).hand) - (not advised)
        if fewer > 0:
            yield Reason(Why.FEWER_UNMELDED, count=fewer)
        if not advised and not melded_of(taken, laying):
            yield Reason(Why.TOOK_NOTHING_THAT_MELDS)


def _of_layings(view: View, played: Sequence[Move], better: Sequence[Move]) -> Iterator[Reason]:
    worse, best = (view_after(view, laying_moves(moves)) for moves in (played, better))
    if len(worse.hand) <= 1 < len(best.hand):
        yield Reason(Why.HOLD_NOT_GOING_OUT)
    if len(best.hand) <= 1 or not view.stock_size:  # nothing is left to play for but the count
        yield from _counts_more(view_after(view, played), view_after(view, better))
        return
    if (prize := damoon_prize(best)) and not damoon_prize(worse):
        yield Reason(Why.KEEPS_DAMOON_OPEN, points=prize)
    if has_meld(best) and not has_meld(worse):
        if view.rules.unmelded == "fixed" and count_now(best) > NO_MELD_POINTS:
            yield Reason(Why.LAY_ESCAPES_PENALTY)
        if (partner := partner_with_meld(view)) is not None:
            yield Reason(Why.LAY_OPENS_PARTNER, seat=partner)
    yield from _fewer_unmelded(worse, best)
    keeps_one_more = best.hand.count(JOKER) > max(view.hand.count(JOKER), worse.hand.count(JOKER))
    if keeps_one_more and jokers_won(better) > jokers_won(played):
        yield Reason(Why.WINS_A_JOKER)
    apart = difference(view, played, better)
    spent = tuple(card for each in apart.played for card in each.cards if card.is_wild)
    if spent and not apart.same_cards and _wilds(best) > _wilds(worse):
        yield Reason(Why.KEEPS_WILDS, cards=spent)
    yield from _counts_more(worse, best)
    yield from _more_chances(worse, best)


def _of_discards(view: View, thrown: Card, better: Card) -> Iterator[Reason]:
    worse, best = view_after(view, [Discard(thrown)]), view_after(view, [Discard(better)])
    if not view.stock_size:
        yield from _counts_more(worse, best)
        return
    if thrown.is_wild and not better.is_wild:
        yield Reason(Why.KEEPS_WILDS, cards=(thrown,))
    if (fed := _feeds(worse)) and not _feeds(best):
        yield fed
    yield from _fewer_unmelded(worse, best)
    if better in best.hand and thrown not in worse.hand:
        yield Reason(Why.KEEPS_A_COPY, better)
    if close_opponent(view) is not None:
        yield from _counts_more(worse, best)
    yield from _more_chances(worse, best)
    if thrown.is_wild or better.is_wild:
        return
    if (near := cards_near(thrown, view.hand)) and not cards_near(better, view.hand):
        yield Reason(Why.THREW_A_NEIGHBOUR, thrown, near)
    taken = track(view).known[best.turn]
    if (near := cards_near(thrown, taken)) and not cards_near(better, taken):
        yield Reason(Why.THREW_NEAR_A_TAKE, thrown, near, seat=best.turn)
    shunned = shunned_by(best.turn, view)
    if better in shunned and thrown not in shunned:
        yield Reason(Why.SHUNNED, better, seat=best.turn)


def _wilds(view: View) -> int:
    return sum(card.is_wild for card in view.hand)


def _fewer_unmelded(worse: View, best: View) -> Iterator[Reason]:
    fewer = len(lay_all(worse).hand) - len(lay_all(best).hand)
    if fewer > 0:
        yield Reason(Why.FEWER_UNMELDED, count=fewer)


def _side_count(view: View) -> float:
    """The seat's count with its partner's melds, which it can add to."""
    partner = partner_with_meld(view)
    theirs = (card for meld in view.melds if meld.owner == partner for card in meld.cards)
    return count_now(view) + cards_value(theirs, view.rules)


def _counts_more(worse: View, best: View) -> Iterator[Reason]:
    gain = _side_count(best) - _side_count(worse)
    if gain > 0 and best.phase is not Phase.OVER and (seat := close_opponent(best)) is not None:
        yield Reason(Why.COUNTS_MORE_IN_TIME, count=best.hand_sizes[seat], seat=seat, points=gain)
    elif gain > 0:
        yield Reason(Why.COUNTS_MORE, points=gain)


def _chances(view: View) -> int:
    """How many unseen natural cards would meld."""
    left = len(lay_all(view).hand)
    unseen = Counter(card for card in track(view).unseen if not card.is_wild)
    return sum(n for card, n in unseen.items() if len(lay_all(view, (card,)).hand) <= left)


def _more_chances(worse: View, best: View) -> Iterator[Reason]:
    more, fewer = _chances(best), _chances(worse)
    if more > fewer:
        yield Reason(Why.MORE_CHANCES, count=more, total=fewer)


def _feeds(view: View) -> Reason | None:
    """How the seat to move is seen to be able to use the card just thrown, if it is."""
    card, seat = view.pile[-1], view.turn
    if not may_take(view, 1):
        return None
    for move in best_laying((card,), view.melds, seat, view.rules, spend_wilds=False).moves:
        assert isinstance(move, Extend | Swap)
        return Reason(Why.FED_A_MELD, card, view.melds[move.meld].cards, seat=seat)
    known = track(view).known[seat]
    alone, fed = (
        best_laying(hand, view.melds, seat, view.rules) for hand in (known, (*known, card))
    )
    if len(fed.hand) > len(alone.hand):
        return None
    melds = (meld.cards for meld in reversed(fed.melds) if meld not in view.melds)
    meld = next(cards for cards in melds if card in cards)
    with_it = tuple(each for each in meld if each != card and each in known)
    return Reason(Why.FED_A_HAND, card, with_it or tuple(set(known) - set(fed.hand)), seat=seat)
