"""What happened in one reviewed turn: each part that lost, or else the moves as played."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from banakil_desktop.ai.analysis.reasons import Turn
from banakil_desktop.controller.coach.reviewed_turn import Fork
from banakil_desktop.engine import Match
from banakil_desktop.engine.moves import Discard, Lay
from banakil_desktop.ui.coach.parts import Prose
from banakil_desktop.ui.widgets.controls import Button
from banakil_desktop.ui.widgets.suit_label import spoken
from banakil_desktop.ui.words.faults import (
    better_text,
    moves_text,
    part_name,
    played_text,
    way_out_text,
)
from banakil_desktop.ui.words.text import left_to_right, loss_text, translate


class FaultList(QWidget):
    chosen = Signal(int)  # a place in the turn's faults

    def __init__(self, match: Match, turn: Turn) -> None:
        super().__init__()
        self.buttons: list[Button] = []
        self.lines: list[Prose] = []
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(3)
        for fault in turn.faults:
            self._add_fault(Fork.of(match, turn, fault))
        if not turn.faults:
            self._add_line(moves_text(match.rounds[turn.round].rewound(turn.start), turn.played))
        self._column.addStretch()

    def set_current(self, place: int) -> None:
        for each, button in enumerate(self.buttons):
            button.setChecked(each == place)

    def _add_fault(self, fork: Fork) -> None:
        fault, place = fork.fault, len(self.buttons)
        name = part_name(fault.part)
        if fault.loss:
            name = translate("Review", "{part}: {loss}").format(
                part=name, loss=left_to_right("−" + loss_text(fault.loss))
            )
        button = Button(name, "segment")
        button.setCheckable(True)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so the graph keeps its keys after a click
        button.setToolTip(translate("Review", "Show this on the table"))
        button.setAccessibleDescription(spoken(better_text(fork)))
        button.clicked.connect(lambda: self.chosen.emit(place))
        self.buttons.append(button)
        self._column.addSpacing(5 if place else 0)
        self._column.addWidget(button, alignment=Qt.AlignmentFlag.AlignLeading)
        self._add_line(played_text(fork))
        self._add_line(better_text(fork))
        # New melds alone are named already.
        if fault.is_way_out and not all(isinstance(move, Lay | Discard) for move in fault.better):
            self._add_line(way_out_text(fork))

    def _add_line(self, sentence: str) -> None:
        line = Prose()
        self.lines.append(line)
        self._column.addWidget(line)
        line.set_sentence(sentence)
