"""How the player has done against each regular, and as their partner."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QProgressBar,
    QVBoxLayout,
    QWidget,
)

from banakil_desktop.characters import REGULARS, Regular
from banakil_desktop.storage.head_to_head import Meetings, Results
from banakil_desktop.ui.art.portraits import Mood
from banakil_desktop.ui.screens.statistics.figure import share_text
from banakil_desktop.ui.widgets.controls import Label
from banakil_desktop.ui.widgets.faces import Face
from banakil_desktop.ui.widgets.fitting import Row
from banakil_desktop.ui.widgets.reading_area import ReadingArea
from banakil_desktop.ui.widgets.text_size import pictured, text_size
from banakil_desktop.ui.words.characters import regular_line, regular_name
from banakil_desktop.ui.words.text import level_name, translate

_PORTRAIT, _LARGE_PORTRAIT = 60, 80
_ROOMY = QSize(860, 480)
_OF_A_LEVEL = 2


class RegularsPage(QWidget):
    """A column for each level."""

    def __init__(self, meetings: Mapping[str, Meetings], room: QSize) -> None:
        super().__init__()
        self.cards: dict[str, RegularCard] = {}
        content = QWidget()
        grid = Row(content, least=170)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(8)
        area = ReadingArea(content)
        area.setAccessibleName(translate("Statistics", "The regulars"))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 8, 0, 0)
        layout.addWidget(area)
        roomy = room.expandedTo(_ROOMY * text_size().zoom) == room
        for place, regular in enumerate(REGULARS.values()):
            if place % _OF_A_LEVEL == 0:
                level = QVBoxLayout()
                grid.addLayout(level, 1)
            self.cards[regular.id] = RegularCard(regular, meetings[regular.id], roomy=roomy)
            level.addWidget(self.cards[regular.id], 1)


class RegularCard(QFrame):
    def __init__(self, regular: Regular, meetings: Meetings, *, roomy: bool) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.setToolTip(regular_line(regular.id))
        portrait = Face(pictured(_LARGE_PORTRAIT if roomy else _PORTRAIT))
        portrait.show_portrait(regular.id, _mood(meetings.against))
        names = QVBoxLayout()
        names.setSpacing(0)
        names.addStretch()
        names.addWidget(Label(regular_name(regular.id), "heading", wrap=True))
        names.addWidget(Label(level_name(regular.level), "muted"))
        names.addStretch()
        top = QHBoxLayout()
        top.setSpacing(8)
        top.addWidget(portrait)
        top.addLayout(names, 1)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(10, 8, 10, 10)
        self._column.setSpacing(2)
        self._column.addLayout(top)
        if roomy:
            self._column.addSpacing(6)
            self._column.addWidget(Label(regular_line(regular.id), "muted", wrap=True))
        self._column.addStretch()
        if regular.gender == "female":
            against = translate("Statistics", "Wins against her")
            beside = translate("Statistics", "Wins with her")
        else:
            against = translate("Statistics", "Wins against him")
            beside = translate("Statistics", "Wins with him")
        self._add_results(against, meetings.against)
        self._add_results(beside, meetings.beside)

    def _add_results(self, name: str, results: Results) -> None:
        share = Label(share_text(results.won, results.played), bold=True)
        share.setAlignment(Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignTrailing)
        row = QHBoxLayout()
        row.setSpacing(4)
        row.addWidget(Label(name, "muted", wrap=True), 1)
        row.addWidget(share)
        bar = QProgressBar(maximum=max(results.played, 1), value=results.won, textVisible=False)
        bar.setFixedHeight(10)
        bar.setAccessibleName(name)
        self._column.addSpacing(2)
        self._column.addLayout(row)
        self._column.addWidget(bar)


def _mood(against: Results) -> Mood:
    if against.won == against.lost:
        return "calm"
    return "rueful" if against.won > against.lost else "pleased"
