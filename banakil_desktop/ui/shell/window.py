"""The main window: its pages, its menus, and the match in play."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QVBoxLayout, QWidget

from banakil_desktop.controller.play.computer_turns import ComputerTurns
from banakil_desktop.controller.play.game import Game
from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.controller.services.saver import Saver
from banakil_desktop.controller.services.thinker import Thinker
from banakil_desktop.engine import Match
from banakil_desktop.storage.saved_match import Origin, SavedMatch
from banakil_desktop.ui.coach.coach import Coach
from banakil_desktop.ui.play.page import PlayPage
from banakil_desktop.ui.screens.library.quit_guard import QuitGuard
from banakil_desktop.ui.screens.library.save_warning import SaveWarning
from banakil_desktop.ui.shell.match_files import MatchFiles
from banakil_desktop.ui.shell.native_input import NativeInput
from banakil_desktop.ui.shell.window_dialogs import WindowDialogs
from banakil_desktop.ui.table.look import Look
from banakil_desktop.ui.widgets.actions import Actions
from banakil_desktop.ui.widgets.sound import Sounds
from banakil_desktop.ui.widgets.suit_label import use_four_colours
from banakil_desktop.ui.words.language import apply_language, is_arabic
from banakil_desktop.ui.words.text import isolate, translate

if TYPE_CHECKING:
    from banakil_desktop.ui.screens.welcome.page import WelcomePage

SMALLEST = QSize(1024, 540)
_USUAL = QSize(1366, 768)
_MOST_OF_SCREEN = 0.9  # the rest is for the window's frame
_FRAME = QSize(8, 40)
_SWITCHES = {"log": "show_log", "tracker": "show_tracker", "mute": "muted"}


class MainWindow(QMainWindow):
    """``language`` overrides the setting until the player chooses one."""

    replay_requested = Signal(object, int)  # a SavedMatch, and the index of a round or -1
    page_changed = Signal()

    def __init__(
        self, preferences: Preferences, saver: Saver, language: str | None = None, live: bool = True
    ) -> None:
        super().__init__()
        settings = preferences.settings
        self.preferences, self.saver = preferences, saver
        self._wording = settings.language, settings.digits
        self._language = language or settings.language
        apply_language(self._language, settings.digits)
        preferences.changed.connect(self._follow_settings)  # before any page redraws
        self.game: Game | None = None
        self.thinker = Thinker(self)
        self.sounds = Sounds()
        self.commands = Actions(self)
        NativeInput(self, self.commands.menus)
        self.table = PlayPage(preferences, self.commands, self.sounds)
        self.files = MatchFiles(self)
        self.dialogs = WindowDialogs(self)
        self.welcome: WelcomePage | None = None
        self._turns: ComputerTurns | None = None
        self._start_after_paint, self._started = live, False
        self._quit_guard = QuitGuard(saver, self)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.table)
        self.setCentralWidget(self._column(SaveWarning(saver, self), self._pages))
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setMinimumSize(SMALLEST.boundedTo(self.screen().availableSize() - _FRAME))
        if not self.restoreGeometry(QByteArray.fromBase64(settings.window_geometry.encode())):
            self._take_usual_size()
        self._bind_commands()
        self._follow_settings()
        self.coach = Coach(self)

    @staticmethod
    def _column(*widgets: QWidget) -> QWidget:
        holder = QWidget()
        column = QVBoxLayout(holder)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for widget in widgets:
            column.addWidget(widget)
        return holder

    def _take_usual_size(self) -> None:
        size = _USUAL.boundedTo(self.screen().availableSize() * _MOST_OF_SCREEN)
        self.resize(size)
        if size != _USUAL:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _bind_commands(self) -> None:
        commands = self.commands
        commands.bind("new", self.show_welcome)
        commands.bind("quit", self.close)
        commands.bind("pause", self._pace_computer)
        commands.bind("full_screen", self._toggle_full_screen)
        commands.bind("language", self._switch_language)
        for name, setting in _SWITCHES.items():
            commands[name].triggered.connect(
                lambda on, setting=setting: self.preferences.change(**{setting: on})
            )
        self.table.again_requested.connect(self._play_again)
        self.table.sheet_requested.connect(commands["sheet"].trigger)
        self.table.review_requested.connect(commands["review"].trigger)

    # Pages and matches

    @property
    def page(self) -> QWidget | None:
        return self._pages.currentWidget()

    def show_page(self, page: QWidget) -> None:
        """The computer waits while any page but the table is up."""
        if self._pages.indexOf(page) < 0:
            self._pages.addWidget(page)
        self._pages.setCurrentWidget(page)
        page.setFocus()
        for name in ("sheet", "save_copy", "pause"):
            self.commands[name].setEnabled(page is self.table)
        self._pace_computer()
        self.update_title()
        self.page_changed.emit()

    def show_welcome(self) -> None:
        self.close_game()
        self.welcome = self.welcome or self._make_welcome()
        self.welcome.set_resumable(self.files.resumable)
        self.show_page(self.welcome)

    def _make_welcome(self) -> "WelcomePage":
        from banakil_desktop.ui.screens.welcome.page import (
            WelcomePage,  # most launches never need it
        )

        page = WelcomePage(self.preferences)
        page.start_requested.connect(self.start_match)
        page.continue_requested.connect(self.files.resume)
        page.rules_requested.connect(self.dialogs.show_rules)
        page.library_requested.connect(self.commands["library"].trigger)
        page.lessons_requested.connect(self.commands["lessons"].trigger)
        page.statistics_requested.connect(self.commands["statistics"].trigger)
        return page

    def start_match(self, match: Match) -> None:
        self.play_new(SavedMatch.new(match), deal=True)

    def play_new(self, saved: SavedMatch, *, deal: bool = False) -> None:
        self.saver.save(saved)
        self.play(saved, deal=deal)

    def play(self, saved: SavedMatch, *, deal: bool = False) -> None:
        """Bring a match of the library to the table."""
        self.close_game()
        self.preferences.change(last_match=saved.id, lessons_offered=True)
        self.set_game(Game(saved, self.saver, self), deal=deal)

    def set_game(self, game: Game, *, deal: bool = False, lesson: bool = False) -> None:
        self.close_game()
        self.game = game
        self._turns = ComputerTurns(game, self.thinker)
        self.commands["pause"].setChecked(False)
        self.table.set_game(game, deal=deal, lesson=lesson)
        self.show_page(self.table)

    def close_game(self) -> None:
        if self.game and self._turns:
            self._turns.set_paused(True)
            self.game.close()
            self.files.note_closed(self.game.saved)
            self.game.setParent(None)  # it goes with its last reference
        self.game = self._turns = None

    def _play_again(self) -> None:
        if self.game:
            self.start_match(Match.new(self.game.match.rules, self.game.match.seats))

    def _pace_computer(self) -> None:
        self.table.set_paused(self.commands["pause"].isChecked())
        if self._turns:
            self._turns.pause_ms = Look.of(self.preferences.settings).pause_ms
            playing = self._started and self.page is self.table
            self._turns.set_paused(not playing or self.commands["pause"].isChecked())

    def update_title(self) -> None:
        saved = self.game.saved if self.game and not self.table.in_lesson else None
        title = saved.title if saved else ""
        if saved and not title and saved.origin is Origin.PRACTICE:
            title = translate("Library", "Practice")
        name = translate("Window", "Banakil")
        # Qt takes "[*]" in a title for its own mark, unless it is doubled.
        self.setWindowTitle(
            f"{isolate(title)} – {name}".replace("[*]", "[*][*]") if title else name
        )

    # Settings

    def _follow_settings(self) -> None:
        settings = self.preferences.settings
        if (settings.language, settings.digits) != self._wording:
            if settings.language != self._wording[0]:
                self._language = settings.language
            self._wording = settings.language, settings.digits
            apply_language(self._language, settings.digits)
        use_four_colours(settings.four_colour)
        self.sounds.muted = settings.muted
        for name, setting in _SWITCHES.items():
            self.commands[name].setChecked(getattr(settings, setting))
        self._pace_computer()

    def _switch_language(self) -> None:
        self._language = "en" if is_arabic() else "ar"
        self._wording = ("", "")
        self.preferences.change(language=self._language)
        self._follow_settings()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    # Events

    def come_forward(self, file: Path | None) -> None:
        """Answer a second launch."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        if file:
            self.files.open_file(file)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._start_after_paint:
            self._start_after_paint = False
            QTimer.singleShot(0, self, self._start)

    def _start(self) -> None:
        self._started = True
        self._pace_computer()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.page is self.welcome and self.files.resumable:
            self.files.resume()
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.LanguageChange:
            self.commands.retranslate()
            self.update_title()
        elif event.type() == QEvent.Type.WindowStateChange:
            self.commands["full_screen"].setChecked(self.isFullScreen())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.files.open_file(Path(url.toLocalFile()))
        # Never a move: the file's source would take that as leave to delete it.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.table.pointer.cancel()
        if self.game:
            self.game.finish_commands()
        self.preferences.change(
            window_geometry=bytes(self.saveGeometry().toBase64().data()).decode()
        )
        if not self._quit_guard.allows_close():
            event.ignore()
            return
        self.close_game()
        self.coach.close()
        self.thinker.close()
        self.sounds.close()
        self.saver.close()
        super().closeEvent(event)
