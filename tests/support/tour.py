"""A tour of every page and dialog."""

from PySide6.QtWidgets import QDialog

from support.matches import play, position
from support.screens import click

DIALOGS = ("sheet", "library", "statistics", "settings", "shortcuts", "about", "lessons", "puzzles")


def walk(table):
    """Shows each screen in turn, and yields it."""
    window, actions = table.window, table.window.menu_actions
    yield window
    for name in ("log", "tracker"):
        actions[name].trigger()
        yield window
    for name in DIALOGS:
        actions[name].trigger()
        dialog = table.dialog(QDialog)
        if name == "statistics":
            table.wait(dialog.tabs.isVisible)
            for tab in range(1, dialog.tabs.count()):
                yield dialog
                dialog.tabs.setCurrentIndex(tab)
        yield dialog
        dialog.reject()

    actions["rules"].trigger()
    manual = table.dialog(QDialog)
    for chapter in range(manual.contents.count()):
        manual.contents.setCurrentRow(chapter)
        yield manual
    manual.reject()

    actions["replay"].trigger()
    yield window
    start = position("5H 6H 9S TS JS JK", "9D 4C", stock="KD", phase="draw")
    window.session.start(play(start, "draw", "discard JK"))
    yield window
    actions["review"].trigger()
    table.wait(lambda: not window.page.review.busy)
    yield window

    actions["lessons"].trigger()
    table.dialog(QDialog).accept()
    yield window

    actions["puzzles"].trigger()
    drills = table.dialog(QDialog)
    table.wait(drills.mistakes.isVisible)
    yield drills
    click(drills.start_button)
    yield window

    actions["new"].trigger()
    assert window.welcome.news.isVisible()
    yield window
    click(window.welcome.news.close_button)
    window.preferences.change(lessons_offered=False)
    yield window
    for card in window.welcome.form.seat_cards[:2]:
        click(card.face)
        yield table.dialog(QDialog)
        table.dialog(QDialog).reject()
    actions["daily"].trigger()
    table.wait(lambda: not window.cafe.host.busy)
    yield window
    actions["season"].trigger()
    table.wait(lambda: not window.cafe.host.busy)
    click(window.page.ladders.buttons["partners"])
    yield window
    click(window.page.back_button)
    click(window.welcome.form.house_button)
    yield table.dialog(QDialog)
