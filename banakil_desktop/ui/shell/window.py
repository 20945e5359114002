"""The main window. It makes the parts, hands each what it uses, and shows one page at a time."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QVBoxLayout, QWidget

from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.controller.services.saver import Saver
from banakil_desktop.controller.session import MatchInPlay, Session
from banakil_desktop.storage.saved_match import Origin
from banakil_desktop.ui.coach.studies import Studies
from banakil_desktop.ui.screens.library.save_warning import SaveWarning
from banakil_desktop.ui.shell.address import Address
from banakil_desktop.ui.shell.dialogs import Dialogs
from banakil_desktop.ui.shell.language_switch import LanguageSwitch
from banakil_desktop.ui.shell.match_files import MatchFiles
from banakil_desktop.ui.shell.native_input import NativeInput
from banakil_desktop.ui.shell.placement import Placement
from banakil_desktop.ui.shell.text_sizer import TextSizer
from banakil_desktop.ui.table.look import Look
from banakil_desktop.ui.widgets.actions import QUESTIONS, TURN_ACTIONS, Actions
from banakil_desktop.ui.widgets.controls import double_click_ms
from banakil_desktop.ui.widgets.sound import Sounds
from banakil_desktop.ui.widgets.suit_label import use_four_colours
from banakil_desktop.ui.words.text import isolate, translate

if TYPE_CHECKING:
    from banakil_desktop.ui.coach.table_coach import TableCoach
    from banakil_desktop.ui.play.page import PlayPage
    from banakil_desktop.ui.screens.library.quit_guard import QuitGuard
    from banakil_desktop.ui.screens.score.count_panel import CountPanel
    from banakil_desktop.ui.screens.welcome.page import WelcomePage
    from banakil_desktop.ui.shell.cafe_pages import CafePages

_SWITCHES = {"log": "show_log", "tracker": "show_tracker", "mute": "muted"}


class MainWindow(QMainWindow):
    """A page is made when it is first shown. Unless ``live``, the computer never moves."""

    def __init__(
        self, preferences: Preferences, saver: Saver, language: str | None = None, live: bool = True
    ) -> None:
        super().__init__()
        self.preferences, self.saver = preferences, saver
        self._language = LanguageSwitch(preferences, language, self)
        self.session = session = Session(preferences, saver, double_click_ms(), self)
        self._address = Address(preferences, session, self)
        self.sounds = Sounds()
        self.menu_actions = actions = Actions(self)
        NativeInput(self, actions.menus)
        self.studies = Studies(session, preferences, actions, saver.library.folder, self)
        self.table: PlayPage | None = None
        self.coach: TableCoach | None = None
        self.welcome: WelcomePage | None = None
        self._before_study: QWidget | None = None  # unless that was the table or the welcome
        self._files = MatchFiles(session, saver, preferences, actions, self)
        self._dialogs = Dialogs(session, saver, preferences, actions, self)
        self._start_after_paint, self._started = live, False
        self._pages = QStackedWidget()
        self.setCentralWidget(_column(SaveWarning(saver, self), self._pages))
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._placement = Placement(self, preferences.settings.window_geometry)
        self.text_sizer = TextSizer(self, preferences, actions)
        self._bind_actions()
        self._connect_parts()
        self._follow_settings()

    def _bind_actions(self) -> None:
        actions = self.menu_actions
        actions.bind("new", self.session.leave)
        # The lambdas keep the café from being made until it is asked for.
        actions.bind("season", lambda: self.cafe.show_season(None))
        actions.bind("daily", lambda: self.cafe.show_daily(None))
        actions.bind("resign", lambda: self.cafe.ask_to_resign(None))
        actions.bind("quit", self.close)
        actions.bind("pause", self._pace_computer)
        actions.bind("full_screen", self._placement.toggle_full_screen)
        actions.bind("language", self._language.toggle)
        for name, setting in _SWITCHES.items():
            actions[name].triggered.connect(
                lambda on, setting=setting: self.preferences.change(**{setting: on})
            )
        for name in (*TURN_ACTIONS, *QUESTIONS, "hint", "other_hints", "tracker", "show_again"):
            actions[name].setEnabled(False)  # until there is a table

    def _connect_parts(self) -> None:
        self.preferences.changed.connect(self._follow_settings)
        self.session.opened.connect(self._show_match)
        self.session.left.connect(self._show_welcome)
        self.session.renamed.connect(self._update_title)
        self.studies.opened.connect(self.show_page)
        self.studies.seat_reviewed.connect(self._address.follow_review)
        self.studies.back_requested.connect(self._leave_study)
        self._files.replay_requested.connect(self.studies.replay)
        self._dialogs.replay_requested.connect(self.studies.replay)

    # Pages

    @property
    def page(self) -> QWidget | None:
        return self._pages.currentWidget()

    @cached_property
    def cafe(self) -> "CafePages":
        from banakil_desktop.ui.shell.cafe_pages import CafePages  # not for the launch

        cafe = CafePages(self.session, self.saver, self.preferences, self)
        cafe.opened.connect(self.show_page)
        cafe.back_requested.connect(self._go_back)
        cafe.replay_requested.connect(self.studies.replay)
        return cafe

    def show_page(self, page: QWidget) -> None:
        """The computer waits while any page but the table is up."""
        self._address.set_at_table(page is self.table)
        if self._pages.indexOf(page) < 0:
            self._pages.addWidget(page)
        self._pages.setCurrentWidget(page)
        page.setFocus()
        if page is not self.studies.page:
            self.studies.close()
            self._before_study = None if page in (self.table, self.welcome) else page
        self._offer_resigning()
        self.studies.update_actions()
        for name in ("sheet", "save_copy", "pause"):
            self.menu_actions[name].setEnabled(page is self.table)
        if self.coach:
            self.coach.set_at_table(page is self.table)
        self._pace_computer()
        self._update_title()

    def focusNextPrevChild(self, onward: bool) -> bool:
        """A page's proxy is only the focus's way in. Tab would skip all that lies before it."""
        if not (page := self.page) or not (entry := page.focusProxy()):
            return super().focusNextPrevChild(onward)
        page.setFocusProxy(None)  # type: ignore[arg-type]
        moved = super().focusNextPrevChild(onward)
        page.setFocusProxy(entry)
        return moved

    def _show_match(self, current: MatchInPlay, dealt: bool) -> None:
        if not self.table:
            # Not for a launch to the welcome.
            from banakil_desktop.ui.coach.table_coach import TableCoach
            from banakil_desktop.ui.play.page import PlayPage

            self.table = PlayPage(
                current.viewer, self.preferences, self.menu_actions, self.sounds, self._make_count
            )
            self.table.refreshed.connect(self.studies.update_actions)
            self.table.refreshed.connect(self._offer_resigning)
            self.table.showing_again_changed.connect(self._pace_computer)
            self.coach = TableCoach(self.table, self.session, self.menu_actions)
        self.menu_actions["pause"].setChecked(False)
        self.table.show_match(current.viewer, dealt=dealt, with_log=not self.session.in_exercise)
        self.show_page(self.table)

    def _make_count(self) -> "CountPanel | None":
        from banakil_desktop.ui.screens.score.count_panel import CountPanel  # not for most launches

        game = self.session.game
        if not game or self.session.in_exercise:
            return None
        count = CountPanel(game.match)
        count.next_requested.connect(game.next_round)
        if game.saved.is_over and game.saved.occasion:
            self.cafe.offer_way_on(count, game.saved)
        else:
            count.again_requested.connect(self.session.play_again)
        count.show_luck(self.session.luck, game.match.rules.side_of(game.snapshot().bottom))
        count.sheet_requested.connect(self.menu_actions["sheet"].trigger)
        count.review_requested.connect(self.menu_actions["review"].trigger)
        return count

    def _show_welcome(self) -> None:
        self.welcome = self.welcome or self._make_welcome()
        self.welcome.set_resumable(self.session.resumable)
        self.show_page(self.welcome)

    def _make_welcome(self) -> "WelcomePage":
        from banakil_desktop.ui.screens.welcome.page import WelcomePage  # not for most launches

        room = self.text_sizer.room - QSize(0, self.menuBar().sizeHint().height())
        page = WelcomePage(self.preferences, self.saver, room)
        page.start_requested.connect(self.session.start_free_play)
        page.continue_requested.connect(self.session.resume)
        page.rules_requested.connect(self._dialogs.show_rules)
        page.library_requested.connect(self.menu_actions["library"].trigger)
        page.lessons_requested.connect(self.menu_actions["lessons"].trigger)
        page.statistics_requested.connect(self.menu_actions["statistics"].trigger)
        page.way_chosen.connect(lambda name: self.menu_actions[name].trigger())
        self.session.resumable_changed.connect(page.set_resumable)
        return page

    def _offer_resigning(self) -> None:
        game = self.session.game if self.page is self.table else None
        self.menu_actions["resign"].setEnabled(game is not None and game.saved.is_at_stake)

    def _leave_study(self) -> None:
        if self._before_study:
            self.show_page(self._before_study)
        else:
            self._go_back()

    def _go_back(self) -> None:
        if self.session.game and self.table:
            self.show_page(self.table)
        else:
            self._show_welcome()

    def _pace_computer(self) -> None:
        at_table = bool(self.table and self.page is self.table and not self.table.showing_again)
        self.session.pace_computer(
            Look.of(self.preferences.settings).pause_ms,
            watched=self._started and at_table,
            paused=self.menu_actions["pause"].isChecked(),
        )

    def _update_title(self) -> None:
        game = None if self.session.in_exercise else self.session.game
        title = game.saved.title if game else ""
        if game and not title and game.saved.origin is Origin.PRACTICE:
            title = translate("Library", "Practice")
        name = translate("Window", "Banakil")
        # Qt takes "[*]" in a title for its own mark, unless it is doubled.
        self.setWindowTitle(
            f"{isolate(title)} – {name}".replace("[*]", "[*][*]") if title else name
        )

    def _follow_settings(self) -> None:
        settings = self.preferences.settings
        use_four_colours(settings.four_colour)
        self.sounds.muted = settings.muted
        for name, setting in _SWITCHES.items():
            self.menu_actions[name].setChecked(getattr(settings, setting))
        self._pace_computer()

    # Events

    def come_forward(self, file: Path | None) -> None:
        """Answer a second launch."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        if file:
            self.session.open_file(file)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._start_after_paint:
            self._start_after_paint = False
            QTimer.singleShot(0, self, self._start)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.text_sizer.follow(event.size())

    def _start(self) -> None:
        self._started = True
        self._pace_computer()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        can_resume = self.page is self.welcome and self.session.resumable
        if event.key() == Qt.Key.Key_Escape and can_resume:
            self.session.resume()
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.LanguageChange:
            self.menu_actions.retranslate()
            self._update_title()
        elif event.type() == QEvent.Type.WindowStateChange:
            self.menu_actions["full_screen"].setChecked(self.isFullScreen())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.session.open_file(Path(url.toLocalFile()))
        # Never a move: the file's source would take that as leave to delete it.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    @cached_property
    def _quit_guard(self) -> "QuitGuard":
        from banakil_desktop.ui.screens.library.quit_guard import QuitGuard  # not for the launch

        return QuitGuard(self.saver, self)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.table:
            self.table.pointer.cancel()
        self.session.finish_commands()
        self.preferences.change(window_geometry=self._placement.to_stored())
        if not self._quit_guard.allows_close():
            event.ignore()
            return
        self.session.close()
        self.studies.close()
        self.sounds.close()
        self.saver.close()
        super().closeEvent(event)


def _column(*widgets: QWidget) -> QWidget:
    holder = QWidget()
    column = QVBoxLayout(holder)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(0)
    for widget in widgets:
        column.addWidget(widget)
    return holder
