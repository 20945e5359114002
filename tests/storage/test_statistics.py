from datetime import UTC, datetime

import pytest

from banakil_desktop.engine.rules import Rules
from banakil_desktop.engine.scoring import Ending
from banakil_desktop.engine.seats import Seat
from banakil_desktop.storage.library import Library
from banakil_desktop.storage.saved_match import Origin
from banakil_desktop.storage.statistics import Statistics
from banakil_desktop.storage.summary import RoundResult, Summary
from support.saves import filed, match_path

WIN, LOSS = [("out", 0, (150, 3))], [("out", 1, (3, 150))]


def summary(rounds, players=("human", "medium"), day=1, partners=False):
    rules = Rules(len(players), partners, 150)
    seats = tuple(Seat("", player) for player in players)
    results = tuple(RoundResult(Ending(ending), *rest) for ending, *rest in rounds)
    date = datetime(2026, 1, day, tzinfo=UTC)
    return Summary("", Origin.PLAYED, False, date, rules, seats, len(results), results, None)


def count(*summaries, assisted=False):
    return Statistics(summaries, assisted=assisted)


def test_rounds_count_from_the_players_side_even_in_an_unfinished_match():
    rounds = [
        ("damoon", 1, (-20, 70.5)),
        ("damoon", 0, (60, -9)),
        ("stock_out", 1, (0, 0)),
        ("out", 1, (25, 25)),
    ]
    record = count(summary(rounds, ("easy", "human")))
    assert record.overall == (0, 0, 3, 1)
    assert (record.damoons, record.best_round) == (1, 70.5)


def test_streaks_follow_the_dates_and_skip_unfinished_matches():
    results = [WIN, WIN, [("out", 1, (0, 30))], WIN, LOSS, WIN]
    matches = [summary(rounds, day=day) for day, rounds in enumerate(results, 1)]
    record = count(*reversed(matches))
    assert (record.current_streak, record.longest_streak) == (1, 3)
    assert count(*matches[:5]).current_streak == 0


def test_the_level_is_the_strongest_opponents_never_the_partners():
    partners = summary(WIN, ("human", "easy", "expert", "hard"), partners=True)
    levels = count(partners, summary(LOSS)).by(lambda outcome: outcome.level)
    assert levels == {"hard": (1, 1, 1, 1), "medium": (1, 0, 1, 0)}


@pytest.mark.parametrize(
    "uncounted",
    [
        summary(WIN)._replace(origin=Origin.PRACTICE),
        summary(WIN)._replace(origin=Origin.IMPORTED),
        summary(WIN, ("easy", "hard")),
        summary(WIN, ("human", "human")),
    ],
)
def test_some_matches_never_count(uncounted):
    assert count(uncounted).outcomes == count(uncounted, assisted=True).outcomes == []


@pytest.mark.parametrize("help_had", [{"assisted": True}, {"hints_used": 1}])
def test_assisted_matches_are_apart(tmp_path, help_had):
    library = Library(tmp_path)
    filed(library, "finished-modern", **help_had)
    assert count(*library.summaries()).overall.matches == 0
    assert count(*library.summaries(), assisted=True).overall.matches == 1


def test_a_result_counts_once_and_outlives_its_match(tmp_path):
    library = Library(tmp_path)
    deleted, removed_by_hand = (filed(library, "finished-modern") for _ in range(2))
    library.save(deleted)
    (tmp_path / "summaries" / f"{deleted.id}.json").unlink()  # as after a crash between the writes
    library.delete(deleted.id)
    match_path(library, removed_by_hand).unlink()
    assert count(*library.summaries()).overall.matches == 2
