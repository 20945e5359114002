"""What can be checked without building. Each build also runs packaging/smoke.py."""

import importlib
import json
import re
import sys
import tomllib
from pathlib import Path

import pytest

from banakil_desktop import APP_ID, __version__
from banakil_desktop.storage.files import read_match

ROOT = Path(__file__).parents[1]


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return importlib.import_module


def test_the_packages_take_their_identity_from_the_game(script):
    project = script("project")
    assert (__version__, APP_ID) == (project.VERSION, project.APP_ID)


def test_every_dependency_has_one_pin_for_windows(script):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = project["dependencies"] + project["optional-dependencies"]["package"]
    pinned = [pin.partition("==")[0] for pin in script("wine")._windows_pins()]
    assert len(pinned) == len(set(pinned))
    assert {re.split(r"[<>=]", each)[0] for each in needed} <= set(pinned)


def test_the_smoke_test_knows_where_its_match_is_saved(script, tmp_path):
    smoke = script("smoke")
    saved = read_match(smoke.write_match(tmp_path / "a.banakil", "first"))
    assert smoke.saved_file(tmp_path, "first").stem == saved.id


def test_a_resource_left_out_of_a_build_fails_it(script, tmp_path):
    (tmp_path / "_resources").mkdir()
    with pytest.raises(script("project").BuildError, match="is not in the build"):
        script("smoke")._check_resources(tmp_path)


def test_licences_are_gathered_for_what_is_bundled_and_no_more(script, tmp_path):
    bundled = [importlib.import_module(name).__file__ for name in ("platformdirs", "PySide6")]
    script("notices").gather_licences(tmp_path, map(Path, [*bundled, json.__file__]))
    names = {file.stem for file in tmp_path.iterdir()}
    assert {"Banakil", "Python", "Qt", "LGPL-3.0", "platformdirs"} <= names
    assert "numpy" not in names
    assert "MIT" in (tmp_path / "platformdirs.txt").read_text(encoding="utf-8")


def test_a_failed_tool_is_reported_without_its_later_arguments(script):
    project = script("project")
    with pytest.raises(project.BuildError, match="it broke") as error:
        project.run(sys.executable, "-c", "raise SystemExit('it broke')", "a password")
    assert "password" not in str(error.value)
