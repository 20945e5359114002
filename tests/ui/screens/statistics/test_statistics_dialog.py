import json
import shutil
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from banakil_desktop.characters import REGULARS
from banakil_desktop.storage.anchors import level_ratings
from banakil_desktop.storage.files import read_match
from banakil_desktop.storage.json_file import encode
from banakil_desktop.storage.marks import KnownDeal, Marks
from banakil_desktop.storage.rating import Rating, rating_history
from banakil_desktop.storage.saved_match import Origin
from banakil_desktop.storage.summary import Summary
from banakil_desktop.ui.screens.statistics.dialog import Kind, StatisticsDialog
from banakil_desktop.ui.screens.statistics.line_chart import LineChart, Series
from banakil_desktop.ui.screens.statistics.rating_page import standing_text
from support.matches import DATA, sample
from support.saves import WAIT_MS, filed, opened_saver
from support.screens import words_on


@pytest.fixture
def saver(qapp, tmp_path):
    with opened_saver(tmp_path) as saver:
        yield saver


def shown(qtbot, saver):
    dialog = StatisticsDialog(saver)
    qtbot.addWidget(dialog)
    dialog.open()
    qtbot.waitUntil(
        lambda: dialog.tabs.isVisible() or "Nothing" in dialog.empty.heading.text(), timeout=WAIT_MS
    )
    return dialog


def turn_to(qtbot, dialog, title):
    bar = dialog.tabs.tabBar()
    index = [bar.tabText(each) for each in range(bar.count())].index(title)
    qtbot.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.tabRect(index).center())
    return dialog.page


def figures(dialog):
    return [figure.value.text().strip("\u200e\u2066\u2069") for figure in dialog.page.figures]


def test_with_no_results_it_says_so(qtbot, saver):
    filed(saver.library, "finished-modern", origin=Origin.IMPORTED)
    assert shown(qtbot, saver).empty.isVisible()


def test_matches_without_a_summary_count_and_assisted_ones_are_apart(qtbot, saver):
    filed(saver.library, "finished-modern", day=1)
    won = filed(saver.library, "finished-three-players", day=2)
    filed(saver.library, "finished-modern", hints_used=1)
    shutil.rmtree(saver.library.folder / "summaries")
    dialog = shown(qtbot, saver)
    assert figures(dialog)[0] == "1 of 2"
    assert [each.values for each in dialog.page.chart.series] == [[0, 0, 1], [0, 1, 1]]
    page = turn_to(qtbot, dialog, "Match by match")
    assert tuple(each.values[-1] for each in page.chart.series) == won.match.totals
    qtbot.keyClick(page.table, Qt.Key.Key_Down)
    assert page.chart.series[0].values == [0, 50.5, 78, 87.5, 113.5, 142.5]
    qtbot.mouseClick(dialog.kinds.buttons[Kind.ASSISTED], Qt.MouseButton.LeftButton)
    dialog.tabs.setCurrentIndex(0)
    assert figures(dialog) == ["0 of 1", "1 of 5", "0", "50½", "0", "0"]


@pytest.mark.parametrize("values", [[0], [0, 0], [0, -4.5, -30], range(1000)])
def test_the_chart_draws_any_series_and_tells_lines_apart_by_shape(qtbot, values):
    def ink(*series):
        chart.plot([Series("", each) for each in series], str, goal=150)
        image = chart.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
        return image.createMaskFromColor(image.pixel(0, 0))

    chart = LineChart()
    qtbot.addWidget(chart)
    other = [value + 60 for value in values]
    assert ink(values, other) != ink(other, values)


def test_unfinished_resigned_and_known_deals_each_show_as_such(qtbot, saver):
    half = sample("finished-modern").at(2, 0)
    filed(saver.library, half, day=1)
    filed(saver.library, half, day=2, marks=Marks(resigned=True))
    filed(saver.library, "finished-three-players", marks=Marks(known_deal=KnownDeal.TYPED))
    dialog = shown(qtbot, saver)
    assert words_on(dialog.page.unfinished) == ["1", "Unfinished"]
    assert figures(dialog)[0] == "0 of 1"
    qtbot.mouseClick(dialog.kinds.buttons[Kind.KNOWN_DEALS], Qt.MouseButton.LeftButton)
    assert figures(dialog)[0] == "1 of 1"
    turn_to(qtbot, dialog, "Match by match")
    qtbot.mouseClick(dialog.kinds.buttons[Kind.UNASSISTED], Qt.MouseButton.LeftButton)
    table = dialog.page.table
    assert [table.topLevelItem(row).text(2) for row in (0, 1)] == ["Resigned", "Unfinished"]


