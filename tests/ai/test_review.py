import json
import pickle

import pytest

from banakil_desktop.ai.analysis.reasons import Turn, Why
from banakil_desktop.ai.analysis.review import review_round
from banakil_desktop.engine.rules import Rules
from support.computer import finish_round, new_match, with_long_stock
from support.matches import play

OTHER = "4D 6D 9D JD 5C 8D TC QC"


def only_turn(match, *moves):
    (turn,) = review_round(play(match, *moves), 0, 0)
    return turn


def test_the_expert_loses_nothing_and_every_turn_is_graded():
    match = finish_round(new_match(Rules.modern(), ["expert", "medium"], seed=2))
    seat, steps = 0, []
    turns = review_round(match, 0, seat, lambda *step: steps.append(step))
    assert [move for turn in turns for move in turn.played] == [
        event.move for event in match.round.history if event.seat == seat
    ]
    assert all(match.round.moves[t.start :][: len(t.played)] == t.played for t in turns)
    assert all(turn.loss == 0 and turn.best == turn.played for turn in turns)
    assert steps == [(done + 1, len(turns)) for done in range(len(turns))]


def test_a_discarded_joker_is_costly():
    turn = only_turn(with_long_stock("JK 5H 6H KS 9C 4S 8H QD", OTHER), "discard JK")
    assert turn.loss > 5 and "discard JK" not in map(str, turn.best)
    assert Turn.from_dict(json.loads(json.dumps(turn.to_dict()))) == turn
    assert pickle.loads(pickle.dumps(turn)) == turn


def test_a_missed_way_out_is_costly_and_the_best_line_shows_it():
    match = with_long_stock("5H 6H KS", OTHER, pile="9S 7H", phase="draw")
    turn = only_turn(match, "draw", "discard KS")
    assert turn.loss > 5 and turn.reason.code is Why.TAKE_GOES_OUT
    assert play(match, *map(str, turn.best)).round.ending == "damoon"


def test_the_best_line_stops_at_a_draw_that_was_not_made():
    match = with_long_stock("5H 6H KS 9C 4S 8H", OTHER, pile="4C 7D JH AD 8S", phase="draw")
    turn = only_turn(match, "take 5", "discard KS")
    assert list(map(str, turn.best)) == ["draw"] and turn.loss > 0


def test_the_choice_between_two_equal_discards_is_no_loss():
    match = with_long_stock("5H 6H 9C 9S", OTHER, pile="KH")
    assert [only_turn(match, f"discard {card}").loss for card in ("9C", "9S")] == [0, 0]


def test_hidden_cards_change_no_grade():
    hand = "JK 5H 6H KS 9C 4S"
    first, second = (
        only_turn(with_long_stock(hand, other), "discard 6H") for other in ("7H 8H 3C", "3D 9D KD")
    )
    assert first == second


def test_an_unfinished_turn_is_left_out_and_a_missing_seat_refused():
    match = play(with_long_stock("5H 6H KS", OTHER, phase="draw"), "draw")
    assert review_round(match, 0, 0) == []
    with pytest.raises(ValueError, match="no seat 2"):
        review_round(match, 0, 2)
