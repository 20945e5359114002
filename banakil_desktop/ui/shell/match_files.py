"""The Open, Save a copy and My matches actions, and what is said when a file will not do."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.controller.services.saver import Saver
from banakil_desktop.controller.session import Session
from banakil_desktop.storage.files import write_match
from banakil_desktop.storage.recovery import Recovery
from banakil_desktop.storage.saved_match import SavedMatch
from banakil_desktop.storage.summary import Summary
from banakil_desktop.ui.widgets.actions import Actions
from banakil_desktop.ui.widgets.messages import open_dialog, tell
from banakil_desktop.ui.words.file_messages import file_problem, match_recovery_text, open_problem
from banakil_desktop.ui.words.text import isolate, translate


class MatchFiles(QObject):
    replay_requested = Signal(object)  # a Match

    def __init__(
        self,
        session: Session,
        saver: Saver,
        preferences: Preferences,
        actions: Actions,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._session, self._saver, self._preferences = session, saver, preferences
        self._parent = parent
        actions.bind("open", self._choose_file)
        actions.bind("save_copy", self._choose_copy)
        actions.bind("library", self._show_library)
        session.open_failed.connect(self._tell_failure)
        session.recovered.connect(self._tell_recovery)

    def _tell_failure(self, name: str, problem: Exception) -> None:
        tell(self._parent, open_problem(name, problem))

    def _tell_recovery(self, recovery: Recovery) -> None:
        tell(self._parent, match_recovery_text(recovery))

    def _choose_file(self) -> None:
        from banakil_desktop.ui.screens.library.chooser import ask_which_to_open

        ask_which_to_open(self._parent, self._session.open_file)

    def _choose_copy(self) -> None:
        """The copy is of the match that was asked about, whichever is at the table by then."""
        from banakil_desktop.ui.screens.library.chooser import ask_where_to_save

        if game := self._session.game:
            summary = Summary.of(game.saved)
            ask_where_to_save(self._parent, summary, lambda to: self._copy(game.saved, to))

    def _copy(self, saved: SavedMatch, path: Path) -> None:
        def report(problem: Exception) -> None:
            words = translate("Window", "Could not save {name}. {cause}")
            tell(self._parent, words.format(name=isolate(path.name), cause=file_problem(problem)))

        self._saver.run(partial(write_match, path, saved), lambda _: None, report)

    def _show_library(self) -> None:
        from banakil_desktop.ui.screens.library.dialog import LibraryDialog

        session = self._session
        in_play = session.game.saved.id if session.game else ""
        dialog = LibraryDialog(self._saver, self._preferences.settings, in_play, self._parent)
        dialog.continue_requested.connect(session.open_stored)
        dialog.replay_requested.connect(self._replay)
        dialog.open_requested.connect(self._choose_file)
        dialog.renamed.connect(session.follow_rename)
        dialog.deleted.connect(session.follow_deletion)
        dialog.restored.connect(session.follow_restoration)
        session.opened.connect(dialog.close)  # or it would name the wrong match as on the table
        open_dialog(dialog)

    def _replay(self, match_id: str) -> None:
        if loaded := self._session.load(match_id):
            self.replay_requested.emit(loaded.saved.match)
