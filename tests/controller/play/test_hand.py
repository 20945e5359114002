"""Laying several melds at once, and keeping the hand in order, with no window."""

import random

import pytest

from banakil_desktop.ai import make_player
from banakil_desktop.ai.solver.laying import best_laying
from banakil_desktop.controller.play import several_melds
from banakil_desktop.controller.play.arrange import arranged
from banakil_desktop.controller.play.arrangement import Spot
from banakil_desktop.controller.play.gestures import (
    NEW_MELD,
    Objection,
    Target,
    Zone,
    all_legal,
    ends_round,
)
from banakil_desktop.controller.play.hand_order import HandOrder
from banakil_desktop.controller.play.meld_marks import meld_stretches
from banakil_desktop.controller.play.offer import Deed
from banakil_desktop.controller.play.table_state import TableState
from banakil_desktop.engine import Match
from banakil_desktop.engine.cards import format_cards, parse_cards
from banakil_desktop.engine.position import Phase
from banakil_desktop.engine.rules import Rules
from banakil_desktop.storage.saved_match import Origin, SavedMatch
from support.matches import random_rules, seats, traditional
from support.session import ids, make, moves_made


@pytest.fixture
def seat(session):
    def sit(*hands, **more):
        session.play(SavedMatch.new(traditional(*hands, **more), Origin.PRACTICE))
        return session.current.viewer

    return sit


def groups(viewer):
    table = viewer.snapshot
    return [format_cards(table.faces_of(group.cards)) for group in table.seats[0].groups]


@pytest.mark.parametrize(
    ("held", "marked"),
    [
        ("4S 5H 6H 7H 8H KH", ["5H 6H 7H 8H"]),
        ("3S 3H 3D 9C TC JC 2S JK", ["3S 3H 3D", "9C TC JC"]),
        ("5H 6H 7H 2C 9H KS", ["5H 6H 7H 2C 9H"]),
        ("4S KC 2S JK", []),
        ("KC 2S JK 4S", ["KC 2S JK"]),
        ("5H 6H KS 7H", []),
    ],
)
def test_neighbours_that_make_a_meld_are_marked(held, marked):
    cards = parse_cards(held)
    assert [format_cards(cards[at]) for at in meld_stretches(cards, Rules.traditional())] == marked


@pytest.mark.parametrize(
    ("cards", "laid", "left"),
    [
        ("5H 6H 7H 9S TS JS", [], "4C KD"),
        ("3S 3H 3D 5H 6H 2C", [], "4C KD"),
        ("8D 9S TS JS", [(0, "5D 6D 7D")], "4C KD"),
        ("6D 9S TS JS", [(0, "5D JK 7D")], "4C KD JK"),
        ("6D 9S JS", [(0, "5D JK 7D")], "4C KD"),
        ("8D QS", [(0, "5D 6D 7D"), (0, "9S TS JS")], "4C KD"),
    ],
)
def test_a_selection_goes_down_at_once_and_one_undo_takes_it_back(session, seat, cards, laid, left):
    viewer = seat(f"{cards} 4C KD", melds=laid)
    before = groups(viewer)
    viewer.put(ids(session, cards), NEW_MELD)
    made = moves_made(session)
    assert len(made) > 1 and sorted(" ".join(groups(viewer)).split()) == sorted(left.split())
    for undo, wanted in ((True, []), (False, made), (True, [])):
        session.play(session.load(session.game.saved.id).saved)
        policy = session.current.viewer.undo_policy
        policy.undo() if undo else policy.redo()
        assert moves_made(session) == wanted
    assert groups(session.current.viewer) == before


def test_nothing_goes_down_unless_all_of_it_can(session, seat):
    seat("5H 6H 7H 9S TS KD 4C").put(ids(session, "5H 6H 7H 9S TS"), NEW_MELD)
    assert moves_made(session) == []


def test_the_offer_follows_the_turn(session, seat):
    viewer = seat("5H 6H 7H 8D KS 4C", melds=[(0, "5D 6D 7D")], phase="draw")
    assert viewer.offer.deed is Deed.DRAW
    make(session, "draw")
    offered = {}
    for cards in ("", "8D", "KS", "5H 6H 7H", "5H 6H 7H 8D", "5H KS"):
        viewer.select(ids(session, cards))
        offered[cards] = viewer.offer[:2]
    assert list(offered.values()) == [
        *((deed, True) for deed in (Deed.LAY_ALL, Deed.ADD, Deed.DISCARD, Deed.LAY, Deed.LAY)),
        (Deed.LAY, False),
    ]


def test_a_last_card_goes_out_instead_of_winning_a_joker(session, seat):
    viewer = seat("8H", melds=[(0, "9H TH JK")])
    viewer.put(viewer.snapshot.hand, Target(Zone.MELD, 0))
    assert moves_made(session) == ["extend 0 8H 9H TH JK"] and viewer.snapshot.ending


