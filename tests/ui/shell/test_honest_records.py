"""What the window does to keep the records true."""

from PySide6.QtWidgets import QDialog

from banakil_desktop.storage.marks import KnownDeal, Marks, SeasonTable
from support.saves import played
from support.screens import click, plain, type_over, words_on


def test_a_typed_deal_number_marks_that_match_and_no_other(launch):
    window = launch().window
    type_over(window.welcome.form.deal_number, "42")
    click(window.welcome.play_button)
    assert window.session.game.saved.marks.known_deal is KnownDeal.TYPED
    window.session.play_again()
    assert window.session.game.saved.marks == Marks()


def test_a_resigned_match_opens_as_its_score_sheet_and_never_at_the_table(launch):
    table = launch()
    session = table.window.session
    session.start(played(1, seed=77), Marks(SeasonTable("two", 0)))
    session.resign(session.game.saved.id)
    assert not session.game and not session.resumable
    table.window.menu_actions["library"].trigger()
    library = table.dialog(QDialog)
    table.wait(lambda: library.chosen is not None)
    assert library.continue_button.text() == "Show result"
    click(library.continue_button)
    sheet = table.dialog(QDialog)
    assert "This match was resigned." in words_on(sheet) and sheet.deal_number.text() == "77"
    session.resume()
    assert not session.game


def test_deleting_a_seasons_match_says_that_it_is_lost(launch):
    table = launch()
    table.window.session.start(played(1), Marks(SeasonTable("two", 0)))
    table.window.menu_actions["library"].trigger()
    library = table.dialog(QDialog)
    table.wait(lambda: library.chosen is not None)
    click(library.delete_button)
    table.wait(library.undo_button.isVisible)
    assert plain(library.notice.text()).startswith("Deleted, so it counts as resigned")
