import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from banakil_desktop.storage.saved_match import Origin
from banakil_desktop.ui.screens.statistics.dialog import Kind, StatisticsDialog
from banakil_desktop.ui.screens.statistics.line_chart import LineChart, Series
from support.saves import WAIT_MS, filed, opened_saver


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


def figures(dialog):
    return [
        figure.value.text().strip("\u200e\u2066\u2069") for figure in dialog.record_page.figures
    ]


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
    assert [each.values for each in dialog.record_page.chart.series] == [[0, 0, 1], [0, 1, 1]]
    page = dialog.matches_page
    dialog.tabs.setCurrentWidget(page)
    assert tuple(each.values[-1] for each in page.chart.series) == won.match.totals
    qtbot.keyClick(page.table, Qt.Key.Key_Down)
    assert page.chart.series[0].values == [0, 50.5, 78, 87.5, 113.5, 142.5]
    qtbot.mouseClick(dialog.kinds.buttons[Kind.ASSISTED], Qt.MouseButton.LeftButton)
    dialog.tabs.setCurrentIndex(0)
    assert figures(dialog) == ["0 of 1", "1 of 5", "0", "50½", "0", "0"]


@pytest.mark.parametrize("values", [[0], [0, 0], [0, -4.5, -30], range(1000)])
def test_the_chart_draws_any_series_and_tells_lines_apart_by_shape(qtbot, values):
    def ink(*series):
        chart.plot([Series("", each) for each in series], [""] * len(values), goal=150)
        image = chart.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
        return image.createMaskFromColor(image.pixel(0, 0))

    chart = LineChart()
    qtbot.addWidget(chart)
    other = [value + 60 for value in values]
    assert ink(values, other) != ink(other, values)
