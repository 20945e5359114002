"""A bar for each turn, as tall as the points that it lost."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from banakil_desktop.ai.analysis.reasons import Turn
from banakil_desktop.ui.words.text import translate

_ON_LIGHT, _ON_DARK = "#b4500a", "#f0a860"
_LEAST_SCALE = 5  # points, so that a small slip never looks like a disaster
_MARGIN, _WIDEST_BAR, _DIAMOND = 7, 18, 4


class LossGraph(QWidget):
    """Left to right in either language. A click or an arrow key chooses a turn."""

    chosen = Signal(int)

    def __init__(self, turns: Sequence[Turn]) -> None:
        super().__init__()
        self.current = 0
        self._turns = turns
        self._headroom = 3 * _DIAMOND * any(turn.missed_way_out for turn in turns)
        self.setMinimumHeight(76)
        self.setMaximumHeight(150)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(translate("Review", "Points lost in each turn"))
        self.setToolTip(self.accessibleName())

    def set_current(self, place: int) -> None:
        self.current = place
        self.update()

    def column(self, place: int) -> QRectF:
        area = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        width = area.width() / len(self._turns)
        return QRectF(area.x() + place * width, area.y(), width, area.height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._choose(int((event.position().x() - _MARGIN) // self.column(0).width()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        places: dict[int, int] = {
            Qt.Key.Key_Left: self.current - 1,
            Qt.Key.Key_Right: self.current + 1,
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: len(self._turns),
        }
        if event.key() in places:
            self._choose(places[event.key()])
        else:
            super().keyPressEvent(event)

    def _choose(self, place: int) -> None:
        place = min(max(place, 0), len(self._turns) - 1)
        if place != self.current:
            self.chosen.emit(place)

    def paintEvent(self, _event: QPaintEvent) -> None:
        palette = self.palette()
        edge = QPen(palette.accent(), 2) if self.hasFocus() else QPen(palette.mid(), 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(edge)
            painter.setBrush(palette.base())
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 8, 8)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(palette.mid())
            painter.drawRoundedRect(self.column(self.current).adjusted(-1, -2, 1, 2), 3, 3)
            for place in range(len(self._turns)):
                self._draw_turn(painter, place)

    def _draw_turn(self, painter: QPainter, place: int) -> None:
        """A dot for a turn that lost nothing, and a line where a round begins.

        A diamond at the top stands for a way out that was not taken.
        """
        palette, turn, column = self.palette(), self._turns[place], self.column(place)
        if place and turn.round != self._turns[place - 1].round:
            painter.setPen(QPen(palette.dark(), 1, Qt.PenStyle.DotLine))
            painter.drawLine(QLineF(column.topLeft(), column.bottomLeft()))
        painter.setPen(Qt.PenStyle.NoPen)
        width, x = min(column.width() * 0.72, _WIDEST_BAR), column.center().x()
        if turn.loss:
            scale = max(_LEAST_SCALE, *(each.loss for each in self._turns))
            height = max((column.height() - self._headroom) * turn.loss / scale, 7)
            dark = palette.base().color().lightness() < 128
            painter.setBrush(QColor(_ON_DARK if dark else _ON_LIGHT))
            bar = QRectF(x - width / 2, column.bottom() - height, width, height)
            painter.drawRoundedRect(bar, 2, 2)
        else:
            radius = min(width / 2, 3)
            painter.setBrush(palette.accent())
            painter.drawEllipse(QPointF(x, column.bottom() - 3), radius, radius)
        if turn.missed_way_out:
            centre = QPointF(x, column.top() + _DIAMOND)
            corners = (1, 0), (0, 1), (-1, 0), (0, -1)
            painter.setBrush(palette.text())
            painter.drawPolygon(QPolygonF([centre + QPointF(*to) * _DIAMOND for to in corners]))
