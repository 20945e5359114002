"""Small pictures of the tables and the deck, for the preferences."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from banakil_desktop.engine.cards import parse_cards
from banakil_desktop.ui.art.cards import ASPECT, Deck, back_image, face_image
from banakil_desktop.ui.art.icons import icon
from banakil_desktop.ui.art.themes import THEMES, Theme
from banakil_desktop.ui.widgets.controls import Segments
from banakil_desktop.ui.widgets.text_size import pictured

_SAMPLE = parse_cards("7S TH 9D QC 2H")


class _ThemeButton(QPushButton):
    """The felt and its card back, with the theme's name, and a tick when chosen."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        return QSize(max(112, metrics.horizontalAdvance(self.text()) + 24), 92 + metrics.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = self._theme, QRectF(self.rect())
        back = QRectF(round(box.center().x()) - 22, 13, 44, 44 * ASPECT)
        felt = QPainterPath()
        felt.addRoundedRect(box.adjusted(4, 4, -4, -4), 8, 8)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(felt, QColor(theme.felt).lighter(115 if self.underMouse() else 100))
            painter.drawImage(back, back_image(theme, round(44 * self.devicePixelRatioF())))
            painter.setPen(QColor(theme.ink))
            caption = box.adjusted(0, back.bottom(), 0, -5)
            painter.drawText(caption, Qt.AlignmentFlag.AlignCenter, self.text())
            if self.isChecked():
                icon("check", theme.accent).paint(painter, 10, 10, 16, 16)
            if self.isChecked() or self.hasFocus():
                painter.setPen(QPen(self.palette().accent(), 2))
                painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 11, 11)
            if self.hasFocus():
                painter.setPen(QPen(QColor(theme.ink), 1.5, Qt.PenStyle.DashLine))
                painter.drawRoundedRect(box.adjusted(7, 7, -7, -7), 6, 6)


class ThemeChoice(Segments):
    def __init__(self) -> None:
        super().__init__(tuple(THEMES), make_button=lambda name: _ThemeButton(THEMES[name]))
        # The style sheet gives every button a small least height, which would crop these.
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)


class DeckPreview(QWidget):
    """A card of each suit and a wild Two, on the chosen felt."""

    def __init__(self) -> None:
        super().__init__()
        self._theme, self._deck = THEMES["emerald"], Deck()

    def sizeHint(self) -> QSize:
        return QSize(pictured(330), pictured(104))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def set_look(self, theme: str, deck: Deck) -> None:
        self._theme, self._deck = THEMES[theme], deck
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width, step, ratio = pictured(60), pictured(65), self.devicePixelRatioF()
        left = (self.width() - step * (len(_SAMPLE) - 1) - width) // 2
        top = round(self.height() - width * ASPECT) // 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self._theme.felt))
            painter.drawRoundedRect(self.rect(), 8, 8)
            for place, card in enumerate(_SAMPLE):
                face = face_image(card, self._deck, round(width * ratio))
                face.setDevicePixelRatio(ratio)
                painter.drawImage(QPointF(left + place * step, top), face)
