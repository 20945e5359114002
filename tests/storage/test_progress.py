"""The season and the daily deal follow from the summaries, and no loss can be dodged."""

import json
import shutil
from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from banakil_desktop.storage.library import Library
from banakil_desktop.storage.marks import DailyDeal, KnownDeal, Marks, SeasonTable
from banakil_desktop.storage.progress import LadderProgress, daily_marks, daily_results
from banakil_desktop.storage.saved_match import Origin, SavedMatch
from banakil_desktop.storage.statistics import Statistics
from support.matches import sample
from support.saves import advanced, filed, match_path, played
from support.summaries import LOSS, UNFINISHED, WIN, summary

DAY = date(2026, 3, 21)
FIRST_TABLE = Marks(SeasonTable("two", 0))
LOST = sample("finished-modern")
MID_MATCH = LOST.at(2, 0)


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "home")


def reopened(library):
    """The summaries as the next launch finds them."""
    fresh = Library(library.folder)
    return fresh.summaries([fresh.examine(e.id) if e.stale else e for e in fresh.entries()])


def ladder(library):
    progress = LadderProgress.of(reopened(library), "two")
    return progress.wins(0), progress.losses(0), progress.in_play and progress.in_play.id


def test_a_win_opens_the_next_table_of_its_own_ladder():
    def at(rung, rounds, name="two", **marks):
        return summary(rounds, occasion=SeasonTable(name, rung), **marks)

    matches = [at(0, LOSS), at(0, WIN), at(1, UNFINISHED), at(2, WIN, "partners")]
    matches += at(1, WIN, known_deal=KnownDeal.COPIED), at(1, WIN)._replace(origin=Origin.IMPORTED)
    progress = LadderProgress.of(matches, "two")
    assert (progress.open_rung, progress.wins(0), progress.losses(0)) == (1, 1, 1)
    assert progress.in_play is matches[2] and LadderProgress.of([], "two").open_rung == 0


def test_deleting_a_seasons_match_loses_it_until_that_is_undone(library):
    saved = filed(library, MID_MATCH, marks=FIRST_TABLE)
    assert ladder(library) == (0, 0, saved.id)
    library.delete(saved.id)
    assert ladder(library) == (0, 1, None)
    library.restore(saved.id)
    assert ladder(library) == (0, 0, saved.id)
    shutil.rmtree(library.folder / "matches")
    assert ladder(library) == (0, 1, None)


def test_starting_another_loses_the_one_in_play(library):
    filed(library, MID_MATCH, marks=FIRST_TABLE, created=datetime(2026, 1, 1, tzinfo=UTC))
    second = filed(library, MID_MATCH, marks=FIRST_TABLE)
    assert ladder(library) == (0, 1, second.id)


@pytest.mark.parametrize("end", [lambda saved: replace(saved, match=LOST), SavedMatch.resigned])
def test_an_earlier_export_undoes_no_loss(library, tmp_path, end):
    saved, export = filed(library, MID_MATCH, marks=FIRST_TABLE), tmp_path / "a.banakil"
    library.export(saved.id, export)
    library.save(end(saved))
    assert library.import_file(export).saved.is_over
    shutil.copy(export, match_path(library, saved))
    assert ladder(library) == (0, 1, None)
    library.save(advanced(library.load(saved.id).saved))
    library.delete(saved.id)
    library.save(library.import_file(export).saved)
    assert ladder(library) == (0, 1, None)
    assert Statistics(reopened(library)).overall[:2] == (1, 0)


def test_a_second_copy_in_mid_match_makes_the_deal_known_from_that_round(library, tmp_path):
    saved, export = (
        filed(library, advanced(SavedMatch.new(MID_MATCH)).match),
        tmp_path / "a.banakil",
    )
    library.export(saved.id, export)
    assert library.import_file(export).saved == saved
    library.save(advanced(replace(saved, match=MID_MATCH), choice=-1))
    assert library.import_file(export).saved.origin is Origin.IMPORTED
    assert library.load(saved.id).saved.marks == Marks(None, False, KnownDeal.COPIED, 2)


def test_only_the_first_attempt_at_a_day_counts_whatever_the_clock_says(library):
    match = played(1, seed=7)
    first = filed(library, match, marks=daily_marks(DAY, 7, reopened(library)))
    library.delete(first.id)
    again = daily_marks(DAY, 7, reopened(library))
    filed(library, match, marks=again, created=datetime(2001, 1, 1, tzinfo=UTC))
    [(day, result)] = daily_results(reopened(library)).items()
    assert (day, result.id, result.won, result.is_known_deal) == (DAY, first.id, False, False)
    assert again == Marks(DailyDeal(DAY), known_deal=KnownDeal.REPEATED)


def test_deleting_a_second_attempt_at_a_day_loses_nothing(library):
    marks = Marks(DailyDeal(DAY), known_deal=KnownDeal.REPEATED)
    library.delete(filed(library, played(1, seed=7), marks=marks).id)
    assert [each.is_over for each in reopened(library)] == [False]


def test_a_daily_deal_that_was_watched_first_is_known(library):
    filed(library, played(1, ("easy", "easy"), seed=7))
    assert daily_marks(DAY, 7, reopened(library)).known_deal


@pytest.mark.parametrize("spoiled", [b"", b"\0" * 300, b'{"format": "banakil-su'])
@pytest.mark.parametrize("victim", ["match", "summary", "summary of a deleted match"])
def test_a_resignation_survives_damage_to_any_one_file(library, victim, spoiled):
    saved = filed(library, MID_MATCH, marks=FIRST_TABLE)
    library.save(saved.resigned())
    if "deleted" in victim:
        library.delete(saved.id)
    path = library.folder / "summaries" / f"{saved.id}.json"
    (match_path(library, saved) if victim == "match" else path).write_bytes(spoiled)
    assert ladder(library) == (0, 1, None)
    assert "deleted" in victim or Library(library.folder).load(saved.id).saved.is_over


@pytest.mark.parametrize(
    "odd",
    [
        {"season": {"ladder": "two", "rung": True}},
        {"season": "two"},
        {"daily": "2026-13-45"},
        {"resigned": "yes", "known_deal": "dreamt", "unaided_rounds": "2"},
    ],
)
def test_an_odd_mark_is_ignored_and_kept(odd):
    record = SavedMatch.new(MID_MATCH).to_record()
    record["banakil"] |= odd
    saved = SavedMatch.from_record(json.loads(json.dumps(record)))
    assert saved.marks == Marks() and saved.to_record() == record
