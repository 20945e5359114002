import pickle
from dataclasses import replace

import pytest

from banakil_desktop.engine import Match, NotationError, parse_move
from banakil_desktop.engine.cards import PACK, parse_cards
from banakil_desktop.engine.round import Round
from banakil_desktop.engine.rules import Rules
from support.matches import play, position, sample, seats

FOUR = seats("human", "medium", "medium", "medium")


def test_a_seed_deals_the_same_for_good():
    start = Match.new({}, FOUR, seed=42).summary()["position"]
    assert (start["turn"], start["pile"], start["stock"][:14]) == (2, "AH", "6S 7H 6D TH 7H")


def test_every_seat_may_start():
    assert {Match.new({}, FOUR, seed=seed).position.turn for seed in range(30)} == {0, 1, 2, 3}


def test_the_extra_card_goes_to_the_starter_who_does_not_draw():
    start = Match.new(Rules.modern(), FOUR, seed=1).position
    assert [len(hand) - (seat == start.turn) for seat, hand in enumerate(start.hands)] == [18] * 4
    assert (start.pile, start.phase) == ((), "play")
    assert sorted(start.all_cards()) == sorted(PACK)


def test_a_record_without_a_seed_deals_the_same_whatever_the_order_of_a_hand():
    first, second = (
        play(position(hand), "meld 5H 6H 7H").next_round() for hand in ("5H 6H 7H", "7H 5H 6H")
    )
    assert first.position == second.position
    assert Match.from_record(first.to_record()) == first


def test_no_deal_before_the_round_ends_or_after_the_match():
    with pytest.raises(ValueError, match="round is not over"):
        sample("opening").next_round()
    with pytest.raises(ValueError, match="match is over"):
        sample("finished-modern").next_round()


def test_undo_takes_back_a_win_and_stops_at_the_deal():
    assert sample("finished-modern").undo().summary()["winner"] is None
    with pytest.raises(ValueError, match="no move"):
        sample("opening").undo()


def test_an_earlier_moment_has_that_moments_totals():
    assert sample("finished-modern").at(2, 0).totals == (78, 83.5)


def test_a_view_is_the_same_however_the_hidden_cards_lie():
    match = sample("opening")
    start = match.position
    mine, *others = start.hands
    moved = start._replace(hands=(mine[::-1], *others[::-1]), stock=start.stock[::-1])
    other = replace(match, rounds=(Round.begin(match.rules, moved),), seed=7)
    assert other.view() == match.view()
    assert other.view(seat=1) != match.view(seat=1)


def test_a_view_shows_taken_cards_but_not_drawn_ones():
    match = play(position("KS 5H", phase="draw"), "draw", "discard KS", "take 2")
    view = pickle.loads(pickle.dumps(match.view(seat=1)))
    assert [event.gained for event in view.history] == [(), (), parse_cards("8C KS")]
    assert view == match.view(seat=1)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("  DRAW ", "draw"),
        ("Take\t3", "take 3"),
        ("meld 9♥ 10♥\ufe0f jk", "meld 9H TH JK"),
        ("extend 4  2c 5h 6h 7h", "extend 4 2C 5H 6H 7H"),
        ("swap 4 6 ♥", "swap 4 6H"),
        ("discard 10s", "discard TS"),
    ],
)
def test_moves_as_people_type_them(typed, written):
    assert str(parse_move(typed)) == written


@pytest.mark.parametrize(
    "text", ["", "draw 1", "take", "take x", "take ²", "meld", "discard 1H", "discard 5H 6H", None]
)
def test_unreadable_moves(text):
    with pytest.raises(NotationError):
        parse_move(text)


def test_text_is_not_a_move():
    with pytest.raises(TypeError, match="parse_move"):
        sample("opening").play("draw")


def test_order_matters_in_a_run_but_not_in_a_set():
    assert parse_move("meld AS 2D AH") == parse_move("meld AH AS 2D")
    assert parse_move("meld 5H 6H 2D") != parse_move("meld 2D 5H 6H")
