"""Arrange: the best melds, then what goes on the side's melds, and then the rest."""

from collections.abc import Iterator

from banakil_desktop.controller.play.additions import fits
from banakil_desktop.controller.play.arrangement import Groups
from banakil_desktop.controller.play.hand_order import HandOrder
from banakil_desktop.controller.play.places import Ids, Places
from banakil_desktop.controller.play.several_melds import solve
from banakil_desktop.engine.cards import JOKER, Cards, without
from banakil_desktop.engine.melds import Meld, is_set, meld_fault
from banakil_desktop.engine.rules import Rules
from banakil_desktop.engine.view import View


def arranged(view: View, places: Places, order: HandOrder) -> Groups:
    """No wild goes on a meld that is complete, unless the hand cannot go out otherwise."""
    rules, seat, hand = view.rules, view.seat, places.hands[view.seat]
    laying = solve(view.hand, view.melds, seat, rules)
    groups: list[Ids] = []

    def set_apart(cards: Cards) -> None:
        nonlocal hand
        if JOKER not in places.faces_of(hand):  # it is yet to be won
            cards = tuple(card for card in cards if not card.is_joker)
        groups.append(places.find(cards[::-1] if order.high_to_low else cards, hand))
        hand = tuple(card for card in hand if card not in groups[-1])

    side = rules.seats_of(rules.side_of(seat))

    def wastes_a_wild(cards: Cards) -> bool:
        naturals = tuple(card for card in cards if not card.is_wild)
        ours = (meld.cards for meld in view.melds if meld.owner in side)
        return naturals != cards and any(fits(laid, naturals, rules) for laid in ours)

    for meld in laying.melds[len(view.melds) :]:
        for cards in _less_spare_wilds(meld.cards, rules, may_strand=not laying.goes_out):
            if laying.goes_out or not wastes_a_wild(cards):
                set_apart(cards)
    if laying.goes_out:
        after = laying.melds
    else:  # as if every meld of the side were open to the seat, which it will be
        mine = tuple(Meld(seat, m.cards) if m.owner in side else m for m in view.melds)
        after = solve(places.faces_of(hand), mine, seat, rules, spend_wilds=False).melds
    for laid, meld in zip(view.melds, after, strict=False):
        added = tuple(card for card in meld.cards if card not in laid.cards)
        if not all(card.is_wild for card in added):
            held = without(places.faces_of(hand), added) is not None
            set_apart(added if held else tuple(card for card in added if not card.is_wild))
    return tuple(filter(None, (*groups, order.sorted(hand, places))))


def _less_spare_wilds(meld: Cards, rules: Rules, *, may_strand: bool) -> Iterator[Cards]:
    """What stands without the wilds that only lengthen it, or that only reach one more card."""
    for place in (place for place, card in enumerate(meld) if card.is_wild):
        low, high = meld[:place], meld[place + 1 :]
        parts = [low + high] if is_set(meld) else [low, high]
        whole = [part for part in parts if not meld_fault(part, rules)]
        stranded = sum(not card.is_wild for part in parts if part not in whole for card in part)
        if whole and stranded <= may_strand:
            for part in whole:
                yield from _less_spare_wilds(part, rules, may_strand=may_strand)
            return
    yield meld
