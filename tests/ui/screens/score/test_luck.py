import pytest
from PySide6.QtCore import QProcess, Qt
from PySide6.QtWidgets import QLabel

from banakil_desktop.ai.analysis import luck
from banakil_desktop.controller.coach import analysis
from banakil_desktop.ui.screens.score.luck_slip import LuckSlip
from banakil_desktop.ui.screens.score.sheet import ScoreSheet
from banakil_desktop.ui.words.text import points
from support.matches import play, traditional
from support.screens import plain, tab_stops, words_on

START = traditional("5H 6H KS", "4D 9D JC", stock="7H 3D 9C TS QD", phase="draw")
LUCKY = play(START, "draw", "meld 5H 6H 7H", "discard KS")


def figures(slip):
    return [plain(label.text()) for label in slip.figures[0]]


def places(widget):
    return [each.geometry() for each in (widget, *widget.findChildren(QLabel))]


def test_the_figures_come_to_the_count_the_sheet_and_the_review_and_move_nothing(launch):
    table = launch(LUCKY)
    count, meter = table.page.count, table.window.session.luck
    before = places(count)
    assert figures(count.slip) == ["+60", "…", "…"]
    table.wait(lambda: not meter.busy)
    gain = round(luck.round_luck(LUCKY.round)[0])
    wanted = [plain(points(each, signed=True)) for each in (60, gain, 60 - gain)]
    assert figures(count.slip) == wanted and places(count) == before
    assert f"kind: worth about {gain} points" in count.slip.accessibleDescription()
    assert count.slip in tab_stops() and "Lead +60. Luck +" in plain(count.slip.accessibleName())
    table.wait(lambda: not meter.findChildren(QProcess))

    table.push(count.main_button)
    table.window.menu_actions["sheet"].trigger()
    sheet = table.dialog(ScoreSheet)
    assert [plain(sheet.table.item(0, column).text()) for column in (4, 5, 6)] == wanted
    assert figures(sheet.findChild(LuckSlip)) == wanted
    assert not sheet.table.item(1, 5) and not meter.busy  # the round in play
    sheet.reject()
    table.activate()
    table.key(Qt.Key.Key_F4)
    assert figures(table.window.page.panel.findChild(LuckSlip)) == wanted


def test_a_failure_is_told_and_the_next_look_tries_again(launch, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(analysis, "measure_luck", divmod)
        table = launch(LUCKY)
        slip = table.page.count.slip
        table.wait(lambda: figures(slip) == ["+60", "–", "–"])
    assert "could not be worked out" in slip.toolTip()
    table.push(table.page.count.sheet_button)
    assert "Working out the luck…" in words_on(table.dialog(ScoreSheet))


def test_luck_is_worked_out_once_for_each_course_of_play(tmp_path, monkeypatch):
    first = analysis.measure_luck(LUCKY.round, tmp_path)
    monkeypatch.setattr(luck, "round_luck", lambda _: pytest.fail("measured again"))
    assert analysis.measure_luck(LUCKY.round, tmp_path) == first
    monkeypatch.setattr(luck, "round_luck", lambda _: (1.0, -1.0))
    other = LUCKY.round
    other = other._replace(start=other.start._replace(stock=other.start.stock[:2]))
    assert analysis.measure_luck(other, tmp_path) == (1, -1)
