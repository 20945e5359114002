from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.engine import Match
from banakil_desktop.engine.rules import Rules
from banakil_desktop.engine.seats import Seat
from banakil_desktop.storage.settings import Settings
from banakil_desktop.ui.screens.settings.house_rules import HouseRulesDialog
from banakil_desktop.ui.screens.welcome.page import WelcomePage
from banakil_desktop.ui.words.characters import seat_name
from banakil_desktop.ui.words.language import apply_language
from support.screens import (
    click,
    cut_off,
    dressed,
    opened,
    pick,
    plain,
    press,
    tab_stops,
    type_over,
    unnamed,
    words_on,
)


@pytest.fixture
def preferences(qapp):
    with dressed():
        yield Preferences()


@pytest.fixture
def page(qtbot, preferences):
    return opened(qtbot, WelcomePage(preferences), 1024, 515)


def start(qtbot, page):
    with qtbot.waitSignal(page.start_requested) as started:
        click(page.play_button)
    return started.args[0]


def names(match):
    return [seat_name(seat) for seat in match.seats]


def test_one_click_starts_traditional_partners_at_a_gentle_table(qtbot, page):
    match = start(qtbot, page)
    assert match.rules == Rules.traditional(4, partnership=True)
    assert [seat.player for seat in match.seats] == ["human", "easy", "medium", "easy"]
    assert names(match) == ["You", "Yazan", "Widad", "Dalia"]
    assert [plain(row.side.text()) for row in page.form.seat_cards][1:3] == ["Opponent", "Partner"]


def test_the_set_up_comes_back_from_the_settings_file(qtbot, page, preferences):
    click(page.form.players.buttons[2])
    type_over(page.form.seat_cards[0].name, "أم خالد")
    pick(page.form.seat_cards[1].player, "Expert")
    type_over(page.form.target, "75")
    first = start(qtbot, page)
    preferences.settings = Settings.from_dict(preferences.settings.to_dict())
    again = start(qtbot, opened(qtbot, WelcomePage(preferences)))
    assert again.rules == first.rules == replace(Rules.traditional(2), target=75)
    assert again.seats == (Seat("أم خالد", "human"), Seat("Sami", "expert"))


def test_the_target_follows_the_table_until_it_is_changed(page):
    form = page.form
    click(form.partners)
    assert form.target.value() == 150
    click(form.players.buttons[3])
    assert form.target.value() == 203 and not form.partners.isEnabled()
    type_over(form.target, "٥٠٠")
    click(form.players.buttons[4])
    assert form.setup.rules == replace(Rules.traditional(4, True), target=500)


def test_the_three_presets_are_offered_and_simple_keeps_the_table(qtbot, page):
    box = page.form.rules_box
    assert [box.itemText(row) for row in range(box.count())] == ["Traditional", "Modern", "Simple"]
    click(page.form.players.buttons[3])
    box.showPopup()
    press(Qt.Key.Key_End)
    press(Qt.Key.Key_Return)
    assert start(qtbot, page).rules == Rules.simple(3)


def test_modern_seats_four_partners(qtbot, page):
    click(page.form.players.buttons[2])
    pick(page.form.rules_box, "Modern")
    click(page.form.players.buttons[3])
    assert start(qtbot, page).rules == Rules.modern()


@pytest.mark.parametrize(
    ("typed", "seed"), [("٤٢", 42), ("۱۲ 3", 123), ("x-7²", 7), ("0", 0), ("9" * 99, int("9" * 76))]
)
def test_a_deal_number_deals_that_match_once(qtbot, page, typed, seed):
    type_over(page.form.deal_number, typed)
    match = start(qtbot, page)
    assert match.position == Match.new(match.rules, match.seats, seed).position
    assert page.form.seed is None


def test_the_language_switch_keeps_choices_and_translates_default_names(qtbot, page, preferences):
    preferences.changed.connect(lambda: apply_language(preferences.settings.language))
    type_over(page.form.seat_cards[2].name, "Teta")
    type_over(page.form.deal_number, "42")
    pick(page.form.rules_box, "Modern")
    click(page.language.buttons["ar"])
    qtbot.waitUntil(lambda: "مباراة جديدة" in words_on(page))
    assert page.form.seat_cards[1].name.text() == "يزن"
    match = start(qtbot, page)
    assert (match.rules, match.seed) == (Rules.modern(), 42)
    assert names(match) == ["أنت", "يزن", "Teta", "داليا"]


