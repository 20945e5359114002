"""Who took and laid what in this round."""

from itertools import groupby

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QFrame, QSizePolicy, QTextBrowser, QVBoxLayout

from banakil_desktop.controller.play.snapshot import Snapshot
from banakil_desktop.ui.widgets.controls import Label
from banakil_desktop.ui.widgets.suit_label import suit_html
from banakil_desktop.ui.words.characters import seat_name
from banakil_desktop.ui.words.moves import Mood, move_text
from banakil_desktop.ui.words.text import isolate, translate


class RoundLog(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self._title = Label("", "heading")
        self.text = QTextBrowser()
        self.text.setStyleSheet("QTextBrowser { background: transparent; border: none; }")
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
        for seat, events in groupby(table.history, key=lambda event: event.seat):
            deeds = "<br>".join(rich(move_text(event, Mood.DONE, in_full=True)) for event in events)
            name = rich(isolate(seat_name(table.seats[seat].seat)))
            turns.append(
                f'<p dir="{direction}" style="margin: 0 0 7px 0"><b>{name}</b><br>{deeds}</p>'
            )
        self._title.setText(translate("Log", "This round"))
        self.text.setAccessibleName(self._title.text())
        self.text.setPlaceholderText(translate("Log", "No moves yet."))
        self.text.setHtml("".join(turns))
        self.text.moveCursor(QTextCursor.MoveOperation.End)
