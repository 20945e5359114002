"""A daily deal's result, beside the Expert's."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout

from banakil_desktop.ui.art.portraits import Mood
from banakil_desktop.ui.widgets.controls import Button, Label
from banakil_desktop.ui.widgets.faces import Face
from banakil_desktop.ui.words.cafe import lead_of, score_text
from banakil_desktop.ui.words.text import points, translate

Rounds = Sequence[Sequence[float]]


def totals_of(rounds: Rounds) -> list[float]:
    return [sum(each[side] for each in rounds) for side in (0, 1)]


class ResultCard(QFrame):
    """One player's lead over the day's opponent, in all and round by round."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.face = Face(64)
        self.name, self.lead = Label(bold=True), Label()
        self.lead.setObjectName("lead")
        self.score, self.rounds = Label(wrap=True), Label(role="muted")
        self.replay_button = Button()
        column = QVBoxLayout(self)
        column.setSpacing(1)
        column.addStretch()
        column.addWidget(self.face, 0, Qt.AlignmentFlag.AlignHCenter)
        for label in (self.name, self.lead, self.score, self.rounds):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(label)
        column.addStretch()
        column.addWidget(self.replay_button)

    def show_player(self, name: str, portrait: str, mood: Mood, replay: str) -> None:
        self.face.show_portrait(portrait, mood)
        self.name.say(name)
        self.replay_button.setText(replay)

    def show_rounds(self, rounds: Rounds, instead: str = "") -> None:
        """``instead`` stands in place of a result that there is not."""
        totals = totals_of(rounds)
        lead = "–" if instead else points(lead_of(totals), signed=True)
        self.lead.say(lead)
        self.score.say(instead or score_text(totals))
        leads = [points(lead_of(each), signed=True) for each in rounds]
        self.rounds.say(translate("Text", ", ").join(leads))
        self.rounds.setToolTip(translate("Daily", "The lead in each round"))
        self.replay_button.setEnabled(bool(rounds))
        self.replay_button.setAccessibleDescription(f"{lead}. {self.score.text()}")
