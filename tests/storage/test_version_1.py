"""Files that version 1 wrote must open whole, for good. Never regenerate them."""

import json
from dataclasses import fields

from banakil_desktop.characters import REGULARS
from banakil_desktop.controller.play.table_state import TableState
from banakil_desktop.engine import Match, Rules
from banakil_desktop.engine.seats import Seat
from banakil_desktop.storage.files import read_match
from banakil_desktop.storage.json_file import encode
from banakil_desktop.storage.library import Library
from banakil_desktop.storage.settings import Settings, SettingsFile
from banakil_desktop.storage.statistics import Statistics
from banakil_desktop.storage.summary import Summary
from support.matches import DATA, sample_path
from support.saves import filed, match_path

HOME = DATA / "v1"
ID = "5d1c7e0a9b3f4c62a8e4d07f1b6c2935"
TOTALS = (18.0, 38.0)
WHOLE = (Seat("You", "human", character="rima", gender="female"), REGULARS["jamil"].seat())
STRIPPED = [{"name": seat.name, "player": seat.player} for seat in WHOLE]


def test_the_match_opens_whole():
    library = Library(HOME, read_only=True)
    saved, recovery = library.load(ID)
    assert recovery is None
    assert (saved.title, saved.origin, saved.hints_used) == ("سهرة الخميس", "played", 2)
    assert saved.match.totals == TOTALS
    assert saved.to_record() == json.loads(match_path(library, saved).read_bytes())
    assert TableState.restore(saved.match, saved.table).to_stored().items() >= saved.table.items()
    dealt_again = saved.match.at(0, len(saved.match.rounds[0].history)).next_round()
    assert dealt_again.position == saved.match.round.start


def test_the_settings_open_whole():
    settings, recovery = SettingsFile(HOME).load(read_only=True)
    written = json.loads((HOME / "settings.json").read_bytes())
    assert recovery is None
    assert json.loads(json.dumps(settings.to_dict())).items() >= written.items()
    stated = [each.name for each in fields(Settings) if each.name in written]
    assert all(getattr(settings, key) != getattr(Settings(), key) for key in stated)


def test_the_summary_opens_whole_and_counts():
    library = Library(HOME, read_only=True)
    whole = Summary.of(library.load(ID).saved)
    assert library.summaries() == [whole._replace(created=None, seed=None, dealt=None)]
    assert library.fill_in(ID) == whole
    assert Statistics(library.summaries(), assisted=True).best_round == TOTALS[0]


def test_the_match_is_written_again_byte_for_byte():
    library = Library(HOME, read_only=True)
    saved = library.load(ID).saved
    assert encode(saved.to_record()) == match_path(library, saved).read_bytes()


def test_a_record_with_no_id_gets_the_one_that_version_1_gave_it():
    given = {
        "opening": "075af111aea6d09c1059ec369ee1b4ae",
        "finished-modern": "70ba71897178907063925dcb8ee91906",
    }
    assert {name: read_match(sample_path(name)).id for name in given} == given


def test_its_traditional_is_called_simple_and_the_corrected_one_is_offered():
    [summary] = Library(HOME, read_only=True).summaries()
    assert (summary.rules.preset, summary.to_dict()["version"]) == ("simple", 1)
    settings = SettingsFile(HOME).load(read_only=True)[0]
    assert settings.old_traditional and settings.usual_rules.preset == "traditional"


def test_the_last_seats_outlive_its_rewriting_of_the_settings_unless_it_changes_them():
    written = Settings(
        last_rules=Rules(2, partnership=False, target=150), last_seats=WHOLE
    ).to_dict()
    assert written["version"] == 1
    assert Settings.from_dict(written | {"last_seats": STRIPPED}).last_seats == WHOLE
    changed = Settings.from_dict(written | {"last_seats": STRIPPED[::-1]})
    assert [seat.to_dict() for seat in changed.last_seats] == STRIPPED[::-1]
    assert "last_seats_whole" not in changed.to_dict()


def test_the_regulars_come_back_to_a_summary_that_it_has_rewritten(tmp_path):
    library = Library(tmp_path)
    saved = filed(library, Match.new(Rules(2, partnership=False, target=150), WHOLE))
    path = tmp_path / "summaries" / f"{saved.id}.json"
    path.write_bytes(encode(json.loads(path.read_bytes()) | {"seats": STRIPPED, "dealt": None}))
    library.fill_in(saved.id)
    assert [each.seats for each in library.summaries()] == [WHOLE]
