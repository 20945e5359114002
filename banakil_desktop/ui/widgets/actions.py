"""Every command, declared once: its menu, its words and its keys."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from banakil_desktop.ui.words.text import translate


class Command(NamedTuple):
    name: str
    text: str
    keys: tuple[str, ...] = ()
    short: str = ""  # for a button
    checkable: bool = False


def menus() -> dict[str, list[Command | None]]:
    """The menus in the present language. None is a separator."""
    return {
        translate("Menu", "&Game"): [
            Command("new", translate("Menu", "New match…"), ("Ctrl+N",)),
            Command("library", translate("Menu", "My matches…"), ("Ctrl+L",)),
            Command("open", translate("Menu", "Open…"), ("Ctrl+O",)),
            Command("save_copy", translate("Menu", "Save a copy…"), ("Ctrl+S",)),
            None,
            Command("sheet", translate("Menu", "Score sheet"), ("F2",)),
            Command("statistics", translate("Menu", "Statistics")),
            Command("pause", translate("Menu", "Pause the computer"), ("P",), checkable=True),
            None,
            Command("settings", translate("Menu", "Settings…"), ("F7",)),
            Command("quit", translate("Menu", "Quit"), ("Ctrl+Q",)),
        ],
        translate("Menu", "&Play"): [
            Command("draw", translate("Menu", "Draw from the stock"), ("D",)),
            Command("take", translate("Menu", "Take the top card of the pile"), ("T",)),
            Command(
                "meld",
                translate("Menu", "Meld the selected cards"),
                ("M",),
                translate("Menu", "Meld"),
            ),
            Command("keep_joker", translate("Menu", "Add them, and leave the Joker in"), ("K",)),
            Command(
                "discard",
                translate("Menu", "Discard the selected card"),
                ("X",),
                translate("Menu", "Discard"),
            ),
            Command("move_wild", translate("Menu", "Move the wilds in a run"), ("W",)),
            None,
            Command("undo", translate("Menu", "Undo"), ("Ctrl+Z",)),
            Command("redo", translate("Menu", "Redo"), ("Ctrl+Y", "Ctrl+Shift+Z")),
            None,
            Command(
                "arrange",
                translate("Menu", "Arrange into melds"),
                ("A",),
                translate("Menu", "Arrange"),
            ),
            Command(
                "sort",
                translate("Menu", "Sort by suit, then by rank"),
                ("S",),
                translate("Menu", "Sort"),
            ),
            Command("sort_by_rank", translate("Menu", "Sort by rank"), ("R",)),
            Command("group", translate("Menu", "Group the selected cards"), ("G",)),
        ],
        translate("Menu", "&Coach"): [
            Command("hint", translate("Menu", "Hint"), ("H",)),
            Command("tracker", translate("Menu", "Unseen cards"), ("U",), checkable=True),
            None,
            Command("replay", translate("Menu", "Replay finished rounds"), ("F3",)),
            Command("review", translate("Menu", "Review my play"), ("F4",)),
            Command("lessons", translate("Menu", "Lessons…")),
        ],
        translate("Menu", "&View"): [
            Command(
                "log", translate("Menu", "Log of the round"), ("L",), translate("Menu", "Log"), True
            ),
            Command("mute", translate("Menu", "Mute"), ("Ctrl+M",), checkable=True),
            Command("full_screen", translate("Menu", "Full screen"), ("F11",), checkable=True),
            None,
            # Each language offers the other in the other's own words.
            Command("language", translate("Menu", "العربية"), ("F8",)),
        ],
        translate("Menu", "&Help"): [
            Command("rules", translate("Menu", "How to play"), ("F1",)),
            Command("shortcuts", translate("Menu", "Keyboard shortcuts"), ("Ctrl+K",)),
            Command("about", translate("Menu", "About Banakil")),
        ],
    }


class Actions(QObject):
    about_to_run = Signal()  # any gesture under way should be cancelled

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._actions: dict[str, QAction] = {}
        self.menus: list[QMenu] = []
        roles = {
            "settings": QAction.MenuRole.PreferencesRole,
            "quit": QAction.MenuRole.QuitRole,
            "about": QAction.MenuRole.AboutRole,
        }
        for commands in menus().values():
            menu = window.menuBar().addMenu("")
            # Or the click that dismisses the menu would go on to play a card.
            menu.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
            self.menus.append(menu)
            for command in commands:
                if command is None:
                    menu.addSeparator()
                    continue
                action = self._actions[command.name] = QAction(self, checkable=command.checkable)
                action.setShortcuts([QKeySequence(key) for key in command.keys])
                action.setAutoRepeat(False)
                action.setMenuRole(roles.get(command.name, QAction.MenuRole.NoRole))
                action.triggered.connect(self.about_to_run)
                menu.addAction(action)
        self.retranslate()

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def bind(self, name: str, handler: Callable[[], object]) -> None:
        # The lambda keeps Qt's `checked` argument from the handler.
        self._actions[name].triggered.connect(lambda: handler())  # noqa: PLW0108

    def retranslate(self) -> None:
        for menu, (title, commands) in zip(self.menus, menus().items(), strict=True):
            menu.setTitle(title)
            for command in filter(None, commands):
                action = self._actions[command.name]
                action.setText(command.text)
                action.setIconText(command.short or command.text)
                key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
                action.setToolTip(f"{command.text} ({key})" if key else command.text)
