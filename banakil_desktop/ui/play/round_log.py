"""Who took and laid what in this round."""

from itertools import groupby

from PySide6.QtWidgets import QFrame, QSizePolicy, QVBoxLayout, QWidget

from banakil_desktop.controller.play.snapshot import Snapshot
from banakil_desktop.ui.widgets.controls import Label
from banakil_desktop.ui.widgets.reading_area import ReadingArea
from banakil_desktop.ui.widgets.suit_label import SuitLabel, spoken
from banakil_desktop.ui.words.characters import seat_name
from banakil_desktop.ui.words.grammar import doer_at
from banakil_desktop.ui.words.moves import logged_move
from banakil_desktop.ui.words.text import isolate, translate


class _Turn(SuitLabel):
    """Its first line is the player's name. A text box would show a reader no suits."""

    def set_sentence(self, text: str) -> None:
        self.sentence = text
        name, _, deeds = text.partition("\n")
        self.set_body(f"<b>{self.rich(name)}</b><br>{self.rich(deeds)}")
        self.setAccessibleName(spoken(f"{name}: {deeds}").replace("\n", translate("Text", ", ")))


class RoundLog(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self._title, self._empty = Label("", "heading"), Label("", "muted", wrap=True)
        self._turns: list[_Turn] = []
        page = QWidget()
        self._lines = QVBoxLayout(page)
        self._lines.setContentsMargins(2, 2, 2, 2)
        self._lines.setSpacing(7)
        self._lines.addWidget(self._empty)
        self._lines.addStretch(1)
        self.text = ReadingArea(page)
        # The text is laid out a while after it is set, and again at each change of size.
        self.text.verticalScrollBar().rangeChanged.connect(self._show_newest)
        column = QVBoxLayout(self)
        column.addWidget(self._title)
        column.addWidget(self.text)

    def show_round(self, table: Snapshot) -> None:
        turns = []
        moves = zip(table.history, table.touched, strict=True)
        for seat, turn in groupby(moves, key=lambda move: move[0].seat):
            deeds = [logged_move(*move, doer_at(table, seat)) for move in turn]
            turns.append("\n".join([isolate(seat_name(table.seats[seat].seat)), *deeds]))
        self._title.setText(translate("Log", "This round"))
        self.text.setAccessibleName(self._title.text())
        self._empty.say(translate("Log", "No moves yet."))
        self._empty.setVisible(not turns)
        self._show_turns(turns)
        self._show_newest()

    def _show_turns(self, turns: list[str]) -> None:
        while len(self._turns) > len(turns):
            gone = self._turns.pop()
            gone.hide()
            gone.deleteLater()
        while len(self._turns) < len(turns):
            self._turns.append(_Turn())
            self._lines.insertWidget(self._lines.count() - 1, self._turns[-1])
            self._turns[-1].show()
        for label, turn in zip(self._turns, turns, strict=True):
            label.set_sentence(turn)

    def _show_newest(self) -> None:
        bar = self.text.verticalScrollBar()
        bar.setValue(bar.maximum())