def test_a_blank_name_gets_the_default_and_no_default_copies_a_typed_one(qtbot, page):
    type_over(page.form.seat_cards[0].name, "sami")
    pick(page.form.seat_cards[1].player, "Hard")
    type_over(page.form.seat_cards[3].name, "   ")
    assert names(start(qtbot, page)) == ["sami", "Ziad", "Widad", "Dalia"]


def test_a_pasted_name_cut_through_an_emoji_still_starts(qtbot, page):
    field = page.form.seat_cards[0].name
    type_over(field, "")
    field.insert("a" + "🂡" * 40)
    assert names(start(qtbot, page))[0] == "a" + "🂡" * 19


def test_any_seat_may_be_a_person_or_the_computer(qtbot, page):
    pick(page.form.seat_cards[0].player, "Easy")
    assert page.play_button.text() == "Watch"
    assert not any(seat.is_human for seat in start(qtbot, page).seats)
    for row in page.form.seat_cards[:2]:
        pick(row.player, "Person")
    assert start(qtbot, page).seats[:2] == (Seat("Layla", "human"), Seat("Sami", "human"))


def test_house_rules_saved_in_the_editor_are_played_and_outlive_their_name(
    qtbot, page, preferences
):
    click(page.form.house_button)
    editor = page.findChild(HouseRulesDialog)
    click(editor.controls["wilds"].buttons["one"])
    type_over(editor.name, "<b>Teta & co")
    click(editor.save_button)
    click(page.form.players.buttons[2])
    ours = replace(Rules.traditional(2), wilds="one")
    assert start(qtbot, page).rules == ours
    later = opened(qtbot, WelcomePage(preferences))
    assert plain(later.form.rules_box.currentText()) == "<b>Teta & co"
    preferences.change(house_rules={})
    assert later.form.rules_box.currentText() == "House rules"
    assert start(qtbot, later).rules == ours


def test_each_button_asks_for_its_screen(qtbot, page):
    assert not page.continue_button.isVisible()
    page.set_resumable(True)
    for button, signal in (
        (page.continue_button, page.continue_requested),
        (page.links["library"], page.library_requested),
        (page.links["lessons"], page.lessons_requested),
        (page.offer.button, page.lessons_requested),
        (page.links["statistics"], page.statistics_requested),
        (page.links["rules"], page.rules_requested),
    ):
        with qtbot.waitSignal(signal) as asked:
            click(button)
    assert asked.args == [page.form.setup.rules]


def test_the_offer_of_lessons_can_be_declined_for_good(page, preferences):
    click(page.offer.close_button)
    assert preferences.settings.lessons_offered and not page.offer.isVisible()


def test_the_keyboard_alone_reaches_everything_in_order_and_starts(qtbot, page):
    form = page.form
    page.setFocus()
    stops = tab_stops()
    seats = [part for row in form.seat_cards for part in (row.face, row.name, row.player)]
    wanted = [page.play_button, *page.ways.tiles.values(), *page.links.values()]
    wanted += [page.offer.button, page.offer.close_button]
    wanted += [form.rules_box, form.house_button, form.players.buttons[4], form.partners]
    wanted += [*seats, form.target, form.deal_number, page.language.buttons["en"]]
    assert stops == wanted and not unnamed(stops)
    form.players.buttons[4].setFocus()
    press(Qt.Key.Key_Left)
    page.setFocus()
    with qtbot.waitSignal(page.start_requested) as started:
        press(Qt.Key.Key_Return)
    assert started.args[0].rules.players == 3


@pytest.mark.parametrize("language", ["en", "ar"])
def test_it_fits_small_and_large_windows_with_long_names(page, preferences, language):
    apply_language(language)
    preferences.change(house_rules={"W" * 200: Rules.modern()})
    type_over(page.form.seat_cards[1].name, "W" * 60)
    page.set_resumable(True)
    for size in ((1920, 1055), (1280, 615), (1024, 515)):
        page.resize(*size)
        QApplication.processEvents()
        assert not cut_off(page) and page.size().toTuple() == size
