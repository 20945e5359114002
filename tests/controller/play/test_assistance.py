"""Undo, hints, and when they make a match count as assisted."""

from dataclasses import replace

import pytest

from banakil_desktop.controller.play.assistance import Aid
from banakil_desktop.storage.saved_match import Origin, SavedMatch
from support.matches import play, position
from support.session import heard, make, moves_made

START = position("5H 6H 7H 9S KS", phase="draw")
DRAWN = play(START, "draw")


def undo(session):
    session.current.viewer.undo_policy.undo()
    session.finish_commands()


def test_undo_is_free_back_to_the_draw_and_then_asks(session):
    questions = heard(session.asked)
    session.start(START)
    make(session, "draw", "meld 5H 6H 7H")
    undo(session)
    assert (moves_made(session), questions) == (["draw"], [])
    undo(session)
    (question,) = questions
    assert (question.aid, moves_made(session)) == (Aid.GOING_BACK, ["draw"])
    assert not session.game.saved.assisted
    question.accept()
    assert (moves_made(session), session.game.saved.assisted) == ([], True)


@pytest.mark.parametrize(
    "facts",
    [
        {"origin": Origin.PRACTICE},
        {"origin": Origin.IMPORTED},
        {"assisted": True},
        {"hints_used": 1},
    ],
)
def test_nothing_is_asked_when_the_statistics_would_not_change(session, facts):
    questions = heard(session.asked)
    session.play(replace(SavedMatch.new(DRAWN), **facts))
    undo(session)
    assert (moves_made(session), questions) == ([], [])


@pytest.mark.parametrize("aid", Aid)
def test_an_answer_that_comes_after_its_match_has_left_changes_no_match(session, aid):
    questions = heard(session.asked)
    session.start(DRAWN)
    first = session.current
    if aid is Aid.HINT:
        first.guide.hint()
    else:
        undo(session)
    session.start(DRAWN)
    questions[0].accept()
    session.finish_commands()
    for each in (first, session.current):
        assert (each.game.saved.assisted, each.game.match) == (False, DRAWN)
        assert not (each.guide.hints and each.guide.hints.thinking)
