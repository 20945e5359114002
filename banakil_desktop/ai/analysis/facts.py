"""Plain facts of a position as one seat sees it, for hints and reviews to point to."""

from collections import Counter
from collections.abc import Collection, Sequence

from banakil_desktop.ai.players.medium import connection
from banakil_desktop.ai.solver.laying import Laying
from banakil_desktop.ai.tracker import conduct, track
from banakil_desktop.engine.cards import JOKER, Card, Cards
from banakil_desktop.engine.moves import Move
from banakil_desktop.engine.position import Phase, Position
from banakil_desktop.engine.round import Round, side_has_meld
from banakil_desktop.engine.scoring import Ending, Item, ItemKind, card_items, count_round, total
from banakil_desktop.engine.view import View, imagined_round, view_of

_FEW_CARDS = 4


def played_on(view: View, moves: Sequence[Move]) -> list[Round]:
    """The round now and after each of the seat's ``moves``, which may not go on after a draw."""
    # The stand-ins for hidden cards are never looked at: they let the engine play the moves.
    hands = tuple(
        view.hand if seat == view.seat else (JOKER,) * size
        for seat, size in enumerate(view.hand_sizes)
    )
    states = [imagined_round(view, hands, (JOKER,) * view.stock_size)]
    for move in moves:
        states.append(states[-1].play(move))
    return states


def view_after(view: View, moves: Sequence[Move]) -> View:
    return view_of(played_on(view, moves)[-1], view.seat, view.totals)


def melded_of(taken: Cards, laying: Laying) -> Cards:
    """The taken cards that the laying uses. Of two copies, the taken one counts as left over."""
    return tuple((Counter(taken) - Counter(laying.hand)).elements())


def cards_near(card: Card, cards: Collection[Card]) -> Cards:
    """The natural ones of ``cards`` that could be in a meld of three with ``card``."""
    naturals = sorted({other for other in cards if not other.is_wild})
    return tuple(other for other in naturals if connection(card, [other]))


def has_meld(view: View) -> bool:
    return any(meld.owner == view.seat for meld in view.melds)


def partner_with_meld(view: View) -> int | None:
    ours = view.rules.seats_of(view.rules.side_of(view.seat))
    return next((m.owner for m in view.melds if m.owner in ours and m.owner != view.seat), None)


def close_opponent(view: View) -> int | None:
    """The opponent with the fewest cards, if those are few enough to fear."""
    ours = view.rules.seats_of(view.rules.side_of(view.seat))
    size, seat = min((n, seat) for seat, n in enumerate(view.hand_sizes) if seat not in ours)
    return seat if size <= _FEW_CARDS else None


def shunned_by(seat: int, view: View) -> set[Card]:
    """The cards that ``seat`` has thrown or passed over, and is not known to hold."""
    seen = conduct(view)[seat]
    return (seen.thrown | seen.passed).difference(track(view).known[seat])


def count_now(view: View) -> float:
    """The seat's own count, if another ended the round now."""
    laid = tuple(card for meld in view.melds if meld.owner == view.seat for card in meld.cards)
    return total(card_items(view.seat, laid, view.hand, view.rules))


def bonus(view: View, ending: Ending) -> Item:
    """What the seat would get for ending the round so, with the table as it is."""
    end = Position(((),) * view.rules.players, (), (), view.melds, view.seat, Phase.OVER)
    return count_round(end, ending, view.rules).players[view.seat][-1]


def damoon_prize(view: View) -> float:
    """What a Damoon would bring; 0 if there can be none, or it would count as going out."""
    if side_has_meld(view.seat, view.melds, view.rules):
        return 0
    item = bonus(view, Ending.DAMOON)
    return 0 if item.kind is ItemKind.OUT else item.points
