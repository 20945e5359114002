"""Arabic addresses whoever is at the screen, and tells of each seat as who sits there."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from banakil_desktop.characters import REGULARS, gender_of, portraits_at
from banakil_desktop.controller.play.gestures import Target, Zone
from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.engine import Match
from banakil_desktop.engine.rules import Rules
from banakil_desktop.engine.seats import Seat
from banakil_desktop.storage.settings import Settings
from banakil_desktop.ui.coach.lesson_panel import LessonList
from banakil_desktop.ui.screens.settings.preferences import PreferencesDialog
from banakil_desktop.ui.words.characters import seat_name
from banakil_desktop.ui.words.grammar import Doer, addressed_as, doer_at
from banakil_desktop.ui.words.moves import last_move
from support.matches import play, position
from support.screens import dressed, words_on

YOU = Seat("You", "human")


def match_of(*seats):
    """Seat 0 is to draw."""
    deals = (Match.new(Rules.traditional(len(seats)), seats, seed) for seed in range(50))
    return next(match for match in deals if match.position.turn == 0)


def draw_and_discard(table):
    table.click(table.at(Target(Zone.STOCK)))
    table.settle()
    table.click(table.on(table.scene.snapshot.hand[0]))
    table.key(Qt.Key.Key_X)


def choose(segments, gender):
    QTest.mouseClick(segments.buttons[gender], Qt.MouseButton.LeftButton)


def test_a_woman_is_addressed_as_one_and_each_move_agrees_with_its_doer(launch):
    match = match_of(YOU._replace(gender="female"), REGULARS["dalia"].seat())
    table = launch(match, language="ar", show_log=True)
    assert table.prompt.startswith("دورك: اسحبي")
    table.key(Qt.Key.Key_P)
    draw_and_discard(table)
    assert last_move(table.scene.snapshot).startswith("رميتِ ")
    table.key(Qt.Key.Key_P)
    table.await_turn()
    assert table.prompt.startswith("داليا ") and "رمت " in table.prompt
    table.key(Qt.Key.Key_F8)
    table.wait(lambda: table.prompt.startswith("Dalia "))
    assert seat_name(table.match.seats[0]) == "You"


def test_with_several_people_it_follows_the_hand_and_ends_with_the_match(launch):
    people = Seat("Kim", "human", gender="male"), Seat("Jo", "human", character="hijab")
    table = launch(match_of(*people), language="ar")
    table.push(table.page.curtain.button)
    assert "اسحب من" in table.prompt
    table.settle()
    draw_and_discard(table)
    table.push(table.page.curtain.button)
    assert table.prompt.startswith("Kim رمى ") and "اسحبي من" in table.prompt
    table.window.session.leave()
    table.wait(lambda: any("تحدَّ " in text for text in words_on(table.window.page)))


def test_a_review_addresses_the_person_whose_turns_it_shows(launch):
    record = position("5H 9S JK", "9D 4C QC", stock="KD 4S", phase="draw").to_record()
    record["seats"] = [{"name": name, "player": "human"} for name in ("Layla", "Omar")]
    match = play(Match.from_record(record), "draw", "discard JK", "draw", "discard 4S")
    table = launch(match, language="ar")
    table.key(Qt.Key.Key_F4)
    page = table.window.page
    table.wait(lambda: any("رميتِ" in text for text in words_on(page)))
    page.seat_box.setFocus()
    table.key(Qt.Key.Key_Down)
    assert (page.seat, addressed_as()) == (1, "male")
    page.seat_box.setFocus()
    table.key(Qt.Key.Key_Up)
    assert addressed_as() == "female"
    table.window.session.leave()
    assert addressed_as() == "male"


def test_a_change_in_the_settings_shows_at_once_in_a_match(launch):
    table = launch(match_of(YOU._replace(character="beard"), Seat("Sami", "easy")), language="ar")
    assert "اسحب من" in table.prompt
    table.key(Qt.Key.Key_F7)
    dialog = table.dialog(PreferencesDialog)
    choose(dialog.choices["gender"], "female")
    table.wait(lambda: "اسحبي من" in table.prompt)


def test_a_newcomer_chooses_in_the_list_of_lessons(launch):
    table = launch(language="ar")
    table.window.menu_actions["lessons"].trigger()
    dialog = table.dialog(LessonList)
    choose(dialog.gender, "female")
    dialog.accept()
    table.wait(lambda: table.window.table and table.prompt.startswith("انقري الرزمة"))
    assert "اسحبي ورقة" in table.window.coach.lessons.panel.status.text()
    table.window.preferences.change(gender="male")
    table.wait(lambda: table.prompt.startswith("انقر الرزمة"))
    assert "اسحب ورقة" in table.window.coach.lessons.panel.status.text()


def test_the_setting_and_the_players_own_seat_are_one_choice():
    preferences, other = Preferences(), Seat("", "easy")
    preferences.change(last_seats=(other, YOU._replace(character="hijab")))
    assert preferences.settings.gender == "female"
    preferences.change(gender="male")
    assert gender_of(preferences.settings.last_seats[1]) == "male"
    stored = replace(Settings(), last_seats=(Seat("ليلى", "human"), other)).to_dict()
    del stored["gender"]  # as release 1.0 wrote it
    assert Settings.from_dict(stored).gender == "female"


@pytest.mark.parametrize(
    ("name", "doer"),
    [
        ("نور", Doer.SHE),
        ("Khaled", Doer.HE),
        ("أبو خالد", Doer.HE),
        ("Abu Ali", Doer.HE),
        ("أم علي", Doer.SHE),
        ("Umm Ali", Doer.SHE),
    ],
)
def test_a_computers_name_tells_its_gender_in_any_chair(name, doer):
    for chair in range(4):
        seats = [Seat("X", "easy")] * 4
        seats[chair] = Seat(name, "hard")
        assert doer_at(seats, chair) is doer


def test_a_computer_whose_name_tells_nothing_is_as_its_face_is():
    seats = [YOU, Seat("A", "easy"), Seat("B", "easy")]
    assert portraits_at(seats)[1:] == ("abu-fadi", "rima")
    assert [doer_at(seats, chair) for chair in (1, 2)] == [Doer.HE, Doer.SHE]


def test_a_computers_default_name_follows_the_language_and_a_persons_stays(qapp):
    assert seat_name(Seat("سامي", "hard")) == "Sami"
    with dressed("ar"):
        assert [seat_name(Seat("Sami", player)) for player in ("hard", "human")] == ["سامي", "Sami"]


def test_an_arabic_menu_has_no_underline_and_still_opens_by_its_letter(launch):
    table = launch(language="ar")
    menu = table.window.menu_actions.menus[1]
    assert menu.title() == "الحركات"
    press = QKeyEvent(QEvent.Type.KeyPress, ord("ح"), Qt.KeyboardModifier.AltModifier)
    QApplication.sendEvent(table.window, press)
    assert menu.isVisible()
    menu.close()
