from dataclasses import replace

import pytest

from banakil_desktop.ai import make_player
from banakil_desktop.engine import Match, RecordError
from banakil_desktop.engine.rules import Rules
from banakil_desktop.engine.scoring import match_winner
from support.matches import seats

TABLE = seats("medium", "medium")


def finish_round(match):
    while not match.round.ending:
        for move in make_player("medium").plan(match.view()):
            match = match.play(move)
    return match


@pytest.mark.parametrize("target", [1, 2000])
def test_the_match_ends_after_exactly_its_rounds_whatever_the_target(target):
    match = Match.new({"target": target, "rounds": 2}, TABLE, seed=1)
    match = finish_round(match)
    assert match.winner is None and match.next_round().winner is None
    match = finish_round(match.next_round())
    assert match.totals[match.winner] == max(match.totals)
    assert Match.from_record(match.to_record()) == match
    with pytest.raises(ValueError, match="match is over"):
        match.next_round()
    with pytest.raises(RecordError):
        Match.from_record(match.to_record() | {"rules": {"rounds": 1}})


def test_a_tie_goes_to_the_first_of_its_sides():
    assert match_winner((3, 9, 9), replace(Rules.simple(3), rounds=3), 3) == 1


def test_only_a_set_count_is_stored_and_it_needs_version_2():
    fixed = Match.new({"rounds": 3}, TABLE)
    assert (fixed.to_record()["version"], fixed.to_record()["rules"]["rounds"]) == (2, 3)
    assert fixed.rules.preset == "simple"
    assert "rounds" not in Match.new(Rules.traditional(2), TABLE).to_record()["rules"]


@pytest.mark.parametrize("count", [0, 101, 1.5, True, "3", []])
def test_a_bad_count_is_refused(count):
    with pytest.raises(RecordError, match="rounds"):
        Match.new({"rounds": count}, TABLE)
