"""The examples in the manual are true."""

import json
import re
from pathlib import Path

from banakil_desktop import ai, engine
from banakil_desktop.engine import Match
from banakil_desktop.engine.refusals import Refusal
from banakil_desktop.engine.rules import OPTION_VALUES, Rules
from banakil_desktop.storage.settings import Settings

PAGE = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")


def example(language):
    return re.search(f"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


def test_the_record_opens():
    assert len(Match.from_record(json.loads(example("json"))).round.moves) == 3


def test_the_python_runs():
    names = {}
    exec(example("python"), names)
    assert len(names["match"].rounds) == 2


def test_every_key_and_code_is_listed():
    names = {*OPTION_VALUES, *Refusal, *Settings().to_dict()} - {"format"}
    assert [name for name in names if f"`{name}`" not in PAGE] == []


def test_every_public_name_is_described():
    assert [name for name in (*engine.__all__, *ai.__all__) if f"`{name}" not in PAGE] == []


def test_the_table_of_rule_keys_gives_what_a_missing_key_means():
    stated = dict(re.findall(r"^\| `(\w+)` \|[^|]+\| `?([\w.]+)`? \|$", PAGE, re.MULTILINE))
    for key, value in Rules.simple().to_dict().items():
        assert key in ("players", "target") or stated[key] == str(value).lower()
