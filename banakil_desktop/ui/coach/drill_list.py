"""The screen that lists the player's mistakes and the puzzles."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QVBoxLayout,
    QWidget,
)

from banakil_desktop.controller.coach.drill_book import Drill, DrillBook
from banakil_desktop.controller.coach.puzzles import all_puzzles
from banakil_desktop.storage.drills import Mistake
from banakil_desktop.storage.settings import Settings
from banakil_desktop.storage.summary import PublicTable
from banakil_desktop.ui.art.cards import Deck
from banakil_desktop.ui.coach.puzzle_grid import PuzzleGrid
from banakil_desktop.ui.screens.library.picture import SIZE, table_picture
from banakil_desktop.ui.widgets.controls import Button, Label, fit_dialog
from banakil_desktop.ui.widgets.fitting import Row, Scrolled, page_of
from banakil_desktop.ui.widgets.text_size import sized
from banakil_desktop.ui.words.drills import cost_text, due_text, tally_text
from banakil_desktop.ui.words.text import number, translate

_PICTURE = SIZE * 0.7


class DrillList(QDialog):
    chosen = Signal(object)  # a Drill

    def __init__(self, book: DrillBook, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("Drills", "Puzzles and mistakes"))
        self._book, self._settings = book, settings
        self.grid = PuzzleGrid(settings.theme)
        self.grid.chosen.connect(self._choose)
        self.mistakes = self._make_strip()
        self.due, self.tally = Label("", "muted"), Label("", "muted")
        self.no_mistakes = Label("", "banner", wrap=True)
        self.start_button = Button("", "primary")
        self.start_button.setAutoDefault(False)  # or Enter in a list would also press it
        self.start_button.clicked.connect(lambda: self._choose(book.after(None)))
        self._lay_out()
        book.changed.connect(self._show_progress)
        self._show_progress()
        fit_dialog(self, 980, 570)

    def _make_strip(self) -> QListWidget:
        strip = QListWidget()
        strip.setAccessibleName(translate("Drills", "Your mistakes"))
        strip.setFlow(QListWidget.Flow.LeftToRight)
        strip.setIconSize(_PICTURE)
        strip.setHorizontalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        strip.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        strip.setFixedHeight(max(_PICTURE.height(), sized(36)) + 32)
        strip.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        for signal in (strip.itemClicked, strip.itemActivated):
            signal.connect(lambda item: self._choose(self._book.drills.mistakes[strip.row(item)]))
        return strip

    def _lay_out(self) -> None:
        page = QWidget()
        sections = QVBoxLayout(page)
        sections.setContentsMargins(0, 0, 0, 0)
        sections.addLayout(_heading(translate("Drills", "Your mistakes"), self.due))
        sections.addWidget(self.mistakes)
        sections.addWidget(self.no_mistakes)
        sections.addSpacing(4)
        sections.addLayout(_heading(translate("Drills", "Go out in this turn"), self.tally))
        sections.addWidget(self.grid, 1)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.addButton(self.start_button, QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(page_of(self))
        column.setContentsMargins(18, 12, 18, 14)
        column.addWidget(Label(self.windowTitle(), "title"))
        column.addWidget(Scrolled(page), 1)
        column.addWidget(buttons)

    def _show_progress(self) -> None:
        book, drills = self._book, self._book.drills
        self.grid.show_solved(drills.solved)
        self.tally.say(tally_text(sum(each.id in drills.solved for each in all_puzzles())))
        due = len(drills.due(book.today()))
        counts = translate("Drills", "Due: {due}, learnt: {learnt}")
        self.due.say(counts.format(due=number(due), learnt=number(len(drills.learnt))))
        self.mistakes.clear()
        for mistake in drills.mistakes:
            self.mistakes.addItem(self._item(mistake))
        self.mistakes.setVisible(bool(drills.mistakes))
        self.no_mistakes.setVisible(not drills.mistakes)
        self.no_mistakes.say(
            translate(
                "Drills",
                "None is waiting. After a round, choose “Review my play”: "
                "your costliest turns come back here for you to solve.",
            )
        )
        self.start_button.setText(
            translate("Drills", "Replay a mistake") if due else translate("Drills", "Next puzzle")
        )
        self.start_button.setEnabled(book.is_loaded and book.after(None) is not None)
        self.start_button.setFocus()

    def _item(self, mistake: Mistake) -> QListWidgetItem:
        rules, (hands, stock, pile, melds, seat, _) = mistake.moment.rules, mistake.moment.position
        table = PublicTable(tuple(map(len, hands)), len(stock), pile[-12:], melds)
        picture = table_picture(
            table,
            rules.seats_of(rules.side_of(seat)),
            self._settings.theme,
            Deck(self._settings.four_colour),
            self.devicePixelRatioF(),
        )
        today = self._book.today()
        item = QListWidgetItem(
            QIcon(picture), f"{due_text(mistake, today)}\n{cost_text(mistake.loss)}"
        )
        if mistake.due > today:
            item.setForeground(self.palette().placeholderText())
        return item

    def _choose(self, drill: Drill | None) -> None:
        if drill and self.isVisible():  # a click can both press and activate an item
            self.accept()
            self.chosen.emit(drill)


def _heading(title: str, aside: Label) -> QHBoxLayout:
    row = Row()
    row.addWidget(Label(title, "heading"), 1)
    row.addWidget(aside)
    return row
