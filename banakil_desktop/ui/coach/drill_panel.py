"""A puzzle's or a mistake's task, verdict and buttons, beside the table."""

from functools import partial

from banakil_desktop.controller.coach.attempts import Attempt, Verdict
from banakil_desktop.controller.coach.drill_book import Drill
from banakil_desktop.ui.coach.exercise_panel import ExercisePanel, ExerciseView
from banakil_desktop.ui.widgets.controls import OnceButton
from banakil_desktop.ui.words import drills as words
from banakil_desktop.ui.words.text import translate


class DrillPanel(ExercisePanel):
    def __init__(self, drill: Drill) -> None:
        super().__init__(
            words.place_text(drill),
            words.title_text(drill),
            to_list=translate("Drills", "Puzzles and mistakes"),
            to_leave=translate("Drills", "Leave the puzzles"),
        )
        self.answer_button = OnceButton(translate("Drills", "Show the answer"))
        self.retry_button = OnceButton(translate("Drills", "Try again"))
        self.skip_button = OnceButton(translate("Drills", "Skip"))
        self.next_button = OnceButton(translate("Drills", "Next"), "primary")
        self.add_row(self.answer_button)
        self.add_row(self.retry_button, self.skip_button, self.next_button, stretched=3)

    def show_attempt(self, attempt: Attempt) -> None:
        self.text.set_sentence("\n\n".join(words.paragraphs(attempt)))
        self.status.say(words.status_text(attempt))
        is_right = attempt.verdict in (Verdict.PASSED, Verdict.FOLLOWED)
        self.next_button.setVisible(is_right)
        self.skip_button.setVisible(not is_right)
        self.answer_button.setEnabled(attempt.marked is None)


class DrillView(ExerciseView[DrillPanel]):
    _verdict = Verdict.OPEN

    def refresh(self) -> None:
        attempt = self._session.attempt
        self._drop_stale_panel(attempt)
        if not attempt:
            return
        panel = self.panel or self._add_panel(attempt.drill)
        panel.show_attempt(attempt)
        self._tell(panel)
        before, self._verdict = self._verdict, attempt.verdict
        if before is not self._verdict and self._verdict not in (Verdict.OPEN, Verdict.GRADING):
            way_on = panel.retry_button if panel.next_button.isHidden() else panel.next_button
            way_on.setFocus()

    def _add_panel(self, drill: Drill) -> DrillPanel:
        panel = DrillPanel(drill)
        panel.retry_button.clicked.connect(partial(self._session.start_drill, drill))
        panel.answer_button.clicked.connect(self._session.show_answer)
        for button in (panel.skip_button, panel.next_button):
            button.clicked.connect(self._go_on)
        return self._show_panel(panel)

    def _go_on(self) -> None:
        if not self._session.next_drill():
            self._show_list.trigger()
