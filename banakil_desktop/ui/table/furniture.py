"""What lies on the felt under and between the cards."""

from collections.abc import Iterator

from PySide6.QtWidgets import QGraphicsItem

from banakil_desktop.controller.play.snapshot import Snapshot
from banakil_desktop.engine.position import Phase
from banakil_desktop.ui.table.decor import Decor
from banakil_desktop.ui.table.layout import TableLayout
from banakil_desktop.ui.table.painting import faded
from banakil_desktop.ui.words.text import number, translate

_WIDEST_CAPTION = 48  # text units: on one line it would touch the slot's edges


def furniture(snapshot: Snapshot, layout: TableLayout, decor: Decor) -> Iterator[QGraphicsItem]:
    yield from _middle(snapshot, layout, decor)
    if layout.new_meld and snapshot.seats[snapshot.bottom].to_move:
        strength = 1 if snapshot.phase is Phase.PLAY else 0.6
        ink = decor.theme.ink
        yield decor.frame(layout.new_meld, None, faded(ink, 0.3 * strength), dashed=True, radius=5)
        words, slot = translate("Table", "New meld"), layout.new_meld
        room = slot.grown(-max(2, (slot.w - _WIDEST_CAPTION * decor.text_unit) / 2))
        yield decor.caption(words, room, faded(ink, 0.7 * strength))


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
