"""The table with the widgets that sit on it: the score, buttons and a side panel."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QAccessible, QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QToolButton, QWidget

from banakil_desktop.controller.play.snapshot import Snapshot
from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.ui.table.buttons import CornerButtons, ToolButtons
from banakil_desktop.ui.table.geometry import Box
from banakil_desktop.ui.table.look import Look
from banakil_desktop.ui.table.painting import rect
from banakil_desktop.ui.table.regions import PanelRoom
from banakil_desktop.ui.table.scene import TableScene
from banakil_desktop.ui.table.scoreboard import spoken_score
from banakil_desktop.ui.table.view import TableView
from banakil_desktop.ui.words.language import wording
from banakil_desktop.ui.words.prompt import Tone
from banakil_desktop.ui.words.text import translate

if TYPE_CHECKING:
    from banakil_desktop.ui.table.count_show import CountShow


def widget_rect(box: Box) -> QRect:
    return rect(box).toRect()


class TableFrame(QWidget):
    """Give ``scene`` each later snapshot. It follows the settings and the language by itself."""

    def __init__(self, preferences: Preferences, snapshot: Snapshot) -> None:
        super().__init__()
        self.preferences = preferences
        self.scene = TableScene(snapshot, Look.of(preferences.settings), self)
        self.view = TableView(self.scene, self)
        self.score_card = QPushButton(self)  # clear, over the scene's picture of the score
        self.score_card.setProperty("role", "clear")
        self.score_card.setCursor(Qt.CursorShape.PointingHandCursor)
        self.score_card.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.corner = CornerButtons(QToolButton(), self)
        self.tools = ToolButtons(self)
        self._panel: QWidget | None = None
        self._corner_placed: tuple[Box, float] | None = None
        self._drawn_in = wording()
        self.scene.laid_out.connect(self.place_widgets)
        self.scene.laid_out.connect(self._draw_first_count)
        preferences.changed.connect(self._follow_settings)

    @cached_property
    def count_show(self) -> "CountShow":
        from banakil_desktop.ui.table.count_show import CountShow  # not for most first paints

        return CountShow(self.scene, self.view.viewport())

    def _draw_first_count(self) -> None:
        """Once made, the show follows the scene by itself."""
        if self.scene.snapshot.count:
            _ = self.count_show

    def set_panel(self, panel: QWidget | None, room: PanelRoom = PanelRoom.ABOVE_HAND) -> None:
        """Show ``panel`` at the side. The cards make room at the next snapshot or layout."""
        if self._panel and self._panel is not panel:
            self._panel.hide()
        self._panel = panel
        self.scene.panel_room = room if panel else PanelRoom.NONE
        self.corner.setVisible(self.scene.panel_room is not PanelRoom.FULL_HEIGHT)
        if panel:
            if panel.parent() is not self:
                panel.setParent(self)
            panel.show()

    def cover_with(self, widget: QWidget) -> None:
        """Lay a child over everything but the side panel."""
        widget.setGeometry(self.rect())
        widget.show()
        widget.raise_()
        if self._panel:
            self._panel.raise_()

    def say(self, text: str, tone: Tone = Tone.CALL) -> None:
        """Show and announce a prompt."""
        self.scene.set_prompt(text, tone)
        self.announce(text, is_prompt=True)

    def announce(self, text: str, *, is_prompt: bool = False) -> None:
        if QAccessible.isActive():
            from banakil_desktop.ui.widgets.announcer import Rank, announce  # not for most launches

            announce(self, text, Rank.PROMPT if is_prompt else Rank.NEWS)

    def place_widgets(self) -> None:
        regions = self.scene.layout.regions
        self.score_card.setGeometry(widget_rect(regions.score))
        self.score_card.setToolTip(translate("Table", "Score sheet"))
        score = spoken_score(self.scene.snapshot)
        self.score_card.setAccessibleName(f"{self.score_card.toolTip()}. {score}")
        if self._corner_placed != (regions.corner, regions.text_unit):  # restyling is slow
            self._corner_placed = regions.corner, regions.text_unit
            self.corner.scale_to(regions.text_unit)
            self.corner.stand_in(widget_rect(regions.corner))
        self.tools.setGeometry(widget_rect(regions.tools))
        self.tools.scale_to(regions.text_unit)
        self.tools.set_stacked(regions.tools.h > regions.tools.w)
        if self._panel:
            room = widget_rect(regions.panel)
            if self._panel.sizePolicy().verticalPolicy() != QSizePolicy.Policy.Expanding:
                wanted = max(
                    self._panel.sizeHint().height(), self._panel.heightForWidth(room.width())
                )
                room.setHeight(min(room.height(), wanted))
            self._panel.setGeometry(room)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.view.setGeometry(self.rect())
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        # One also comes at launch, for the language in which the table is already drawn.
        if event.type() == QEvent.Type.LanguageChange and wording() != self._drawn_in:
            self._drawn_in = wording()
            self.retranslate()

    def retranslate(self) -> None:
        self.scene.redraw(self.scene.look)

    def _follow_settings(self) -> None:
        look = Look.of(self.preferences.settings)
        if look != self.scene.look:
            self.scene.redraw(look)
