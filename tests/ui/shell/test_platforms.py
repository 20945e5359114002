"""What differs between window managers and systems."""

import sys

import pytest
from PySide6.QtCore import Qt

from banakil_desktop.ui.widgets.actions import menus
from support.matches import sample
from support.processes import start_python


@pytest.mark.parametrize("maximised", [True, False])
def test_full_screen_ends_as_it_began_even_after_a_restart(launch, maximised):
    window = launch(sample("opening")).window
    if maximised:
        window.showMaximized()
    window.menu_actions["full_screen"].trigger()
    window.setWindowState(Qt.WindowState.WindowFullScreen)  # as Openbox reports it
    window.close()
    window = launch(size=None).window
    assert window.isFullScreen()
    window.setWindowState(Qt.WindowState.WindowFullScreen)
    window.menu_actions["full_screen"].trigger()
    assert (window.isFullScreen(), window.isMaximized()) == (False, maximised)


def test_the_macs_own_keys_are_left_to_it(qapp, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    items = {item.name: item for items in menus().values() for item in items if item}
    keys = [key for item in items.values() for key in item.keys]
    assert not {"Ctrl+M", "Ctrl+H", "F11"} & set(keys)
    assert items["mute"].keys and items["full_screen"].keys and len(set(keys)) == len(keys)


def test_on_a_mac_qt_knows_the_command_line_and_a_file_arrives_as_an_event():
    source = """
import sys
from PySide6.QtGui import QFileOpenEvent
from banakil_desktop.ui.shell.application import Application
sys.platform, sys.orig_argv = "darwin", ["banakil", "--lang", "ar", "first.banakil"]
app = Application()
app.file_opened.connect(print)
app.sendEvent(app, QFileOpenEvent("second.banakil"))
print(*app.arguments()[1:])
"""
    lines = start_python(source).communicate()[0].splitlines()
    assert lines == ["second.banakil", "--lang ar first.banakil"]
