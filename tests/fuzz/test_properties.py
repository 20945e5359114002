"""The fuzzer's checks, on seeded input."""

import json
import random

import pytest

from support import mutations
from support.matches import DATA, sample_path, sample_record

VERSIONS = ("v1", "v2", "release-2.0")


def own(version, pattern):
    return json.loads(min((DATA / version).glob(pattern)).read_bytes())


@pytest.mark.parametrize(
    "record", [sample_record("opening"), *(own(each, "matches/*.banakil") for each in VERSIONS)]
)
def test_a_spoiled_record_opens_whole_or_is_refused(record):
    rng = random.Random(1)
    files = (json.dumps(mutations.mutated(record, rng.randrange)).encode() for _ in range(150))
    refused = [bool(mutations.check_match_file(data)) for data in files]
    assert any(refused) and not all(refused)


def test_spoiled_bytes_open_whole_or_are_refused():
    rng = random.Random(2)
    good = sample_path("long-pile").read_bytes()
    for _ in range(300):
        at = rng.randrange(len(good))
        mutations.check_match_file(good[:at] + rng.randbytes(rng.randrange(3)) + good[at + 1 :])
        assert mutations.check_match_file(good[: at - 3])


@pytest.mark.parametrize(
    ("pattern", "check"),
    [
        ("settings.json", mutations.check_settings_file),
        ("summaries/*.json", mutations.check_summary_file),
    ],
)
@pytest.mark.parametrize("version", VERSIONS)
def test_the_games_own_files_can_be_spoiled_too(version, pattern, check):
    rng = random.Random(3)
    content = own(version, pattern)
    for _ in range(400):
        check(json.dumps(mutations.mutated(content, rng.randrange)).encode())


def test_any_text_is_a_move_or_unreadable():
    rng = random.Random(4)
    for _ in range(2000):
        words = [rng.choice(mutations.WORDS[:6]), *rng.choices(mutations.WORDS, k=rng.randrange(4))]
        mutations.check_move_text(rng.choice([" ", "  ", ""]).join(words))
