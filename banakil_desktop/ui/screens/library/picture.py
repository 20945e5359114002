"""A small picture of a table. It is given only the public cards, so it can show no others."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPixmap

from banakil_desktop.engine.cards import Card
from banakil_desktop.storage.summary import PublicTable
from banakil_desktop.ui.art.cards import ASPECT, Deck, back_image, face_image
from banakil_desktop.ui.art.themes import table_image

SIZE = QSize(160, 96)

_CARD = 15.0
_HEIGHT = _CARD * ASPECT
_MARGIN = 7.0
_INNER = SIZE.width() - 2 * _MARGIN
_MELD_STEP, _MELD_GAP, _MOST_MELDS = 5.5, 3.0, 5


@lru_cache(maxsize=32)
def table_picture(table: PublicTable, near: range, theme: str, deck: Deck, ratio: float) -> QPixmap:
    """The melds of the ``near`` seats below the stock and pile, the others above, and backs."""
    picture = QPixmap(SIZE * ratio)
    picture.fill(Qt.GlobalColor.transparent)
    picture.setDevicePixelRatio(ratio)
    frame = QRectF(QPointF(), SIZE)
    outline = QPainterPath()
    outline.addRoundedRect(frame, 3, 3)
    pixels = round(_CARD * ratio * 2)

    def faces(cards: Sequence[Card]) -> list[QImage]:
        return [_face(card, deck, pixels) for card in cards]

    back = _back(theme, pixels)
    with QPainter(picture) as painter:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.setClipPath(outline)
        painter.drawImage(frame, _felt(theme, picture.width(), picture.height()))
        for is_own, top in ((False, 7.0), (True, 57.0)):
            melds = [m.cards for m in table.melds if (m.owner in near) == is_own]
            _draw_row(painter, [faces(cards) for cards in melds[:_MOST_MELDS]], top, _MELD_STEP)
        stock = [back] * min(table.stock_size, 1)
        _draw_row(painter, [stock, faces(table.pile)], 32, 7)
        _draw_row(painter, [[back] * min(table.hand_sizes[near[0]], 30)], 83, 6)
    return picture


def _draw_row(painter: QPainter, fans: list[list[QImage]], top: float, step: float) -> None:
    """Centre some fans of cards, tightened if they would not fit."""
    fans = [fan for fan in fans if fan]
    fixed = len(fans) * (_CARD + _MELD_GAP) - _MELD_GAP
    steps = sum(len(fan) - 1 for fan in fans)
    step = min(step, (_INNER - fixed) / max(steps, 1))
    left = (SIZE.width() - fixed - steps * step) / 2
    for fan in fans:
        for image in fan:
            painter.drawImage(QRectF(left, top, _CARD, _HEIGHT), image)
            left += step
        left += _CARD + _MELD_GAP - step


_face = lru_cache(maxsize=64)(face_image)
_back = lru_cache(maxsize=1)(back_image)
_felt = lru_cache(maxsize=1)(table_image)
