import random
import re
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from banakil_desktop.engine.cards import parse_cards
from banakil_desktop.engine.melds import extension_fault
from banakil_desktop.engine.rules import OPTION_VALUES, Rules
from banakil_desktop.storage.settings import Settings
from banakil_desktop.ui.screens.manual import play, scoring
from banakil_desktop.ui.screens.manual.blocks import Figure, Table
from banakil_desktop.ui.screens.manual.dialog import RulesDialog, chapters
from banakil_desktop.ui.screens.manual.figures import CardRow
from support import matches
from support.screens import cut_off, dressed, opened, press, tab_stops, unnamed, words_on


def of_kind(kind, blocks):
    return [block for block in blocks if isinstance(block, kind)]


@pytest.mark.parametrize("key", list(OPTION_VALUES))
def test_every_option_changes_the_explanation_and_not_only_the_table(qapp, key):
    rules = Rules.simple(4)
    other = next(value for value in OPTION_VALUES[key] if value != getattr(rules, key))
    prose = [chapter for chapter in chapters().values() if chapter is not scoring.options]
    assert any(chapter(rules) != chapter(replace(rules, **{key: other})) for chapter in prose)


def test_every_pictured_extension_is_legal_under_the_rules_shown(qapp):
    rng, seen = random.Random(1), 0
    for _ in range(60):
        rules = matches.random_rules(rng)
        for figure in of_kind(Figure, play.melds(rules) + play.wilds(rules)):
            if figure.steps and len(figure.groups) == 2:
                before, after = (parse_cards(group.cards) for group in figure.groups)
                assert extension_fault(before, after, rules) is None
                seen += 1
    assert seen > 60


def test_the_scoring_table_gives_each_preset_its_own_figures(qapp):
    def rows(rules):
        with dressed():
            return [row[1:] for row in of_kind(Table, scoring.scoring(rules))[0].rows]

    assert rows(Rules.simple())[1] == ("Its count + 51", "Its count")
    assert rows(Rules.modern())[1:3] == [("51", "Nothing"), ("102", "Nothing")]


@pytest.mark.parametrize(("language", "foreign"), [("en", "[ء-ي]"), ("ar", "[A-Za-z0-9]")])
def test_every_chapter_opens_by_keyboard_and_fits(qtbot, language, foreign):
    with dressed(language, "arabic"):
        dialog = RulesDialog(Rules.modern(), settings=Settings(large_index=True))
        opened(qtbot, dialog, dialog.minimumWidth(), 500)
        assert not unnamed(tab_stops())
        for title in chapters():
            assert not cut_off(dialog) and dialog.height() == 500
            words = words_on(dialog.page)
            assert words[0] == title and not re.search(foreign, " ".join(words))
            press(Qt.Key.Key_Down)


def test_a_run_reads_left_to_right_in_arabic_too(qtbot):
    def first_run(language):
        with dressed(language):
            dialog = opened(qtbot, RulesDialog(Rules.modern()))
            row = dialog.findChildren(CardRow)[0]
            return row.cards, row.grab().toImage()

    assert first_run("ar") == first_run("en")