def test_the_rating_and_the_regulars_follow_the_matches(qtbot, saver):
    match = sample("finished-modern")
    cast = (match.seats[0], *(REGULARS[each].seat("") for each in ("rima", "jamil", "yazan")))
    filed(saver.library, replace(match, seats=cast))
    dialog = shown(qtbot, saver)
    [rating] = rating_history(saver.library.summaries())
    assert str(round(rating.value)) in words_on(turn_to(qtbot, dialog, "Rating"))
    assert not dialog.kinds.isVisible() and dialog.page.chart.history[-1] == rating
    turn_to(qtbot, dialog, "The regulars")
    cards = dialog.page.cards
    assert words_on(cards["rima"])[-4:] == ["Wins against her", "0 of 1", "Wins with her", "–"]
    assert words_on(cards["jamil"])[-4:] == ["Wins against him", "–", "Wins with him", "0 of 1"]


@pytest.mark.parametrize(
    ("level", "above", "deviation", "text"),
    [
        ("hard", 0, 200, "A first guess"),
        ("easy", -25, 138, "A first guess"),
        ("medium", 5, 40, "About as strong as Medium"),
        ("easy", 5, 1, "Between Easy and Medium"),
        ("easy", -50, 40, "On the way to Easy"),
        ("expert", 50, 40, "Above Expert"),
    ],
)
def test_the_rating_is_put_in_words(qapp, level, above, deviation, text):
    assert standing_text(Rating(level_ratings()[level] + above, deviation, None)) == text


@pytest.mark.parametrize("deleted", [False, True])
def test_the_wilds_of_release_1_are_counted_from_its_files(qtbot, saver, deleted):
    home = saver.library.folder
    shutil.copytree(DATA / "v1", home, dirs_exist_ok=True)
    [file] = home.glob("matches/*.banakil")
    [written] = home.glob("summaries/*.json")
    dealt = Summary.of(read_match(file)).dealt
    stamp = f"{file.stat().st_size}:{file.stat().st_mtime_ns}"
    written.write_bytes(encode(json.loads(written.read_bytes()) | {"stamp": stamp}))
    if deleted:
        file.parent.rename(home / "deleted")
    dialog = shown(qtbot, saver)
    turn_to(qtbot, dialog, "Fair deals")
    qtbot.waitUntil(lambda: "wilds" in dialog.page.verdict.text(), timeout=WAIT_MS)
    assert words_on(dialog.page.dealt)[0] == str(dealt.wilds)
    assert [each.dealt for each in saver.library.summaries()] == [dealt] and dealt.cards
    assert "No rating yet" in words_on(turn_to(qtbot, dialog, "Rating"))
    assert not dialog.grab().isNull()


def test_a_resignation_outlasts_a_save_by_release_1(qtbot, saver):
    filed(saver.library, sample("finished-modern").at(2, 0), marks=Marks(resigned=True))
    [path] = saver.library.folder.glob("summaries/*.json")
    content, added = json.loads(path.read_bytes()), ("created", "seed", "dealt", "resigned")
    path.write_bytes(encode({key: content[key] for key in content if key not in added}))
    dialog = shown(qtbot, saver)
    qtbot.waitUntil(lambda: figures(dialog)[0] == "0 of 1", timeout=WAIT_MS)


def test_the_keys_turn_the_pages_at_once_and_no_heading_stands_over_nothing(qtbot, saver):
    filed(saver.library, "finished-modern")
    dialog = shown(qtbot, saver)
    dialog.kinds.chosen.emit(Kind.KNOWN_DEALS)
    assert dialog.page.table.topLevelItemCount() == 0
    qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Tab, Qt.KeyboardModifier.ControlModifier)
    assert dialog.tabs.currentIndex() == 1
