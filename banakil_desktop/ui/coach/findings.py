"""A finished review: the graph, the costliest turns, and what happened in the chosen turn."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from banakil_desktop.ai.analysis.reasons import Turn
from banakil_desktop.controller.coach.reviewed_turn import costliest
from banakil_desktop.engine import Match
from banakil_desktop.ui.coach.fault_list import FaultList
from banakil_desktop.ui.coach.loss_graph import LossGraph
from banakil_desktop.ui.widgets.controls import Button, Label
from banakil_desktop.ui.widgets.fitting import Row
from banakil_desktop.ui.widgets.reading_area import ReadingArea
from banakil_desktop.ui.words.text import left_to_right, loss_text, number, translate


class Findings(QWidget):
    """``turns`` is not empty."""

    chosen = Signal(int)  # a place in the turns
    fault_chosen = Signal(int)  # a place in the faults of the turn on show

    def __init__(self, match: Match, turns: Sequence[Turn]) -> None:
        super().__init__()
        self._match, self._turns = match, turns
        self._ways_out = [place for place, turn in enumerate(turns) if turn.missed_way_out]
        self.summary = Label(self._summary(), wrap=True)
        self.graph = LossGraph(turns)
        self.graph.chosen.connect(self.chosen)
        self.worst = {place: self._button(place) for place in costliest(turns)}
        self.way_out_button = self._way_out_button()
        self.title = Label("", wrap=True, bold=True)
        self.faults: FaultList | None = None
        self._details = ReadingArea(QWidget())
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(5)
        column.addWidget(self.summary)
        column.addWidget(self.graph, 3)
        if self.worst:
            row = Row()
            row.addWidget(Label(translate("Review", "Costliest"), "muted"))
            for button in self.worst.values():
                row.addWidget(button, 1)
            column.addLayout(row)
        column.addWidget(self.way_out_button)
        self.way_out_button.setVisible(bool(self._ways_out))
        column.addWidget(self.title)
        column.addWidget(self._details, 6)
        self.setFocusProxy(self.graph)

    def show_turn(self, place: int) -> None:
        turn = self._turns[place]
        self.graph.set_current(place)
        for each, button in self.worst.items():
            button.setChecked(each == place)
        if turn.loss:
            title = translate("Review", "{turn}: about {loss} points lost")
        else:
            title = translate("Review", "{turn}: nothing lost")
        self.title.say(title.format(turn=self._name(place), loss=loss_text(turn.loss)))
        self.graph.setAccessibleDescription(self.title.text())
        self._details.setAccessibleName(self.title.text())
        self.faults = FaultList(self._match, turn)
        self.faults.chosen.connect(self.fault_chosen)
        self._details.setWidget(self.faults)
        self.faults.setAutoFillBackground(False)
        for first, second in pairwise([self._details, *self.faults.buttons]):
            self.setTabOrder(first, second)

    def show_fault(self, place: int) -> None:
        assert self.faults
        self.faults.set_current(place)
        button = self.faults.buttons[place]
        # Once the list is laid out; with room under the button for its lines.
        QTimer.singleShot(0, button, lambda: self._details.ensureWidgetVisible(button, 0, 80))

    def _way_out_button(self) -> Button:
        """It steps through them, so that one that cost little is still found."""
        text = translate("Review", "Ways out not taken: {count}")
        button = Button(text.format(count=number(len(self._ways_out))), "segment")
        button.setToolTip(
            translate("Review", "Each has a diamond in the graph. Show the next one.")
        )
        button.clicked.connect(self._show_next_way_out)
        return button

    def _show_next_way_out(self) -> None:
        later = (place for place in self._ways_out if place > self.graph.current)
        self.chosen.emit(next(later, self._ways_out[0]))

    def _summary(self) -> str:
        losses = [turn.loss for turn in self._turns if turn.loss]
        if not losses:
            return translate("Review", "Well played: no turn was clearly worse than the Expert’s.")
        text = translate("Review", "Sound turns: {sound} of {count}. Points lost: about {loss}.")
        count = len(self._turns)
        return text.format(
            sound=number(count - len(losses)), count=number(count), loss=loss_text(sum(losses))
        )

    def _name(self, place: int) -> str:
        index = self._turns[place].round
        nth = sum(turn.round == index for turn in self._turns[: place + 1])
        name = translate("Review", "Round {round}, turn {turn}")
        return name.format(round=number(index + 1), turn=number(nth))

    def _button(self, place: int) -> Button:
        button = Button(left_to_right("−" + loss_text(self._turns[place].loss)), "segment")
        button.setCheckable(True)
        button.setToolTip(self._name(place))
        button.setAccessibleDescription(self._name(place))
        button.clicked.connect(lambda: self.chosen.emit(place))
        return button
