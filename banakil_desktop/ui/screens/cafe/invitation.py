"""The picture for a daily deal that is still to play: its opponent, behind a card a round."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from banakil_desktop.controller.cafe.daily import ROUNDS
from banakil_desktop.ui.art.cards import ASPECT, back_image
from banakil_desktop.ui.art.themes import THEMES
from banakil_desktop.ui.widgets.faces import draw_face

_FAN_DEGREES = 24


class Invitation(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.portrait, self.theme = "", THEMES["emerald"]
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.portrait:
            return
        height = min(self.height(), self.width() * 0.62)
        width = height * 0.74 / ASPECT
        # Turning a picture blurs it, so the back is drawn larger than it shows.
        back = back_image(self.theme, max(1, round(width * 1.5 * self.devicePixelRatioF())))
        with QPainter(self) as painter:
            hints = QPainter.RenderHint
            painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
            painter.translate(self.width() // 2, round((self.height() + height) / 2))
            for card in range(ROUNDS):
                painter.save()
                painter.translate(0, height * 0.15)
                painter.rotate((card - (ROUNDS - 1) / 2) * _FAN_DEGREES)
                painter.drawImage(QRectF(-width / 2, -height * 1.13, width, width * ASPECT), back)
                painter.restore()
            side = round(height * 0.6)
            draw_face(painter, QRectF(-side / 2, -side, side, side), self.portrait, "pleased")
