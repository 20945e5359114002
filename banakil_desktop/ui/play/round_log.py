"""Who took and laid what in this round."""

from itertools import groupby

from PySide6.QtWidgets import QFrame, QSizePolicy, QTextBrowser, QVBoxLayout

from banakil_desktop.controller.play.snapshot import Snapshot
from banakil_desktop.ui.widgets.controls import Label
from banakil_desktop.ui.widgets.suit_label import suit_html
from banakil_desktop.ui.words.characters import seat_name
from banakil_desktop.ui.words.grammar import doer_at
from banakil_desktop.ui.words.moves import logged_move
from banakil_desktop.ui.words.text import isolate, translate


class RoundLog(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self._title = Label("", "heading")
        self.text = QTextBrowser()
        self.text.setStyleSheet("QTextBrowser { background: transparent; border: none; }")
        # The text is laid out a while after it is set, and again at each change of size.
        self.text.verticalScrollBar().rangeChanged.connect(self._show_newest)
        column = QVBoxLayout(self)
        column.addWidget(self._title)
        column.addWidget(self.text)

    def show_round(self, table: Snapshot) -> None:
        def rich(text: str) -> str:
            return suit_html(
                text, self.font(), self.palette().text().color(), self.devicePixelRatioF()
            )

        direction = "rtl" if self.isRightToLeft() else "ltr"
        turns = []
        moves = zip(table.history, table.touched, strict=True)
        for seat, turn in groupby(moves, key=lambda move: move[0].seat):
            doer = doer_at(table, seat)
            deeds = "<br>".join(rich(logged_move(*move, doer)) for move in turn)
            name = rich(isolate(seat_name(table.seats[seat].seat)))
            turns.append(
                f'<p dir="{direction}" style="margin: 0 0 7px 0"><b>{name}</b><br>{deeds}</p>'
            )
        self._title.setText(translate("Log", "This round"))
        self.text.setAccessibleName(self._title.text())
        self.text.setPlaceholderText(translate("Log", "No moves yet."))
        self.text.setHtml("".join(turns))
        self._show_newest()

    def _show_newest(self) -> None:
        bar = self.text.verticalScrollBar()
        bar.setValue(bar.maximum())
