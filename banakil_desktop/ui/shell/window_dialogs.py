"""Opens the window's dialogs. Each is imported on first use, to keep the launch short."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from banakil_desktop.engine.rules import Rules
from banakil_desktop.ui.widgets.messages import open_dialog

if TYPE_CHECKING:
    from banakil_desktop.ui.shell.window import MainWindow


class WindowDialogs(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        window.commands.bind("sheet", self._show_sheet)
        window.commands.bind("statistics", self._show_statistics)
        window.commands.bind("settings", self._show_settings)
        window.commands.bind("rules", self.show_rules)
        window.commands.bind("shortcuts", self._show_shortcuts)
        window.commands.bind("about", self._show_about)

    def show_rules(self, rules: Rules | None = None) -> None:
        """By default, those of the match in play."""
        from banakil_desktop.ui.screens.manual.dialog import RulesDialog

        game, settings = self._window.game, self._window.preferences.settings
        usual = game.match.rules if game else settings.last_rules or Rules.traditional(4, True)
        open_dialog(RulesDialog(rules or usual, self._window, settings=settings))

    def _show_sheet(self) -> None:
        from banakil_desktop.ui.screens.score.sheet import ScoreSheet

        window = self._window
        if game := window.game:
            sheet = ScoreSheet(game.match, window)
            sheet.replay_requested.connect(
                lambda index: window.replay_requested.emit(game.saved, index)
            )
            open_dialog(sheet)

    def _show_statistics(self) -> None:
        from banakil_desktop.ui.screens.statistics.dialog import StatisticsDialog

        open_dialog(StatisticsDialog(self._window.saver, self._window))

    def _show_settings(self) -> None:
        from banakil_desktop.ui.screens.settings.preferences import PreferencesDialog

        open_dialog(PreferencesDialog(self._window.preferences, self._window))

    def _show_shortcuts(self) -> None:
        from banakil_desktop.ui.screens.shortcuts import ShortcutsDialog

        open_dialog(ShortcutsDialog(self._window))

    def _show_about(self) -> None:
        from banakil_desktop.ui.screens.about import AboutDialog

        open_dialog(AboutDialog(self._window))
