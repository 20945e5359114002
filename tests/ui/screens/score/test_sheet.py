from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from banakil_desktop.engine import Match
from banakil_desktop.engine.seats import Seat
from banakil_desktop.ui.screens.score.sheet import ScoreSheet
from support.matches import sample, seats
from support.saves import played
from support.screens import (
    click,
    cut_off,
    dressed,
    opened,
    plain,
    press,
    tab_stops,
    unnamed,
    words_on,
)


def test_it_has_a_row_a_round_with_totals_and_the_winner(qtbot):
    with dressed():
        sheet = opened(qtbot, ScoreSheet(sample("finished-modern")))
        last = [plain(sheet.table.item(4, column).text()) for column in range(4)]
        assert sheet.table.rowCount() == 5 and last == ["5", "Nour went out", "+29", "+55½"]
        assert {"Rules: Modern. Target: 222.", "Winners of the match", "142½", "242½"} <= set(
            words_on(sheet)
        )
        assert not sheet.deal_number.isVisible() and not unnamed(tab_stops())


@pytest.mark.parametrize("language", ["en", "ar"])
def test_only_a_finished_round_can_be_replayed(qtbot, language):
    with dressed(language):
        sheet = opened(qtbot, ScoreSheet(sample("finished-modern").at(2, 3)))
        press(Qt.Key.Key_Down)
        with qtbot.assertNotEmitted(sheet.replay_requested):
            click(sheet.replay_button)
        press(Qt.Key.Key_Up)
        with qtbot.waitSignal(sheet.replay_requested) as asked:
            press(Qt.Key.Key_Return)
        assert asked.args == [1] and not sheet.isVisible()


def test_the_deal_number_shows_only_once_the_match_is_over_in_the_chosen_digits(qtbot):
    new, won = Match.new({}, seats("human", "hard"), seed=1207), played(9, seed=1207, target=1)
    with dressed("ar", "arabic"):
        sheet = opened(qtbot, ScoreSheet(new))
        assert not sheet.deal_number.isVisible() and not sheet.deal_number.text()
        assert not sheet.replay_button.isEnabled()
        for over in (ScoreSheet(won), ScoreSheet(new, resigned=True)):
            assert opened(qtbot, over).deal_number.isVisible() and over.deal_number.text() == "١٢٠٧"


def test_four_long_names_fit_a_small_window(qtbot):
    match = Match.new({}, seats("human", "hard", "hard", "hard"), seed=1)
    match = replace(match, seats=(Seat("W" * 200, "hard"),) * 4)
    with dressed():
        sheet = opened(qtbot, ScoreSheet(match), 760, 500)
        assert not cut_off(sheet) and sheet.width() <= 1024 and sheet.height() == 500
