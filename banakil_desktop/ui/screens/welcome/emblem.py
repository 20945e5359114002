"""The game's name under a fan of its own cards."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from banakil_desktop.engine.cards import parse_cards
from banakil_desktop.ui.art.cards import ASPECT, CORNER_RADIUS, Deck, face_image
from banakil_desktop.ui.art.shapes import star_path
from banakil_desktop.ui.art.themes import THEMES, Theme
from banakil_desktop.ui.words.text import translate

# Drawn on a stage of 500 by 320 units, scaled to fit.
_STAGE = QSize(500, 320)
_FAN = parse_cards("AS AD 2C JH QH KH JK")
_CARD_WIDTH, _FAN_TOP, _FAN_RADIUS, _FAN_STEP_DEGREES = 112, 14, 330, 7.6
_NAME_MIDDLE, _NAME_WIDTH = 258, 230
_LATIN_FACES = ["Georgia", "Noto Serif", "DejaVu Serif"]
_ARABIC_FACES = ["Noto Naskh Arabic", "Geeza Pro", "Sakkal Majalla", "Segoe UI"]


class Emblem(QWidget):
    """Painted once for each size, look and language."""

    def __init__(self) -> None:
        super().__init__()
        self._theme, self._deck = THEMES["emerald"], Deck()
        self._picture = QPixmap()
        self._drawn_for: object = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_look(self, theme: Theme, deck: Deck) -> None:
        self._theme, self._deck = theme, deck
        self.setAccessibleName(translate("Welcome", "Banakil"))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        wanted = (self.size(), ratio, self._theme, self._deck, self.accessibleName())
        if wanted != self._drawn_for:
            self._drawn_for, self._picture = wanted, self._draw(ratio)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)

    def _draw(self, ratio: float) -> QPixmap:
        picture = QPixmap(self.size() * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        scale = min(self.width() / _STAGE.width(), self.height() / _STAGE.height())
        with QPainter(picture) as painter:
            hints = QPainter.RenderHint
            painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
            painter.translate(self.width() / 2, (self.height() - _STAGE.height() * scale) / 2)
            painter.scale(scale, scale)
            self._draw_fan(painter, scale * ratio)
            self._draw_name(painter)
        return picture

    def _draw_fan(self, painter: QPainter, pixels_a_unit: float) -> None:
        box = QRectF(-_CARD_WIDTH / 2, -_FAN_RADIUS, _CARD_WIDTH, _CARD_WIDTH * ASPECT)
        # Turning a picture blurs it, so each face is drawn larger than it shows.
        face_width = max(1, round(_CARD_WIDTH * pixels_a_unit * 1.5))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 13))
        for place, card in enumerate(_FAN):
            painter.save()
            painter.translate(0, _FAN_TOP + _FAN_RADIUS)
            painter.rotate((place - (len(_FAN) - 1) / 2) * _FAN_STEP_DEGREES)
            for spread in (0.6, 1.4, 2.4, 3.6, 5):
                radius = _CARD_WIDTH * CORNER_RADIUS + spread
                shadow = box.adjusted(-spread, 2 - spread, spread, 2 + spread)
                painter.drawRoundedRect(shadow, radius, radius)
            painter.drawImage(box, face_image(card, self._deck, face_width))
            painter.restore()

    def _draw_name(self, painter: QPainter) -> None:
        font = QFont()
        font.setFamilies(_ARABIC_FACES if self.isRightToLeft() else _LATIN_FACES)
        font.setBold(True)
        font.setPixelSize(100)
        letters = QPainterPath()
        letters.setFillRule(Qt.FillRule.WindingFill)
        letters.addText(0, 0, font, self.accessibleName())
        box = letters.boundingRect()
        if box.isEmpty():
            return
        gold = QColor(self._theme.accent)
        scale = min(_NAME_WIDTH / box.width(), 92 / box.height())
        painter.translate(0, _NAME_MIDDLE)
        self._draw_flourishes(painter, box.width() * scale / 2 + 24, gold)
        painter.scale(scale, scale)
        painter.translate(-box.center())
        sheen = QLinearGradient(box.topLeft(), box.bottomLeft())
        sheen.setColorAt(0, gold.lighter(125))
        sheen.setColorAt(1, gold.darker(115))
        painter.fillPath(letters.translated(0, 4), QColor(0, 0, 0, 90))
        painter.fillPath(letters, sheen)

    @staticmethod
    def _draw_flourishes(painter: QPainter, start: float, gold: QColor) -> None:
        for way in (-1, 1):
            near, far = QPointF(way * (start + 15), 0), QPointF(way * (start + 90), 0)
            fade = QLinearGradient(near, far)
            fade.setColorAt(0, gold)
            fade.setColorAt(1, QColor(gold.red(), gold.green(), gold.blue(), 0))
            painter.setPen(QPen(fade, 1.2))
            painter.drawLine(near, far)
            painter.strokePath(star_path(way * start, 0, 9), QPen(gold, 1.2))
            painter.fillPath(star_path(way * start, 0, 4), gold)
