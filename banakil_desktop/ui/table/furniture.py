"""What lies on the felt under and between the cards."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsItem

from banakil_desktop.controller.play.snapshot import Snapshot
from banakil_desktop.engine.position import Phase
from banakil_desktop.ui.table.decor import Decor
from banakil_desktop.ui.table.geometry import around
from banakil_desktop.ui.table.layout import TableLayout
from banakil_desktop.ui.table.painting import blank, faded, painting, rect
from banakil_desktop.ui.words.text import number, translate

_POOL_REACH, _POOL_BLUR = 18, 8  # layout units


def furniture(snapshot: Snapshot, layout: TableLayout, decor: Decor) -> Iterator[QGraphicsItem]:
    yield from _middle(snapshot, layout, decor)
    yield from _pools(snapshot, layout, decor)
    if layout.new_meld and snapshot.seats[snapshot.bottom].to_move:
        strength = 1 if snapshot.phase is Phase.PLAY else 0.6
        ink = decor.theme.ink
        yield decor.frame(layout.new_meld, None, faded(ink, 0.3 * strength), dashed=True, radius=5)
        words = translate("Table", "New meld")
        yield decor.caption(words, layout.new_meld.grown(-2), faded(ink, 0.7 * strength))


def _pools(snapshot: Snapshot, layout: TableLayout, decor: Decor) -> Iterator[QGraphicsItem]:
    """Light under my side's melds, which I may add to, and shade under the opponents'."""
    rules, unit = snapshot.rules, layout.unit
    for seat in layout.chairs:
        if melds := [box for n, box in layout.melds.items() if snapshot.melds[n].owner == seat]:
            ours = rules.side_of(seat) == rules.side_of(snapshot.bottom)
            pool = around(melds).grown(_POOL_REACH * unit)
            # Drawn tiny and stretched, which blurs its edge at almost no cost.
            tiny = blank(pool.w / (_POOL_BLUR * unit), pool.h / (_POOL_BLUR * unit), 1)
            with painting(tiny) as painter:
                painter.scale(tiny.width() / pool.w, tiny.height() / pool.h)
                painter.setBrush(QColor(decor.theme.accent if ours else "black"))
                for meld in melds:
                    patch = meld.grown((_POOL_REACH - _POOL_BLUR) * unit).shifted(-pool.x, -pool.y)
                    painter.drawRoundedRect(rect(patch), _POOL_REACH * unit, _POOL_REACH * unit)
            pixels = (rect(pool).size() * decor.pixel_ratio).toSize()
            pixmap = tiny.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation)
            pixmap.setDevicePixelRatio(decor.pixel_ratio)
            item = decor.item(pixmap, pool.x, pool.y, z=-4)
            item.setOpacity(0.2 if ours else 0.24)
            yield item


def _middle(snapshot: Snapshot, layout: TableLayout, decor: Decor) -> Iterator[QGraphicsItem]:
    stock, hollow = layout.stock, faded("black", 0.14)
    yield decor.frame(stock, hollow, radius=5)
    yield decor.tag(
        number(len(snapshot.stock)), stock.centre[0], stock.bottom - 8 * layout.unit, bright=False
    )
    yield decor.frame(layout.pile, hollow, z=-3)
    if not snapshot.pile:
        words = translate("Table", "Discard pile")
        yield decor.caption(words, layout.pile, faded(decor.theme.ink, 0.6))
