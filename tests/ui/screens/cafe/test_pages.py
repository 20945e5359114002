from datetime import date, timedelta

import pytest
from PySide6.QtCore import QDate, Qt
from PySide6.QtWidgets import QApplication

from banakil_desktop.controller.cafe import daily, expert_scores
from banakil_desktop.controller.cafe.host import today
from banakil_desktop.storage.marks import DailyDeal, Marks, SeasonTable
from banakil_desktop.storage.saved_match import SavedMatch
from banakil_desktop.ui.screens.score.count_panel import CountPanel
from banakil_desktop.ui.words.text import points
from support.cafe import YOU, played_out, won_at
from support.screens import click, plain, press, tab_stops, unnamed, words_on

DAY = date(2024, 2, 29)


def go(table, way):
    click(table.window.welcome.ways.tiles[way])
    return read(table)


def read(table):
    table.wait(lambda: not table.window.cafe.host.busy)
    return table.window.page


def way_on(table):
    table.settle()
    (count,) = (each for each in table.window.findChildren(CountPanel) if each.isVisible())
    return count.main_button


def test_the_ladder_opens_at_the_next_table_and_the_keys_look_at_the_others(launch):
    table = launch()
    table.window.saver.save(won_at("partners", 0))
    page = go(table, "season")
    assert page.table == SeasonTable("partners", 1) and "Tables won: 1 of 8" in words_on(page)
    assert not unnamed(tab_stops())
    page.stairs.steps[1].setFocus()
    press(Qt.Key.Key_Right)
    assert "Table 3: By the window" in words_on(page) and not page.play_button.isEnabled()
    press(Qt.Key.Key_Escape)
    assert table.window.page is table.window.welcome


def test_a_table_is_left_for_another_day_and_resigned(launch):
    table = launch()
    table.push(go(table, "season").play_button)
    read(table)
    begun = table.game.saved.id
    assert not table.window.menu_actions["hint"].isEnabled()
    table.window.menu_actions["new"].trigger()
    table.window.close()

    table = launch()
    assert table.game.saved.id == begun
    table.window.menu_actions["resign"].trigger()
    table.answer("Resign")
    page = read(table)
    assert page.play_button.text() == "Try again" and table.game is None
    assert "Against: won 0, lost 1" in words_on(page)


@pytest.mark.parametrize(("winner", "words", "rung"), [(0, "Next table", 1), (1, "Try again", 0)])
def test_one_click_leads_on_from_a_match(launch, winner, words, rung):
    table = launch()
    finished = won_at("two", 0, winner)
    table.window.saver.save(finished)
    table.window.session.play(finished)
    assert way_on(table).text() == words
    click(way_on(table))
    read(table)
    assert table.game.saved.is_at_stake and table.game.saved.occasion == SeasonTable("two", rung)


def test_a_finished_day_is_compared_copied_and_replayed(launch):
    table = launch()
    own = played_out(daily.deal_of(DAY, YOU))
    saved = SavedMatch.new(own, marks=Marks(DailyDeal(DAY)))
    table.window.saver.save(saved)
    table.window.session.play(saved)
    click(way_on(table))
    page = read(table)
    table.wait(page.expert.replay_button.isEnabled)
    experts = page.experts.matches[DAY]
    ours, theirs = (plain(points(a - b, signed=True)) for a, b in (own.totals, experts.totals))
    assert ours in words_on(page.own) and theirs in words_on(page.expert)
    click(page.copy_button)
    score = "{:g} to {:g}".format(*own.totals).replace("-", "−")
    line = f"Banakil daily deal, 29 February 2024: {ours} ({score}). The Expert: {theirs}."
    assert QApplication.clipboard().text() == line
    click(page.expert.replay_button)
    assert table.window.page.match.rounds == experts.rounds
    click(table.window.page.back_button)
    assert table.window.page is page and page.day == DAY


def test_the_expert_waits_for_the_first_attempt_and_tomorrow_is_out_of_reach(launch, monkeypatch):
    asked = []
    monkeypatch.setattr(expert_scores.ExpertScores, "ask", lambda _, day: asked.append(day))
    table = launch()
    table.window.saver.save(
        SavedMatch.new(daily.deal_of(today(), YOU), marks=Marks(DailyDeal(today())))
    )
    page = go(table, "daily")
    assert page.play_button.text() == "Continue match" and not page.expert.isVisible()
    page.calendar.days.setSelectedDate(QDate.currentDate().addDays(1))
    assert page.day == today() and not asked
    page.calendar.days.setFocus()
    press(Qt.Key.Key_Up)
    table.push(page.play_button)
    read(table)
    assert table.game.saved.occasion == DailyDeal(today() - timedelta(7))


@pytest.mark.parametrize("language", ["en", "ar"])
def test_each_way_on_fits_its_button(launch, language):
    table = launch(language=language, size=(1024, 540))
    day = SavedMatch.new(won_at("two", 0).match, marks=Marks(DailyDeal(DAY)))
    for finished in (won_at("two", 0), won_at("two", 0, winner=1), won_at("two", 7), day):
        table.window.session.play(finished)
        button = way_on(table)
        assert button.fontMetrics().horizontalAdvance(button.text()) < button.width(), button.text()


def test_a_reader_hears_who_waits_at_a_table_and_on_a_day(launch, reader):
    table = launch()
    assert "Yazan (Easy)" in plain(go(table, "season").play_button.accessibleDescription())
    table.window.menu_actions["daily"].trigger()
    page = read(table)
    page.calendar.days.setFocus()
    reader.heard()
    press(Qt.Key.Key_Left)
    assert page.day == today() - timedelta(1)
    assert reader.heard() == plain(page.play_button.accessibleDescription())
