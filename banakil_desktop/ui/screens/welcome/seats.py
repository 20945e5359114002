"""A seat's controls: its name, who plays it, and whose side it is on."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from banakil_desktop.engine.seats import HUMAN, LEVELS, Seat
from banakil_desktop.ui.screens.welcome.setup import Setup
from banakil_desktop.ui.widgets.controls import Label, NameEdit
from banakil_desktop.ui.words.text import level_name, number, translate

PLAYERS = (HUMAN, *LEVELS)
GAP = 8
_DESCRIPTION = Qt.ItemDataRole.AccessibleDescriptionRole


def player_line(player: str) -> str:
    """Such as "Easy: a beginner who…"."""
    return {
        "human": translate("Welcome", "Person: someone playing on this computer."),
        "easy": translate("Welcome", "Easy: a beginner, who misses some melds."),
        "medium": translate("Welcome", "Medium: lays what it can, as soon as it can."),
        "hard": translate("Welcome", "Hard: counts cards and waits for a Damoon."),
        "expert": translate("Welcome", "Expert: looks ahead and plays to the score."),
    }[player]


def _side_text(setup: Setup, index: int) -> str:
    if not setup.rules.partnership:
        return translate("Welcome", "Seat {number}").format(number=number(index + 1))
    side = setup.rules.side_of(index)
    if len(setup.people) != 1:
        return translate("Welcome", "Team {number}").format(number=number(side + 1))
    if index in setup.people:
        return translate("Welcome", "Your seat")
    if side == setup.rules.side_of(setup.people[0]):
        return translate("Welcome", "Partner")
    return translate("Welcome", "Opponent")


class _Described(QStyledItemDelegate):
    """The open list gives each player's whole line, where the closed box has only its name."""

    def initStyleOption(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().initStyleOption(option, index)
        option.text = index.data(_DESCRIPTION)

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return super().sizeHint(option, index) + QSize(16, 0)


class _PlayerBox(QComboBox):
    def __init__(self) -> None:
        super().__init__()
        self.addItems(PLAYERS)
        self.setItemDelegate(_Described(self))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0))
        super().showPopup()


class SeatRow(QWidget):
    """The name and the player. The form places ``side`` in its own column of labels."""

    edited = Signal(int, object)

    def __init__(self, index: int) -> None:
        super().__init__()
        self._index = index
        self._seat = Seat("", HUMAN)
        self.side = Label()
        self.name = NameEdit()
        self.player = _PlayerBox()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(GAP)
        row.addWidget(self.name, 3)
        row.addWidget(self.player, 2)
        self.name.textEdited.connect(self._rename)
        self.player.activated.connect(self._hand_over)

    def show_setup(self, setup: Setup) -> None:
        index = self._index
        self._seat = setup.chairs[index]
        for part in (self, self.side):
            part.setHidden(index >= setup.rules.players)
        self.side.say(_side_text(setup, index))
        self.name.setPlaceholderText(setup.default_name(index))
        if not (self.name.hasFocus() and self.name.isModified()):
            self.name.setText(setup.name(index))
            self.name.setCursorPosition(0)
        leading = (
            Qt.AlignmentFlag.AlignRight if self.isRightToLeft() else Qt.AlignmentFlag.AlignLeft
        )
        self.name.setAlignment(leading | Qt.AlignmentFlag.AlignAbsolute)
        for row, player in enumerate(PLAYERS):
            self.player.setItemText(row, level_name(player))
            self.player.setItemData(row, player_line(player), _DESCRIPTION)
        self.player.setCurrentIndex(PLAYERS.index(self._seat.player))
        self.player.setToolTip(player_line(self._seat.player))
        place = number(index + 1)
        self.name.setAccessibleName(
            translate("Welcome", "Name at seat {number}").format(number=place)
        )
        self.name.setAccessibleDescription(_side_text(setup, index))
        self.player.setAccessibleName(
            translate("Welcome", "Who plays seat {number}").format(number=place)
        )

    def _rename(self) -> None:
        self.edited.emit(self._index, self._seat._replace(name=self.name.tidy_text()))

    def _hand_over(self, row: int) -> None:
        self.edited.emit(self._index, self._seat._replace(player=PLAYERS[row]))
