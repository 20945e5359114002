"""Grades a player's turns in a process of its own, and shows them on the table."""

import logging
from pathlib import Path

from PySide6.QtWidgets import QProgressBar, QVBoxLayout, QWidget

from banakil_desktop.ai.analysis.reasons import Turn
from banakil_desktop.controller.coach.analysis import review_rounds
from banakil_desktop.controller.coach.cue import cue_for
from banakil_desktop.controller.coach.practice import finished_rounds
from banakil_desktop.controller.coach.reviewed_turn import costliest, fork_of
from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.controller.services.worker import Failure, Worker
from banakil_desktop.engine import Match
from banakil_desktop.engine.seats import people_at
from banakil_desktop.ui.coach.advice_words import advice_text, holding_back_text
from banakil_desktop.ui.coach.findings import Findings
from banakil_desktop.ui.coach.marks import Marks
from banakil_desktop.ui.coach.parts import SidePanel, chooser
from banakil_desktop.ui.coach.study_page import StudyPage
from banakil_desktop.ui.widgets.controls import Button, Label
from banakil_desktop.ui.words.text import isolate, translate

WHOLE_MATCH = -1

_PLAYED_COLOUR = "#ff9a52"
_PATIENCE_SECONDS = 120  # for each turn
_STEPS = 1000

log = logging.getLogger(__name__)


class ReviewPage(StudyPage):
    """``scope`` is a finished round, or ``WHOLE_MATCH``. Reviews are remembered under ``home``."""

    def __init__(self, preferences: Preferences, match: Match, scope: int, home: Path) -> None:
        super().__init__(preferences, match)
        self.scope = scope
        self.turns: list[Turn] | None = None
        self.findings: Findings | None = None
        self.worker = Worker(self)
        self.played = Marks(self.scene, _PLAYED_COLOUR)
        self.better = Marks(self.scene)
        self._home, self._place = home, 0
        self._begin()

    def stop(self) -> None:
        self.worker.close()

    def rebuild(self) -> None:
        panel = SidePanel()
        panel.add_row(Label(translate("Review", "Review"), "heading"))
        self._add_choices(panel)
        self.findings = Findings(self.match, self.turns) if self.turns else None
        panel.column.addWidget(self.findings or self._waiting_room(), 1)
        self.adopt_panel(panel)
        if self.findings:
            self.findings.chosen.connect(self._show_turn)
            self._show_turn(self._place)
        else:
            self.played.point_at(None)
            self.better.point_at(None)
            self.show_moment(self.match.at(self._rounds[0], 0), all_open=False, glide=False)
            self.say("")
        self.back_button.setVisible(not self.worker.busy)
        self.practice_button.setVisible(bool(self.findings))
        self.setFocusProxy(
            self.findings or (self.cancel_button if self.worker.busy else self.back_button)
        )
        self.setFocus()

    @property
    def _rounds(self) -> list[int]:
        return list(finished_rounds(self.match)) if self.scope == WHOLE_MATCH else [self.scope]

    def _add_choices(self, panel: SidePanel) -> None:
        match = self.match
        scopes = {WHOLE_MATCH: translate("Review", "Whole match")} | self.round_names()
        people = people_at(match.seats) or range(match.rules.players)
        seats = {seat: isolate(match.seats[seat].name) for seat in people}
        self.scope_box = chooser(translate("Review", "Rounds to review"), scopes, self.scope)
        self.seat_box = chooser(translate("Review", "Whose turns"), seats, self.seat)
        panel.add_row(self.scope_box, self.seat_box, stretched=2)
        self.seat_box.setVisible(len(seats) > 1)
        for box in (self.scope_box, self.seat_box):
            box.activated.connect(self._choose)

    def _waiting_room(self) -> QWidget:
        """In place of findings: the progress, or why there are none."""
        busy, failed = self.worker.busy, not self.worker.busy and self.turns is None
        if busy:
            text = translate("Review", "Comparing each turn with the Expert’s…")
        elif failed:
            text = translate("Review", "The review could not be finished. The match is unharmed.")
        else:
            text = translate("Review", "This player had no turn to review.")
        self.notice = Label(text, wrap=True)
        self.bar = QProgressBar(maximum=_STEPS, value=0, textVisible=False)
        self.bar.setFixedHeight(10)
        self.bar.setAccessibleName(text)
        self.cancel_button = Button(translate("Review", "Cancel"))
        self.cancel_button.clicked.connect(self.back_requested)
        self.retry_button = Button(translate("Review", "Try again"), "primary")
        self.retry_button.clicked.connect(self._begin)
        room = QWidget()
        column = QVBoxLayout(room)
        column.setContentsMargins(0, 12, 0, 0)
        column.setSpacing(12)
        for widget, wanted in (
            (self.notice, True),
            (self.bar, busy),
            (self.cancel_button, busy),
            (self.retry_button, failed),
        ):
            column.addWidget(widget)
            widget.setVisible(wanted)
        column.addStretch()
        return room

    def _choose(self) -> None:
        choice = self.scope_box.currentData(), self.seat_box.currentData()
        if choice != (self.scope, self.seat):
            self.scope, self.seat = choice
            self._begin()

    def _begin(self) -> None:
        self.turns = None
        self.worker.run(
            review_rounds,
            self.match,
            self._rounds,
            self.seat,
            self._home,
            on_answer=self._finish,
            on_failure=self._fail,
            on_progress=lambda share: self.bar.setValue(round(share * _STEPS)),
            timeout=_PATIENCE_SECONDS,
        )
        self.rebuild()

    def _finish(self, turns: list[Turn]) -> None:
        self.turns, self._place = turns, next(iter(costliest(turns)), 0)
        self.rebuild()

    def _fail(self, failure: Failure) -> None:
        log.warning("No review: %s", failure)
        self.rebuild()

    def _show_turn(self, place: int) -> None:
        assert self.turns and self.findings
        self._place, turn = place, self.turns[place]
        moment, played, better = fork_of(self.match, turn)
        held_back = played if better in turn.played and played not in turn.best else None
        self.findings.show_turn(place)
        self.show_moment(moment, all_open=False, glide=False)
        for marks, move, label in (
            (self.played, played, translate("Review", "Played")),
            (self.better, None if held_back else better, translate("Review", "Better")),
        ):
            marks.point_at(cue_for(self.state, move) if move else None, label)
        if held_back:
            self.say(holding_back_text(moment, held_back, turn.reason))
        elif better:
            self.say(advice_text(moment, better, turn.reason))
        else:
            self.say(translate("Review", "The Expert finds nothing clearly better in this turn."))
