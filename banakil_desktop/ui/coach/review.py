"""Shows a review's graded turns on the table."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QVBoxLayout, QWidget

from banakil_desktop.ai.analysis.reasons import Why
from banakil_desktop.controller.coach.luck import LuckMeter
from banakil_desktop.controller.coach.review import WHOLE_MATCH, Review
from banakil_desktop.controller.coach.reviewed_turn import Fork, main_fault
from banakil_desktop.controller.play.marked_move import mark
from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.engine import Match
from banakil_desktop.engine.seats import people_at
from banakil_desktop.ui.coach.findings import Findings
from banakil_desktop.ui.coach.marks import MoveMarks
from banakil_desktop.ui.coach.parts import SidePanel, chooser
from banakil_desktop.ui.coach.study_page import StudyPage
from banakil_desktop.ui.screens.score.luck_slip import LuckSlip
from banakil_desktop.ui.widgets.controls import Button, Label
from banakil_desktop.ui.words.characters import seat_name
from banakil_desktop.ui.words.faults import better_text
from banakil_desktop.ui.words.text import isolate, translate

_PLAYED_COLOUR = "#ff9a52"
_STEPS = 1000


class ReviewPage(StudyPage):
    """``scope`` is a finished round, or ``WHOLE_MATCH``. Reviews are remembered under ``home``."""

    seat_chosen = Signal(object, int)  # the seats, and whose turns

    def __init__(
        self, preferences: Preferences, match: Match, scope: int, home: Path, luck: LuckMeter
    ) -> None:
        super().__init__(preferences, match)
        self._luck = luck
        self.review = Review(match, scope, self.seat, home, self)
        self.findings: Findings | None = None
        self.played = MoveMarks(self.scene, _PLAYED_COLOUR)
        self.better = MoveMarks(self.scene)
        self.review.changed.connect(self.rebuild)
        self.review.progressed.connect(self._show_progress)
        self.rebuild()

    def stop(self) -> None:
        self.review.close()

    def rebuild(self) -> None:
        panel = SidePanel()
        panel.add_row(Label(translate("Review", "Review"), "heading"))
        self._add_choices(panel)
        panel.column.addWidget(self._luck_slip())
        self.findings = Findings(self.match, self.review.turns) if self.review.turns else None
        panel.column.addWidget(self.findings or self._waiting_room(), 1)
        self.adopt_panel(panel)
        if self.findings:
            self.findings.chosen.connect(self._show_turn)
            self.findings.fault_chosen.connect(self._show_fault)
            self._show_turn(self.review.place)
        else:
            self.played.point_at(None)
            self.better.point_at(None)
            self.show_moment(self.match.at(self.review.rounds[0], 0), all_open=False, glide=False)
            self.say("")
        self.back_button.setVisible(not self.review.busy)
        self.practice_button.setVisible(bool(self.findings))
        self.setFocusProxy(
            self.findings or (self.cancel_button if self.review.busy else self.back_button)
        )
        self.setFocus()

    def _add_choices(self, panel: SidePanel) -> None:
        match = self.match
        scopes = {WHOLE_MATCH: translate("Review", "Whole match")} | self.round_names()
        people = people_at(match.seats) or range(match.rules.players)
        seats = {seat: isolate(seat_name(match.seats[seat])) for seat in people}
        self.scope_box = chooser(translate("Review", "Rounds to review"), scopes, self.review.scope)
        self.seat_box = chooser(translate("Review", "Whose turns"), seats, self.seat)
        panel.add_row(self.scope_box, self.seat_box, stretched=2)
        self.seat_box.setVisible(len(seats) > 1)
        for box in (self.scope_box, self.seat_box):
            box.activated.connect(self._choose)

    def _luck_slip(self) -> LuckSlip:
        whole = self.review.scope == WHOLE_MATCH
        name = translate("Luck", "Match") if whole else translate("Luck", "Round")
        rows = {name: [self.match.rounds[index] for index in self.review.rounds]}
        return LuckSlip(self._luck, self.match, self.match.rules.side_of(self.seat), rows)

    def _waiting_room(self) -> QWidget:
        """In place of findings: the progress, or why there are none."""
        busy, failed = self.review.busy, self.review.failed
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
        self.retry_button.clicked.connect(self.review.begin)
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
        self.seat = self.seat_box.currentData()
        self.seat_chosen.emit(self.match.seats, self.seat)
        self.review.choose(self.scope_box.currentData(), self.seat)

    def _show_progress(self, share: float) -> None:
        self.bar.setValue(round(share * _STEPS))

    def _show_turn(self, place: int) -> None:
        assert self.review.turns and self.findings
        self.review.place, turn = place, self.review.turns[place]
        self.findings.show_turn(place)
        if turn.faults:
            self._show_fault(main_fault(turn))
            return
        last = turn.start + len(turn.played) - 1
        self.show_moment(self.match.at(turn.round, last), all_open=False, glide=False)
        self.played.point_at(mark(self.state, turn.played[-1]), label=translate("Review", "Played"))
        self.better.point_at(None)
        self.say(translate("Review", "The Expert finds nothing clearly better in this turn."))

    def _show_fault(self, place: int) -> None:
        assert self.review.turns and self.findings
        turn = self.review.turns[self.review.place]
        fork = Fork.of(self.match, turn, turn.faults[place])
        self.findings.show_fault(place)
        self.show_moment(fork.moment, all_open=False, glide=False)
        played, better = fork.marks(self.state)
        is_better = fork.fault.reason.code is not Why.WAY_OUT_LOSES_MATCH
        name = translate("Review", "Better") if is_better else translate("Review", "A way out")
        self.played.point_at(*played, label=translate("Review", "Played"))
        self.better.point_at(*better, label=name)
        self.say(better_text(fork))
