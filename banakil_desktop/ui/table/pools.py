"""Light under my side's melds, which I may add to, and shade under an opponent's."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsItem

from banakil_desktop.ui.table.decor import Decor
from banakil_desktop.ui.table.geometry import Box, around
from banakil_desktop.ui.table.painting import blank, painting, rect

_REACH, _BLUR = 18, 8  # layout units


def pool_under(melds: Sequence[Box], ours: bool, decor: Decor) -> Iterator[QGraphicsItem]:
    """It is drawn tiny and stretched, which blurs its edge."""
    if not melds:
        return
    reach, blur = _REACH * decor.unit, _BLUR * decor.unit
    pool = around(melds).grown(reach)
    tiny = blank(pool.w / blur, pool.h / blur, 1)
    with painting(tiny) as painter:
        painter.scale(tiny.width() / pool.w, tiny.height() / pool.h)
        painter.translate(-pool.x, -pool.y)
        painter.setBrush(QColor(decor.theme.accent if ours else "black"))
        for meld in melds:
            painter.drawRoundedRect(rect(meld.grown(reach - blur)), reach, reach)
    pixels = (rect(pool).size() * decor.pixel_ratio).toSize()
    pixmap = tiny.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation)
    pixmap.setDevicePixelRatio(decor.pixel_ratio)
    item = decor.item(pixmap, pool.x, pool.y, z=-4)
    item.setOpacity(0.2 if ours else 0.24)
    yield item
