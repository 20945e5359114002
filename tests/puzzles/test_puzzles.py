"""The shipped puzzles hold to their proofs, and the search behind the proofs is right."""

from collections import Counter

import pytest

from banakil_desktop.controller.coach.puzzles import Idea, all_puzzles
from banakil_desktop.engine.cards import PACK
from banakil_desktop.engine.legal import legal_moves
from banakil_desktop.engine.position import Phase
from support.matches import traditional
from tools.puzzles.__main__ import found_in
from tools.puzzles.proof import can_go_out, played, puzzle_from
from tools.puzzles.ways_out import (
    any_move,
    leaves_partner_alone,
    moves_no_wild,
    ways_out,
    wins_no_joker,
)


def test_each_is_a_whole_pack_whose_solution_goes_out_in_one_turn():
    for puzzle in all_puzzles():
        assert sorted(puzzle.start.position.all_cards()) == sorted(PACK)
        assert puzzle.start.rules.preset == "traditional"
        end = played(puzzle.start, puzzle.solution)
        assert end.ending and not end.position.hands[0]
        assert {event.seat for event in end.history} == {0}


def test_each_is_proved_again_with_the_same_needs_and_difficulty():
    for puzzle in all_puzzles():
        assert puzzle_from(puzzle.start) == puzzle


def test_they_rise_in_difficulty_and_many_need_a_trick():
    puzzles = all_puzzles()
    difficulties = [puzzle.difficulty for puzzle in puzzles]
    assert difficulties == sorted(difficulties) and len({p.id for p in puzzles}) == 72
    assert Counter(puzzle.grade for puzzle in puzzles) == dict.fromkeys(range(4), 18)
    needs = Counter(idea for puzzle in puzzles for idea in puzzle.needs)
    assert min(needs[Idea.JOKER], needs[Idea.WILD]) >= 30 and min(map(needs.get, Idea)) >= 15


def exists_move_by_move(state, allowed, seen):
    """Tries every order of every legal move."""
    if state.ending or state.position.turn != 0:
        return not state.position.hands[0]
    key = tuple(sorted(state.position.hands[0])), frozenset(state.position.melds)
    if key in seen:
        return False
    seen.add(key)
    afters = map(state.play, legal_moves(state))
    return any(allowed(state, a) and exists_move_by_move(a, allowed, seen) for a in afters)


def test_the_search_agrees_with_trying_every_move_on_the_small_ones():
    answers = Counter()
    for puzzle in all_puzzles():
        ready = played(puzzle.start, puzzle.solution[: puzzle.start.position.phase is Phase.DRAW])
        if len(ready.position.hands[0]) <= 4:
            for allowed in (wins_no_joker, moves_no_wild, leaves_partner_alone):
                found = any(ways_out(ready, allowed))
                assert found == exists_move_by_move(ready, allowed, set())
                answers[allowed, found] += 1
    assert len(answers) == 6


@pytest.mark.parametrize(
    ("hand", "meld", "needs"),
    [
        ("8H 4S 5S KC", "9H TH JK", (Idea.JOKER,)),
        ("7H TH KC", "5H 6H 2C 8H", (Idea.WILD,)),
        ("9H KC", "5H 6H 2C 8H", ()),
    ],
)
def test_needs_are_named_only_when_there_is_no_way_round(hand, meld, needs):
    start = traditional(hand, melds=[(0, meld)]).round
    assert puzzle_from(start).needs == needs


def test_a_position_with_no_way_out_is_no_puzzle():
    start = traditional("8H 4S 9S KC", melds=[(0, "9H TH JK")]).round
    assert not can_go_out(start) and not any(ways_out(start, any_move))
    assert puzzle_from(start) is None


def test_a_seed_gives_the_same_puzzles_again():
    assert list(found_in(1, 1)) == list(found_in(1, 1)) != []
