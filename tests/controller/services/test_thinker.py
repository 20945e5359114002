import logging
from functools import partial

import pytest

from banakil_desktop.ai import make_player
from banakil_desktop.controller.services import planning
from banakil_desktop.controller.services import thinker as thinker_module
from banakil_desktop.controller.services.planning import load_levels, plan_moves
from banakil_desktop.controller.services.thinker import Thinker
from banakil_desktop.engine import Match, parse_move
from banakil_desktop.engine.seats import LEVELS
from support import jobs

WAIT = 60_000
START = {"hands": ["5H 6H 7H KS 3C", "3D 9C JD"], "stock": "QD 4S 8S", "pile": "TC", "turn": 0}


@pytest.fixture
def match():
    return Match.from_record(
        {
            "format": "banakil-match",
            "version": 1,
            "rules": {"players": 2},
            "seats": [{"name": name, "player": "easy"} for name in ("A", "B")],
            "rounds": [{"start": {**START, "phase": "draw"}, "moves": []}],
        }
    )


@pytest.fixture
def thinker(qapp):
    thinker = Thinker()
    yield thinker
    thinker.close()


@pytest.fixture
def ask(thinker, qtbot):
    def ask(match, thinker=thinker):
        answers = []
        thinker.plan("easy", 7, match.view(), answers.append)
        assert thinker.thinking and not answers
        qtbot.waitUntil(lambda: bool(answers), timeout=WAIT)
        assert not thinker.thinking
        (moves,) = answers
        return moves

    return ask


@pytest.fixture
def sabotage(monkeypatch):
    """Have the worker process run `job` in place of planning."""

    def sabotage(worker_owner, job):
        run = thinker_module.Worker.run
        monkeypatch.setattr(
            worker_owner._worker, "run", lambda _, *a, **k: run(worker_owner._worker, job, *a, **k)
        )

    return sabotage


def own_plan(level, match):
    return list(make_player(level, 7).plan(match.view()))


def levels_logged(caplog):
    return [record.levelno for record in caplog.records]


def test_the_answer_is_the_level_s_own(thinker, ask, match, caplog):
    thinker.warm_up("easy")
    drawn = match.play(parse_move("draw"))
    assert ask(drawn) == own_plan("easy", drawn)
    assert caplog.records == []


def test_warming_up_asks_every_level_something_that_it_can_answer(monkeypatch):
    plans = []
    monkeypatch.setattr(planning, "plan_moves", lambda *asked: plans.append(plan_moves(*asked)))
    load_levels(*LEVELS)
    assert plans == [[parse_move("discard 3S")]] * len(LEVELS)


def test_a_cancelled_or_replaced_question_is_never_answered(thinker, ask, match):
    stale = []
    thinker.plan("easy", 7, match.view(), stale.append)
    thinker.cancel()
    assert not thinker.thinking
    thinker.plan("easy", 7, match.view(), stale.append)
    ask(match)
    assert stale == []


def test_a_dead_worker_is_replaced_and_asked_again(thinker, ask, sabotage, match, tmp_path, caplog):
    sabotage(thinker, partial(jobs.crash_once, tmp_path / "crashed", plan_moves))
    assert ask(match) == own_plan("easy", match)
    assert levels_logged(caplog) == [logging.WARNING]


def test_medium_plays_for_a_worker_that_hangs_twice(ask, sabotage, match, caplog):
    impatient = Thinker(hung_seconds=0.05)
    sabotage(impatient, jobs.stall)
    assert ask(match, impatient) == own_plan("medium", match)
    impatient.close()
    assert levels_logged(caplog) == [logging.WARNING, logging.ERROR]
    assert "hung" in caplog.text


def test_medium_plays_that_whole_turn_and_no_other(thinker, ask, sabotage, match, caplog):
    sabotage(thinker, jobs.crash)
    (draw,) = ask(match)
    match = match.play(draw)
    moves = ask(match)
    assert moves == own_plan("medium", match)
    assert len(caplog.records) == 2
    for move in moves:
        match = match.play(move)
    caplog.clear()
    sabotage(thinker, plan_moves)
    assert ask(match) == own_plan("easy", match)
    assert caplog.records == []


def test_the_log_names_no_card(thinker, ask, sabotage, match, caplog):
    sabotage(thinker, jobs.refuse)
    ask(match)
    assert "ValueError" in caplog.text
    assert "Card" not in caplog.text
    assert not any(card in caplog.text for card in START["hands"][0].split())
