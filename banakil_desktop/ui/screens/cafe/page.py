"""What the season's page and the daily deal's share."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout

from banakil_desktop.controller.cafe.host import Host
from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.storage.summary import Summary
from banakil_desktop.ui.art.icons import icon
from banakil_desktop.ui.screens.felt_page import FeltPage
from banakil_desktop.ui.widgets.controls import Button, Label, OnceButton
from banakil_desktop.ui.words.text import translate


class CafePage(FeltPage):
    """It shows at once, and fills in when the host has read the record."""

    back_requested = Signal()
    resign_requested = Signal(object)  # a Summary

    def __init__(self, host: Host, preferences: Preferences) -> None:
        super().__init__(preferences)
        self.host = host
        self.back_button, self.title = OnceButton(role="table"), Label(role="title")
        self.play_button, self.resign_button = OnceButton(role="gold"), Button()
        self.header = QHBoxLayout()
        self.header.setSpacing(14)
        self.header.addWidget(self.back_button)
        self.header.addWidget(self.title)
        self.back_button.clicked.connect(self.back_requested)
        self.resign_button.clicked.connect(lambda: self.resign_requested.emit(self.unfinished))
        host.changed.connect(self.follow_record)

    @property
    def unfinished(self) -> Summary | None:
        raise NotImplementedError

    def follow_record(self) -> None:
        self.refresh()

    def show_content(self) -> None:
        self.back_button.setText(translate("Replay", "Back"))
        self.back_button.setIcon(
            icon("next" if self.isRightToLeft() else "previous", self.theme.accent)
        )
        self.play_button.setText(translate("Season", "Take your seat"))
        self.resign_button.setText(translate("Season", "Resign…"))
        self.resign_button.setVisible(self.unfinished is not None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.back_requested.emit()
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self.host.read()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.host.cancel()
