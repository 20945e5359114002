"""What someone who played release 1.0's Traditional meets."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtWidgets import QTreeWidgetItemIterator

from banakil_desktop.engine.rules import Rules
from banakil_desktop.storage.settings import read_settings
from banakil_desktop.storage.summary import Summary
from banakil_desktop.ui.screens.statistics.dialog import StatisticsDialog
from banakil_desktop.ui.words.library import details_text
from support.screens import words_on

OLD = replace(Rules.simple(2), target=100)
CORRECTED = replace(Rules.traditional(2), target=100)


@pytest.fixture
def home(tmp_path):
    home = shutil.copytree(Path(__file__).parents[3] / "data" / "v1", tmp_path / "home")
    file = home / "settings.json"
    ours = {"last_rules": OLD.to_stored(), "language": "en", "speed": "slow"}
    file.write_text(json.dumps(json.loads(file.read_bytes()) | ours), encoding="utf-8")
    return home


def welcome(table):
    table.window.menu_actions["new"].trigger()
    table.activate()
    return table.window.welcome


def test_the_news_waits_for_the_welcome_and_is_told_once(home, launch):
    kept = read_settings(home / "settings.json").house_rules
    resumed = launch()
    assert resumed.match.rules.preset == "simple"
    resumed.window.close()

    later = launch()
    page = welcome(later)
    assert page.news.isVisible() and "now called Simple" in words_on(page.news)[0]
    assert page.form.setup.rules == CORRECTED
    later.window.close()

    page = welcome(launch())
    assert not page.news.isVisible() and page.form.setup.rules == CORRECTED
    assert read_settings(home / "settings.json").house_rules == kept


def test_the_old_rules_can_be_kept_for_good(home, launch):
    table = launch()
    page = welcome(table)
    table.push(page.news.button)
    assert not page.news.isVisible() and page.form.rules_box.currentText() == "Simple"
    table.window.close()
    assert welcome(launch()).form.setup.rules == OLD


def test_old_matches_and_statistics_are_labelled_simple(home, launch):
    table = launch()
    assert details_text(Summary.of(table.game.saved)).startswith("Simple, to ")
    table.window.menu_actions["statistics"].trigger()
    dialog = table.dialog(StatisticsDialog)
    table.wait(dialog.tabs.isVisible)
    record = dialog.page.table
    names = [row.value().text(0) for row in QTreeWidgetItemIterator(record)]
    assert "Simple" in names and "Traditional" not in names
