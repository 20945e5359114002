"""A finished review: the graph, the costliest turns, and what happened in the chosen turn."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from banakil_desktop.ai.analysis.reasons import Turn
from banakil_desktop.controller.coach.reviewed_turn import costliest
from banakil_desktop.engine import Match, Move
from banakil_desktop.ui.coach.loss_graph import LossGraph, loss_text
from banakil_desktop.ui.coach.parts import Prose
from banakil_desktop.ui.widgets.controls import Button, Label, scrolled_text
from banakil_desktop.ui.words.moves import Mood, move_text
from banakil_desktop.ui.words.text import left_to_right, listed, number, translate


class Findings(QWidget):
    """``turns`` is not empty."""

    chosen = Signal(int)  # a place in the turns

    def __init__(self, match: Match, turns: Sequence[Turn]) -> None:
        super().__init__()
        self._match, self._turns = match, turns
        self.summary = Label(self._summary(), wrap=True)
        self.graph = LossGraph(turns)
        self.graph.chosen.connect(self.chosen)
        self.worst = {place: self._button(place) for place in costliest(turns)}
        self.title = Label("", wrap=True, bold=True)
        self.played, self.better = Prose(), Prose()
        details = QWidget()
        lines = QVBoxLayout(details)
        lines.setContentsMargins(0, 2, 0, 0)
        for line in (self.title, self.played, self.better):
            lines.addWidget(line)
        lines.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(5)
        column.addWidget(self.summary)
        column.addWidget(self.graph, 1)
        if self.worst:
            column.addWidget(Label(translate("Review", "Costliest turns"), "muted"))
            row = QHBoxLayout()
            for button in self.worst.values():
                row.addWidget(button)
            column.addLayout(row)
        column.addWidget(scrolled_text(details), 3)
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
        played = translate("Review", "Played: {moves}.")
        better = translate("Review", "The Expert: {moves}.")
        self.played.set_sentence(played.format(moves=self._told(turn, turn.played)))
        self.better.set_sentence(better.format(moves=self._told(turn, turn.best)))
        self.better.setVisible(bool(turn.loss))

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

    def _told(self, turn: Turn, moves: Sequence[Move]) -> str:
        state = self._match.rounds[turn.round].rewound(turn.start)
        for move in moves:
            state = state.play(move)
        return listed([move_text(event, Mood.DONE) for event in state.history[turn.start :]])
