"""The totals, beside the hand. A click on them opens the score sheet."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from banakil_desktop.ui.table.painting import faded, font
from banakil_desktop.ui.table.scene import TableScene
from banakil_desktop.ui.words.text import isolate, number, points, translate


class ScoreCard(QAbstractButton):
    def __init__(self, scene: TableScene, parent: QWidget) -> None:
        super().__init__(parent)
        self._scene = scene
        self._heading = ""
        self._rows: list[tuple[str, float]] = []
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        scene.laid_out.connect(self._read)

    def _read(self) -> None:
        snapshot = self._scene.snapshot
        rules = snapshot.rules
        if rules.partnership:
            names = [translate("Table", "Us"), translate("Table", "Them")]
        else:
            names = [isolate(shot.seat.name) for shot in snapshot.seats]
            names = names[snapshot.bottom :] + names[: snapshot.bottom]
        sides = [rules.side_of(snapshot.bottom + step) for step in range(rules.sides)]
        self._rows = [
            (name, snapshot.totals[side]) for name, side in zip(names, sides, strict=True)
        ]
        self._heading = translate("Table", "Round {round} · to {target}").format(
            round=number(snapshot.round_number), target=number(rules.target)
        )
        totals = [f"{name} {points(total)}" for name, total in self._rows]
        self.setToolTip(translate("Table", "Score sheet"))
        self.setAccessibleName(". ".join([self.toolTip(), self._heading, *totals]))
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if not self._rows:
            return
        theme, unit = self._scene.look.theme, self.height() / 149
        inner = QRectF(self.rect()).adjusted(11 * unit, 7 * unit, -11 * unit, -8 * unit)
        heading = QRectF(inner.x(), inner.y(), inner.width(), 22 * unit)
        height = (inner.height() - heading.height()) / len(self._rows)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(faded(theme.panel, 0.82))
            focused = QPen(QColor(theme.accent), 2)
            painter.setPen(focused if self.hasFocus() else QPen(faded(theme.ink, 0.16)))
            painter.drawRoundedRect(
                QRectF(self.rect()).adjusted(1, 1, -1, -1), 10 * unit, 10 * unit
            )
            painter.setPen(QColor(theme.muted_ink))
            painter.setFont(font(max(12 * unit, 11)))
            painter.drawText(heading, Qt.AlignmentFlag.AlignCenter, self._heading)
            for index, (name, total) in enumerate(self._rows):
                row = QRectF(inner.x(), heading.bottom() + index * height, inner.width(), height)
                self._draw_row(painter, row, name, total, unit)

    def _draw_row(
        self, painter: QPainter, row: QRectF, name: str, total: float, unit: float
    ) -> None:
        theme, align = self._scene.look.theme, Qt.AlignmentFlag
        track = QRectF(row.x(), row.bottom() - row.height() * 0.16, row.width(), 3 * unit)
        line = QRectF(row.x(), row.y(), row.width(), track.y() - row.y())
        painter.setPen(QColor(theme.ink))
        painter.setFont(font(min(row.height() * 0.56, 24 * unit), bold=True))
        room = row.width() - painter.fontMetrics().horizontalAdvance(points(total)) - 6 * unit
        unclipped = align.AlignVCenter | Qt.TextFlag.TextDontClip
        painter.drawText(line, align.AlignTrailing | unclipped, points(total))
        painter.setFont(font(max(min(row.height() * 0.48, 15 * unit), 11)))
        shown = painter.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, int(room))
        painter.drawText(line, align.AlignLeading | unclipped, shown)
        painter.fillRect(track, faded(theme.ink, 0.14))
        track.setWidth(row.width() * min(max(total / self._scene.snapshot.rules.target, 0), 1))
        if self.isRightToLeft():
            track.moveRight(row.right())
        painter.fillRect(track, QColor(theme.accent))
