import json

import pytest

from banakil_desktop.storage.settings import CHOICES, Settings, SettingsFile
from banakil_desktop.ui.art.themes import THEMES
from support.saves import files_under


def test_the_first_launch_has_the_defaults_and_makes_nothing(tmp_path):
    assert SettingsFile(tmp_path / "home").load() == (Settings(), None)
    assert not list(tmp_path.iterdir())


def test_every_theme_can_be_kept():
    assert set(CHOICES["theme"]) == set(THEMES)


def test_one_odd_value_spoils_no_other_and_unknown_keys_are_kept(tmp_path):
    odd = {"theme": "pink", "speed": [], "muted": 1, "last_rules": {"players": 9}, "last_seats": 2}
    kept = {"language": "ar", "later": [1]}
    house = {"house_rules": {"bad": {"target": 0}, "good": {"players": 3}}}
    (tmp_path / "settings.json").write_text(json.dumps(odd | kept | house), encoding="utf-16")
    file = SettingsFile(tmp_path)
    settings, recovery = file.load()
    assert recovery is None and list(settings.house_rules) == ["good"]
    assert all(getattr(settings, key) == getattr(Settings(), key) for key in odd)
    file.save(settings)
    assert json.loads((tmp_path / "settings.json").read_bytes()).items() >= kept.items()


@pytest.mark.parametrize(("saves", "language"), [(1, "system"), (2, "ar")])
def test_damaged_settings_give_the_copy_before_or_the_defaults(tmp_path, saves, language):
    for _ in range(saves):
        SettingsFile(tmp_path).save(Settings(language="ar"))
    (tmp_path / "settings.json").write_bytes(b'{"lang')
    settings, recovery = SettingsFile(tmp_path).load()
    assert (settings.language, recovery.from_previous) == (language, saves == 2)
    assert recovery.kept_at.read_bytes() == b'{"lang'
    assert SettingsFile(tmp_path).load() == (settings, None)


def test_newer_settings_are_left_untouched(tmp_path):
    (tmp_path / "settings.json").write_text('{"version": 2, "language": "ar"}')
    before = files_under(tmp_path)
    file = SettingsFile(tmp_path)
    settings, recovery = file.load()
    file.save(settings)
    assert recovery.problem.code == "newer_version" and files_under(tmp_path) == before
