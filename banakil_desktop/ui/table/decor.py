"""Makes the scene's items that are not cards: frames, tags, plates and the prompt."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFont,
    QFontMetricsF,
    QGuiApplication,
    QPainter,
    QPainterPath,
    QPalette,
    QPen,
    QPixmap,
    QTextDocument,
)
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsPixmapItem

from banakil_desktop.controller.play.snapshot import SeatShot
from banakil_desktop.ui.art.themes import Theme
from banakil_desktop.ui.table.geometry import Box
from banakil_desktop.ui.table.painting import DARK_INK, blank, faded, font, painting, rect
from banakil_desktop.ui.widgets.suit_label import suit_html
from banakil_desktop.ui.words.prompt import Tone
from banakil_desktop.ui.words.text import cards_held, isolate, last_cards, level_name, translate

UNDER_CARDS, OVER_CARDS = -1.0, 500.0
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


class Decor:
    """Sizes given to it are in layout units."""

    def __init__(self, theme: Theme, unit: float, pixel_ratio: float) -> None:
        self.theme, self._unit, self._pixel_ratio = theme, unit, pixel_ratio

    def frame(
        self,
        box: Box,
        fill: QColor | None = None,
        edge: QColor | None = None,
        *,
        thickness: float = 1,
        dashed: bool = False,
        radius: float = 9,
        z: float = UNDER_CARDS,
    ) -> QGraphicsItem:
        path = QPainterPath()
        path.addRoundedRect(rect(box), radius * self._unit, radius * self._unit)
        item = QGraphicsPathItem(path)
        style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
        item.setPen(QPen(edge, thickness * self._unit, style) if edge else QPen(Qt.PenStyle.NoPen))
        if fill:
            item.setBrush(fill)
        item.setZValue(z)
        return item

    def caption(self, text: str, box: Box, colour: QColor, size: float = 12) -> QGraphicsItem:
        pixmap = blank(box.w, box.h, self._pixel_ratio)
        with painting(pixmap) as painter:
            painter.setPen(colour)
            painter.setFont(font(max(size * self._unit, 10)))
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(QRectF(0, 0, box.w, box.h), flags, text)
        return self._item(pixmap, box.x, box.y, UNDER_CARDS)

    def tag(
        self, text: str, x: float, y: float, *, bright: bool = True, size: float = 12
    ) -> QGraphicsItem:
        """A pill centred on a point."""
        width, height = self._tag_size(text, size)
        pixmap = blank(width, height, self._pixel_ratio)
        with painting(pixmap) as painter:
            self._draw_tag(painter, QRectF(0, 0, width, height), text, size, bright)
        return self._item(pixmap, x - width / 2, y - height / 2, OVER_CARDS + 1)

    def plate(self, shot: SeatShot, box: Box, *, partner: bool, holds_cards: bool) -> QGraphicsItem:
        unit, theme, count = self._unit, self.theme, len(shot.cards)
        pixmap = blank(box.w, box.h, self._pixel_ratio)
        body = QRectF(1, 7 * unit, box.w - 2, box.h - 7 * unit - 1)
        with painting(pixmap) as painter:
            painter.setBrush(faded(theme.panel, 0.92))
            edge = QColor(theme.accent) if shot.to_move else faded(theme.ink, 0.16)
            painter.setPen(QPen(edge, 2 if shot.to_move else 1))
            painter.drawRoundedRect(body, 8 * unit, 8 * unit)
            if shot.to_move:
                self._draw_turn_arrow(painter, body)
            words = body.adjusted(
                14 * unit, 8 * unit, -(49 if holds_cards else 10) * unit, -2 * unit
            )
            name_line = QRectF(words.x(), words.y(), words.width(), words.height() * 0.54)
            self._draw_line(painter, name_line, isolate(shot.seat.name), 14.5, theme.ink, bold=True)
            details = [] if shot.seat.is_human else [level_name(shot.seat.player)]
            few = count in (1, 2)
            detail_line = words.adjusted(0, name_line.height(), 0, 0)
            line = " · ".join(details if few else [*details, cards_held(count)])
            self._draw_line(painter, detail_line, line, 11.5, theme.muted_ink)
            tags = [(translate("Table", "Dealer"), False)] * shot.is_dealer
            tags += [(translate("Table", "Partner"), False)] * partner
            x = 8 * unit
            for text, bright in tags + [(last_cards(count), True)] * few:
                width, height = self._tag_size(text, 9.5)
                self._draw_tag(painter, QRectF(x, 0, width, height), text, 9.5, bright)
                x += width + 2 * unit
        return self._item(pixmap, box.x, box.y, UNDER_CARDS)

    def prompt(self, text: str, tone: Tone, box: Box) -> QGraphicsItem:
        theme, padding = self.theme, 16 * self._unit
        ink = QColor({Tone.QUIET: theme.muted_ink, Tone.CALL: theme.ink}.get(tone, DARK_INK))
        document = self._fitted_document(text, ink, box.w - 2 * padding)
        size = document.size()
        height = box.h - 4 * self._unit
        if document.firstBlock().layout().lineCount() > 1:
            height = size.height() + 4 * self._unit
        width = size.width() + 2 * padding
        pixmap = blank(width, height, self._pixel_ratio)
        with painting(pixmap) as painter:
            warns = tone is Tone.WARNING
            painter.setBrush(QColor(theme.warning if warns else theme.panel))
            if tone is Tone.CALL:
                painter.setPen(faded(theme.accent, 0.75))
            radius = box.h / 2 - 2 * self._unit
            painter.drawRoundedRect(QRectF(0.5, 0.5, width - 1, height - 1), radius, radius)
            painter.translate(padding, (height - size.height()) / 2)
            context = QAbstractTextDocumentLayout.PaintContext()
            context.palette.setColor(QPalette.ColorRole.Text, ink)
            document.documentLayout().draw(painter, context)
        x, y = box.centre
        return self._item(pixmap, x - width / 2, y - height / 2, OVER_CARDS)

    def _fitted_document(self, text: str, ink: QColor, width: float) -> QTextDocument:
        """On one line if a smaller size allows it, and otherwise wrapped."""
        document = QTextDocument()
        document.setDocumentMargin(0)
        direction = "rtl" if QGuiApplication.isRightToLeft() else "ltr"
        for size in (15, 13.5, 12):
            letters = font(max(size * self._unit, 12))
            document.setDefaultFont(letters)
            body = suit_html(text, letters, ink, self._pixel_ratio)
            document.setHtml(f'<div dir="{direction}" align="center">{body}</div>')
            if document.idealWidth() <= width:
                break
        document.setTextWidth(min(document.idealWidth() + 1, width))
        return document

    def _tag_size(self, text: str, size: float) -> tuple[float, float]:
        letters = self._tag_font(size)
        height = letters.pixelSize() * 1.45
        return max(QFontMetricsF(letters).horizontalAdvance(text) + height * 0.7, height), height

    def _tag_font(self, size: float) -> QFont:
        return font(max(size * self._unit, 9), bold=True)

    def _draw_tag(
        self, painter: QPainter, box: QRectF, text: str, size: float, bright: bool
    ) -> None:
        theme = self.theme
        painter.setBrush(QColor(theme.accent if bright else theme.panel))
        painter.setPen(QColor(theme.accent) if bright else faded(theme.ink, 0.4))
        painter.drawRoundedRect(
            box.adjusted(0.5, 0.5, -0.5, -0.5), box.height() / 2, box.height() / 2
        )
        painter.setPen(QColor(DARK_INK if bright else theme.ink))
        painter.setFont(self._tag_font(size))
        painter.drawText(box, _CENTRED, text)

    def _draw_line(
        self, painter: QPainter, box: QRectF, text: str, size: float, ink: str, bold: bool = False
    ) -> None:
        letters = font(max(size * self._unit, 10), bold=bold)
        painter.setFont(letters)
        painter.setPen(QColor(ink))
        shown = QFontMetricsF(letters).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
        flags = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeading
        painter.drawText(box, flags | Qt.TextFlag.TextDontClip, shown)

    def _draw_turn_arrow(self, painter: QPainter, body: QRectF) -> None:
        arrow = QPainterPath()
        x, y, reach = body.left(), body.center().y(), 8 * self._unit
        arrow.moveTo(x, y - reach)
        arrow.lineTo(x + reach, y)
        arrow.lineTo(x, y + reach)
        painter.fillPath(arrow, QColor(self.theme.accent))

    def _item(self, pixmap: QPixmap, x: float, y: float, z: float) -> QGraphicsItem:
        item, ratio = QGraphicsPixmapItem(pixmap), self._pixel_ratio
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        item.setPos(round(x * ratio) / ratio, round(y * ratio) / ratio)
        item.setZValue(z)
        return item
