"""Every page and dialog fits, or scrolls, on the smallest screens in use."""

import ast
from itertools import product
from pathlib import Path

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QDialog

import banakil_desktop.ui
from banakil_desktop.engine.rules import Rules
from support.matches import play, position, sample
from support.screens import click, cut_off, squeezed

TASK_BAR, TITLE_BAR = QSize(0, 40), QSize(0, 32)
LOW, NARROW = QSize(911, 512), QSize(800, 600)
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


def dialog_classes():
    for path in Path(banakil_desktop.ui.__file__).parent.rglob("*.py"):
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.ClassDef) and "QDialog" in map(ast.unparse, node.bases):
                yield node.name


# At the usual size of text, each language and each screen once, to keep it quick.
@pytest.mark.parametrize(
    ("size", "language", "text_size"),
    [(LOW, "en", 100), (NARROW, "ar", 100), *product((LOW, NARROW), ("en", "ar"), [200])],
)
def test_every_screen_fits_or_scrolls(launch, monkeypatch, size, language, text_size):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: size - TASK_BAR)
    room = size - TASK_BAR - TITLE_BAR
    table = launch(
        size=room.toTuple(),
        language=language,
        text_size=text_size,
        last_rules=Rules.simple(),
        old_traditional=True,
    )
    table.window.session.start(sample("traditional/finished-partners"))
    table.settle()
    faults, seen = [], set()
    for step, screen in enumerate(walk(table)):
        parts = cut_off(screen) + squeezed(screen)
        if parts or screen.size().boundedTo(room) != screen.size():
            faults.append(f"{step}: {screen}, {screen.size()}: {parts}")
        seen.add(type(screen).__name__)
    assert not faults
    assert seen >= set(dialog_classes())
