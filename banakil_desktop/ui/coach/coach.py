"""Joins the coach to the window. Each part is imported on first use, to keep the launch short."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from banakil_desktop.controller.coach.practice import finished_rounds
from banakil_desktop.controller.play.game import Game
from banakil_desktop.engine import Match
from banakil_desktop.storage.saved_match import SavedMatch
from banakil_desktop.ui.widgets.messages import tell
from banakil_desktop.ui.words.text import translate

if TYPE_CHECKING:
    from banakil_desktop.ui.coach.hint import HintCommand
    from banakil_desktop.ui.coach.marks import Marks
    from banakil_desktop.ui.coach.study_page import StudyPage
    from banakil_desktop.ui.coach.tracker_panel import TrackerPanel
    from banakil_desktop.ui.coach.tutor import Tutor
    from banakil_desktop.ui.shell.window import MainWindow


class Coach(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self.tutor: Tutor | None = None
        self.hint: HintCommand | None = None
        self.tracker: TrackerPanel | None = None
        self.study: StudyPage | None = None
        self._window = window
        window.commands.bind("lessons", self._show_lessons)
        window.commands.bind("hint", self._hint)
        window.commands.bind("replay", self._replay_subject)
        window.commands.bind("review", self._review_subject)
        window.replay_requested.connect(self._replay_saved)
        window.page_changed.connect(self._follow_page)
        window.table.refreshed.connect(self._follow_table)
        window.preferences.changed.connect(self._follow_table)
        self._follow_table()

    def close(self) -> None:
        self._drop_study()
        self._drop_hint()

    def _drop_hint(self) -> None:
        if self.hint:
            self.hint.close()

    @cached_property
    def marks(self) -> "Marks":
        from banakil_desktop.ui.coach.marks import Marks

        marks = Marks(self._window.table.scene)
        marks.changed.connect(self._name_hint)
        self._window.table.refreshed.connect(self._name_hint)
        return marks

    def _name_hint(self) -> None:
        """While a move is pointed at, the Hint command plays it."""
        action = self._window.commands["hint"]
        if self.marks.cue:
            action.setText(translate("Advice", "Play the move shown"))
            action.setIconText(translate("Advice", "Play it"))
        else:
            action.setText(translate("Menu", "Hint"))
            action.setIconText(action.text())

    def _hint(self) -> None:
        from banakil_desktop.ui.coach.hint import HintCommand

        self.hint = self.hint or HintCommand(self._window, self.marks)
        if self._window.game:
            self.hint.run(self._window.game)

    @property
    def _teaching(self) -> bool:
        return bool(self.tutor and self.tutor.teaching)

    @property
    def _subject(self) -> Match | None:
        """The match on show, if it has a finished round to go back over."""
        game = None if self._teaching else self._window.game
        match = self.study.match if self.study else game.match if game else None
        return match if match and finished_rounds(match) else None

    def _review_subject(self) -> None:
        from banakil_desktop.ui.coach.review import WHOLE_MATCH, ReviewPage

        if match := self._subject:
            window = self._window
            scope = finished_rounds(match)[-1] if match.winner is None else WHOLE_MATCH
            scope = self.study.round_shown if self.study else scope
            home = window.saver.library.folder
            self._show_study(ReviewPage(window.preferences, match, scope, home))

    def _replay_subject(self) -> None:
        if match := self._subject:
            self._replay(match, self.study.round_shown if self.study else -1)

    def _replay_saved(self, saved: SavedMatch, round_index: int) -> None:
        self._replay(saved.match, round_index)

    def _replay(self, match: Match, round_index: int) -> None:
        """The last finished round, unless ``round_index`` is another."""
        from banakil_desktop.ui.coach.replay import ReplayPage

        if rounds := finished_rounds(match):
            shown = round_index if round_index in rounds else rounds[-1]
            self._show_study(ReplayPage(self._window.preferences, match, shown))
        else:
            tell(self._window, translate("Replay", "No round of this match has finished yet."))

    def _show_lessons(self) -> None:
        from banakil_desktop.ui.coach.tutor import Tutor

        if not self.tutor:
            self.tutor = Tutor(self._window, self.marks)
            self.tutor.progressed.connect(self._follow_table)
            self.tutor.starting.connect(self._drop_hint)
        self.tutor.show_list()

    def _show_study(self, page: "StudyPage") -> None:
        page.back_requested.connect(self._go_back)
        page.practice_requested.connect(self._window.play_new)
        self._window.show_page(page)
        self.study = page
        self._follow_table()

    def _go_back(self) -> None:
        if self._window.game:
            self._window.show_page(self._window.table)
        else:
            self._window.show_welcome()

    def _drop_study(self) -> None:
        if self.study:
            self.study.stop()
            self.study.deleteLater()
            self.study = None

    def _follow_page(self) -> None:
        if self.study is not self._window.page:
            self._drop_study()
        self._follow_table()

    def _follow_table(self) -> None:
        window = self._window
        game = window.game if window.page is window.table else None
        in_match = game is not None and not self._teaching
        can_hint = in_match or bool(self.tutor and self.tutor.route)
        window.commands["hint"].setEnabled(bool(game and game.my_turn and can_hint))
        for name in ("replay", "review"):
            window.commands[name].setEnabled(self._subject is not None)
        window.commands["tracker"].setEnabled(in_match)
        self._follow_tracker(
            game if in_match and window.preferences.settings.show_tracker else None
        )

    def _follow_tracker(self, game: Game | None) -> None:
        if game and not self.tracker:
            from banakil_desktop.ui.coach.tracker_panel import TrackerPanel

            self.tracker = TrackerPanel()
        if self.tracker and bool(game) == self.tracker.isHidden():
            self._window.table.show_beside(self.tracker, bool(game))
        if self.tracker and game:
            self.tracker.show_game(game)
