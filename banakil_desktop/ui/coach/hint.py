"""The Hint command: once to show a move and its reason, and once more to play it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QDeadlineTimer, QObject

from banakil_desktop.controller.coach.cue import Cue, cue_for
from banakil_desktop.controller.coach.hints import Hints
from banakil_desktop.controller.play.game import Game
from banakil_desktop.storage.saved_match import Origin
from banakil_desktop.ui.coach.advice_words import advice_text
from banakil_desktop.ui.coach.marks import Marks
from banakil_desktop.ui.table.decor import Tone
from banakil_desktop.ui.widgets.controls import double_click_ms
from banakil_desktop.ui.widgets.messages import ask
from banakil_desktop.ui.words.text import translate

if TYPE_CHECKING:
    from banakil_desktop.ui.shell.window import MainWindow


class HintCommand(QObject):
    def __init__(self, window: "MainWindow", marks: Marks) -> None:
        super().__init__(window)
        self.hints: Hints | None = None
        self._window, self._table, self._marks = window, window.table, marks
        self._double_click = QDeadlineTimer(0)
        window.page_changed.connect(self._show)
        window.table.refreshed.connect(self._show)
        window.table.player.selection_changed.connect(self._show)

    def run(self, game: Game) -> None:
        """Play the move that is pointed at, by a hint or by a lesson, or else ask for one."""
        if not self._double_click.hasExpired():
            return
        self._double_click.setRemainingTime(double_click_ms())
        if self._marks.cue:
            _play(game, self._marks.cue)
            return
        saved = game.saved
        if saved.origin is Origin.PLAYED and not (saved.assisted or saved.hints_used or self.hints):
            question = translate(
                "Advice", "A hint marks this match as assisted, and the statistics show it apart."
            )
            ask(self._window, question, translate("Advice", "Show the hint"), self._consult)
        else:
            self._consult()

    def _consult(self) -> None:
        game = self._window.game
        if not game:
            return
        if not self.hints:
            self.hints = Hints(game)
            self.hints.changed.connect(self._show)
            self.hints.failed.connect(self._apologise)
        game.when_saved(self._ask)

    def _ask(self) -> None:
        if self.hints:
            self.hints.ask()

    def close(self) -> None:
        if self.hints:
            self.hints.close()
            self.hints = None
            self._marks.point_at(None)

    def _show(self) -> None:
        if self.hints and self.hints.game is not self._window.game:
            self.close()
        if not self.hints:
            return
        game, step = self.hints.game, self.hints.step
        cue = cue_for(game.state, step[0]) if step else None
        self._marks.point_at(cue)
        # Once other cards are selected, the table's own prompt says what they can do.
        if step and cue and set(self._table.player.selected) <= set(cue.cards):
            self._table.say(advice_text(game.match, *step))
        elif self.hints.thinking:
            self._table.say(translate("Advice", "The Expert is thinking…"), Tone.QUIET)

    def _apologise(self) -> None:
        text = translate("Advice", "No hint could be worked out. Please ask again.")
        self._table.say(text, Tone.WARNING)


def _play(game: Game, cue: Cue) -> None:
    pointed_in = game.match.round

    def once_saved() -> None:
        if game.match.round is pointed_in:
            game.play(cue.move, picks=cue.cards)

    game.when_saved(once_saved)
