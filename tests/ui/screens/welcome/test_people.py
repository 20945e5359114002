from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog

from banakil_desktop.characters import REGULARS, gender_of
from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.engine.seats import Seat
from banakil_desktop.storage.library import Library
from banakil_desktop.storage.settings import Settings
from banakil_desktop.ui.screens.welcome.setup import Setup
from banakil_desktop.ui.words.characters import regular_name, seat_name
from support.cafe import won_at
from support.screens import click, pick, plain, press, type_over, words_on


def choose(table, index):
    click(table.window.welcome.form.seat_cards[index].face)
    return table.dialog(QDialog)


def test_a_regular_is_chosen_by_her_record_and_plays_in_her_own_way(launch, monkeypatch):
    table = launch()
    Library(table.home).save(won_at("two", 5))
    dialog = choose(table, 1)
    table.wait(lambda: "Against: won 1, lost 0" in words_on(dialog.tiles["rima"]))
    assert "You have not met yet." in words_on(dialog.tiles["jamil"])
    click(dialog.tiles["rima"])
    table.activate()
    form = table.window.welcome.form
    click(form.players.buttons[2])
    asked = []
    thinker = table.window.session.thinker
    monkeypatch.setattr(thinker, "warm_up", lambda *_: None)
    monkeypatch.setattr(thinker, "plan", lambda level, *_, style: asked.append((level, style)))
    type_over(form.deal_number, "1")  # She starts.
    click(table.window.welcome.play_button)
    assert table.match.seats[1] == Seat("Rima", "hard", "bold", "rima")
    table.wait(lambda: asked)
    assert asked[0] == ("hard", "bold")


def test_a_regular_never_sits_twice():
    setup = Setup.remembered(Settings(last_seats=(Seat("", "human"), REGULARS["dalia"].seat(""))))
    assert [seat.character for seat in setup.chairs] == [None, "dalia", "widad", "abu-fadi"]
    moved = setup.with_regular(3, REGULARS["dalia"])
    assert [seat.character for seat in moved.chairs] == [None, "abu-fadi", "widad", "dalia"]


def test_a_level_set_directly_has_no_character_or_style(launch):
    table = launch(last_seats=(Seat("", "human"), REGULARS["rima"].seat("")))
    pick(table.window.welcome.form.seat_cards[1].player, "Expert")
    assert table.window.welcome.form.setup.deal(1).seats[1] == Seat("Sami", "expert")


def test_a_person_keeps_their_portrait_and_form_of_address(launch):
    table = launch()
    dialog = choose(table, 0)
    click(dialog.portraits.buttons["hijab"])
    assert dialog.gender.buttons["female"].isChecked()
    dialog.reject()
    assert not table.window.preferences.settings.last_seats

    dialog = choose(table, 0)
    dialog.activateWindow()
    table.wait(dialog.isActiveWindow)
    click(dialog.gender.buttons["female"])
    click(dialog.portraits.buttons["beard"])
    press(Qt.Key.Key_Return)
    table.window.saver.flush()
    seat = Setup.remembered(Preferences(table.home).settings).deal(1).seats[0]
    assert (seat.character, gender_of(seat)) == ("beard", "female")


def test_the_choice_of_portrait_starts_at_the_one_that_the_name_brought(launch):
    table = launch()
    type_over(table.window.welcome.form.seat_cards[0].name, "Layla")
    assert choose(table, 0).portraits.buttons["long-hair"].isChecked()


def test_default_names_follow_the_language_in_mid_match_and_typed_ones_stay(launch):
    table = launch()
    table.window.session.pace_computer = lambda *_, **__: None
    type_over(table.window.welcome.form.seat_cards[3].name, "Sami")
    click(table.window.welcome.play_button)
    table.window.menu_actions["language"].trigger()
    table.window.menu_actions["sheet"].trigger()
    shown = words_on(table.dialog(QDialog))
    assert "أنت ووداد" in shown and "يزن وSami" in shown
    table.window.menu_actions["language"].trigger()
    assert plain(seat_name(Seat("أنت", "human"))) == "You"
    assert all(regular_name(each.id) == each.name for each in REGULARS.values())