def test_a_card_for_two_melds_waits_to_be_told_which(session, seat):
    viewer = seat("8H KS 4C", melds=[(0, "5H 6H 7H"), (0, "9H TH JK")])
    viewer.meld(ids(session, "8H"))
    assert (moves_made(session), viewer.prompt) == ([], Objection.CHOOSE_MELD)
    assert [target.meld for target in viewer.melds_for(viewer.selected)] == [1, 0]


@pytest.mark.parametrize(
    ("hand", "laid", "wanted"),
    [
        ("5H 6H 7H JK KS 4C", [], ["5H 6H 7H", "KS 4C JK"]),
        ("5H 6H 7H 9H 2C KS 4C", [], ["5H 6H 7H", "KS 9H 4C 2C"]),
        ("5H 6H 7H 9H 2C KS", [], ["5H 6H 7H 2C 9H", "KS"]),
        ("8D 9D 2C KS 4C", [(0, "5D 6D 7D")], ["8D 9D", "KS 4C 2C"]),
        ("8D KS 4C", [(1, "5D 6D 7D")], ["KS 4C 8D"]),
    ],
)
def test_arrange_knows_my_melds_and_wastes_no_wild(seat, hand, laid, wanted):
    viewer = seat(hand, melds=laid)
    viewer.arrange()
    assert groups(viewer) == wanted


def test_sort_keeps_meld_groups_and_undo_takes_back_each_in_its_turn(session, seat):
    viewer = seat("3S 3H 3D KS 9H 4C", pile="5S", phase="draw")
    seen = [groups(viewer)]
    for step in (viewer.arrange, lambda: make(session, "take 1"), viewer.sort, viewer.sort):
        step()
        seen.append(groups(viewer))
    assert seen[-2:] == [["3S 3H 3D", "5S KS 9H 4C"], ["3S 3H 3D", "4C 5S 9H KS"]]
    for command, hands in (("undo", seen[-2::-1]), ("redo", seen[1:])):
        for hand in hands:
            getattr(viewer.undo_policy, command)()
            session.finish_commands()
            assert groups(viewer) == hand


def test_undo_leaves_a_card_that_the_player_placed(session, seat):
    viewer = seat("4S 9S 5H")
    viewer.sort()
    viewer.move_in_hand(ids(session, "4S"), Spot(*ids(session, "9S"), after=True))
    assert not viewer.undo_policy.can_undo


def test_the_settings_order_a_deal_and_the_cards_that_arrive(session, seat):
    preferences = session._preferences
    preferences.change(suit_order="DCHS", high_to_low=True, keep_sorted=True)
    viewer = seat("4S 9S 5H KD 2C", pile="JH 3D", phase="draw")
    make(session, "take 2")
    assert groups(viewer) == ["KD 3D JH 5H 9S 4S 2C"]
    preferences.change(high_to_low=False)
    assert groups(viewer) == ["3D KD 5H JH 4S 9S 2C"]


@pytest.mark.parametrize(
    ("drawn", "wanted"), [("KH", ["4S 7D", "9C TC", "KH"]), ("JC", ["4S 7D", "9C TC JC"])]
)
def test_only_its_third_card_joins_a_pair_that_was_set_apart(session, seat, drawn, wanted):
    viewer = seat("4S 7D 9C TC", pile=drawn, phase="draw")
    viewer.move_in_hand(ids(session, "9C TC"), Spot(*ids(session, "7D"), after=True, apart=True))
    make(session, "take 1")
    assert groups(viewer) == wanted


def check_turn(match, rng):
    state, places = match.round, TableState.restore(match).places
    seat, melds, rules = match.position.turn, match.position.melds, match.rules
    held = arranged(match.view(), places, HandOrder())
    assert sorted(sum(held, ())) == sorted(places.hands[seat])
    hand = match.position.hands[seat]
    if best_laying(hand, melds, seat, rules).goes_out:
        moves = several_melds.going_out(state, tuple(map(places.faces_of, held)))
        assert ends_round(state, moves or several_melds.split(state, (hand,)))
        assert moves or melds
    laid = list(hand)
    for card in best_laying(hand, melds, seat, rules, spend_wilds=False).hand:
        if card in laid:
            laid.remove(card)
    rng.shuffle(laid)
    if len(laid) > 1:
        moves = several_melds.split(state, (tuple(laid),))
        assert moves and all_legal(state, moves)


@pytest.mark.parametrize("seed", range(4))
def test_whatever_can_go_down_does_under_any_rules(seed):
    rng = random.Random(seed)
    rules = random_rules(rng)
    match = Match.new(rules, seats(*["human"] * rules.players), seed=seed)
    player = make_player("medium", seed)
    while not match.round.ending:
        if match.position.phase is Phase.PLAY:
            check_turn(match, rng)
        match = match.play(player.plan(match.view())[0])
