"""Brings matches to the table from the library and from files, and saves copies."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from banakil_desktop.storage.files import SUFFIX, write_match
from banakil_desktop.storage.library import Loaded
from banakil_desktop.storage.recovery import FILE_PROBLEMS
from banakil_desktop.storage.saved_match import SavedMatch
from banakil_desktop.storage.summary import Summary
from banakil_desktop.ui.screens.library.chooser import ask_where_to_save, ask_which_to_open
from banakil_desktop.ui.widgets.messages import open_dialog, tell
from banakil_desktop.ui.words.file_messages import file_problem, match_recovery_text, open_problem
from banakil_desktop.ui.words.text import isolate, translate

if TYPE_CHECKING:
    from banakil_desktop.ui.shell.window import MainWindow


class MatchFiles(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._unfinished = self._deleted = ""  # ids
        window.commands.bind("open", self._choose_file)
        window.commands.bind("save_copy", self._choose_copy)
        window.commands.bind("library", self._show_library)

    @property
    def resumable(self) -> bool:
        """Whether the match last played can go on."""
        return self._last_match == self._unfinished and self._unfinished not in ("", self._deleted)

    @property
    def _last_match(self) -> str:
        return self._window.preferences.settings.last_match

    def note_closed(self, saved: SavedMatch) -> None:
        if saved.id == self._last_match:
            self._unfinished = saved.id if saved.match.winner is None else ""

    def resume(self) -> None:
        """The match last played if it is unfinished, else the welcome."""
        loaded = self._load(self._last_match) if self._last_match else None
        if loaded and (loaded.recovery or loaded.saved.match.winner is None):
            self._play(loaded)
        else:
            self._unfinished = ""
            self._window.show_welcome()

    def open_file(self, path: Path) -> None:
        """A file that cannot be opened gets a message, and changes nothing."""
        self._finish_commands()
        try:
            self._play(self._window.saver.import_file(path))
        except FILE_PROBLEMS as problem:
            tell(self._window, open_problem(path.name, problem))

    def _finish_commands(self) -> None:
        self._window.table.pointer.cancel()
        if self._window.game:
            self._window.game.finish_commands()

    def _load(self, match_id: str) -> Loaded | None:
        self._finish_commands()
        try:
            return self._window.saver.load(match_id)
        except FileNotFoundError:
            return None
        except FILE_PROBLEMS as problem:
            tell(self._window, open_problem(match_id + SUFFIX, problem))
            return None

    def _play(self, loaded: Loaded) -> None:
        self._window.play(loaded.saved)
        if loaded.recovery:
            tell(self._window, match_recovery_text(loaded.recovery))

    def _choose_file(self) -> None:
        ask_which_to_open(self._window, self.open_file)

    def _choose_copy(self) -> None:
        if game := self._window.game:
            ask_where_to_save(
                self._window, Summary.of(game.saved), lambda to: self._copy(game.saved, to)
            )

    def _copy(self, saved: SavedMatch, path: Path) -> None:
        def report(problem: Exception) -> None:
            words = translate("Window", "Could not save {name}. {cause}")
            tell(self._window, words.format(name=isolate(path.name), cause=file_problem(problem)))

        self._window.saver.run(partial(write_match, path, saved), lambda _: None, report)

    def _show_library(self) -> None:
        from banakil_desktop.ui.screens.library.dialog import LibraryDialog

        window = self._window
        in_play = window.game.saved.id if window.game else ""
        dialog = LibraryDialog(window.saver, window.preferences.settings, in_play, window)
        dialog.continue_requested.connect(self._continue)
        dialog.replay_requested.connect(self._replay)
        dialog.open_requested.connect(self._choose_file)
        dialog.renamed.connect(self._follow_rename)
        dialog.deleted.connect(self._follow_deletion)
        dialog.restored.connect(self._follow_restoration)
        open_dialog(dialog)

    def _continue(self, match_id: str) -> None:
        if loaded := self._load(match_id):
            self._play(loaded)

    def _replay(self, match_id: str) -> None:
        if loaded := self._load(match_id):
            self._window.replay_requested.emit(loaded.saved, -1)

    def _follow_rename(self, match_id: str, title: str) -> None:
        game = self._window.game
        if game and game.saved.id == match_id:
            game.amend(title=title)
            self._window.update_title()

    def _follow_deletion(self, match_id: str) -> None:
        window = self._window
        if match_id == self._last_match:
            if not window.game or window.game.saved.id == match_id:
                window.show_welcome()
            self._deleted = match_id
            self._offer_to_continue()

    def _follow_restoration(self, match_id: str) -> None:
        if match_id == self._deleted:
            self._deleted = ""
            self._offer_to_continue()

    def _offer_to_continue(self) -> None:
        if self._window.welcome:
            self._window.welcome.set_resumable(self.resumable)
