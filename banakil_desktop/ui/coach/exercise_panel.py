"""What lessons and drills share: a panel beside the table, kept for as long as they are on it."""

from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from banakil_desktop.controller.session import Session
from banakil_desktop.ui.coach.parts import IconButton, Prose, SidePanel
from banakil_desktop.ui.play.page import PlayPage
from banakil_desktop.ui.widgets.announcer import Rank, announce
from banakil_desktop.ui.widgets.controls import Label
from banakil_desktop.ui.widgets.reading_area import ReadingArea
from banakil_desktop.ui.widgets.style import text_resized
from banakil_desktop.ui.widgets.text_size import text_size
from banakil_desktop.ui.words.language import wording

_LARGEST_TYPE, _LINES = 1.5, 30  # times plain text; in the panel's height


class ExercisePanel(SidePanel):
    """``to_list`` and ``to_leave`` name its two small buttons."""

    def __init__(self, where: str, title: str, *, to_list: str, to_leave: str) -> None:
        super().__init__()
        self.list_button = IconButton("log", to_list)
        self.leave_button = IconButton("close", to_leave)
        self.add_row(Label(where, "muted", wrap=True), self.list_button, self.leave_button)
        self.text = Prose()
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        page = QWidget()
        lines = QVBoxLayout(page)
        lines.setContentsMargins(0, 0, 0, 0)
        self._title = Label(title, "heading", wrap=True)
        lines.addWidget(self._title)
        lines.addWidget(self.text, 1)
        self.column.addWidget(ReadingArea(page, f"{where}: {title}"), 1)
        self.status = Label("", "banner", wrap=True)
        self.column.addWidget(self.status)
        self._pixels = 0
        text_resized().connect(self._size_type)
        self._heading = f"{where}: {title}."

    def spoken(self, *, is_new: bool) -> str:
        """A new exercise ends on its task, and news of one begins with the verdict."""
        text, status = self.text.sentence, self.status.text()
        return f"{self._heading} {text} {status}" if is_new else f"{status} {text}"

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._size_type()

    def _size_type(self) -> None:
        """It is read at length, so its type is larger than the rest where there is room."""
        size = text_size()
        pixels = max(size.body, min(self.height() // _LINES, size.larger(_LARGEST_TYPE)))
        if pixels == self._pixels:
            return
        self._pixels = pixels
        self.text.setStyleSheet(f"font-size: {pixels}px")
        self.status.setStyleSheet(f"font-size: {pixels}px; font-weight: 700")
        self._title.setStyleSheet(f"font-size: {round(pixels * 1.25)}px")


Panel = TypeVar("Panel", bound=ExercisePanel)


class ExerciseView(Generic[Panel]):
    def __init__(self, table: PlayPage, session: Session, show_list: QAction) -> None:
        self.panel: Panel | None = None
        self._table, self._session, self._show_list = table, session, show_list
        self._made_for: tuple[object, object] = (None, None)
        self._told: tuple[Panel | None, str] = (None, "")

    def _tell(self, panel: Panel) -> None:
        """Have a screen reader say the panel, when it is new or its words have changed."""
        told, self._told = self._told, (panel, panel.spoken(is_new=False))
        if told != self._told:
            announce(self._table, panel.spoken(is_new=told[0] is not panel), Rank.COMMENT)

    def _drop_stale_panel(self, exercise: object) -> None:
        """The panel is made afresh for another exercise or another wording."""
        wanted = exercise, wording()
        if wanted != self._made_for and (panel := self.panel):
            self.panel = None
            self._table.show_beside(panel, False)
            panel.deleteLater()
        self._made_for = wanted

    def _show_panel(self, panel: Panel) -> Panel:
        self.panel = panel
        panel.list_button.clicked.connect(self._show_list.trigger)
        panel.leave_button.clicked.connect(self._session.leave_exercise)
        self._table.show_beside(panel, True)
        return panel
