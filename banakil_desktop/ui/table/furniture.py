"""What lies on the felt under and between the cards."""

from collections.abc import Iterator

from PySide6.QtWidgets import QGraphicsItem

from banakil_desktop.controller.play.snapshot import Snapshot
from banakil_desktop.ui.table.decor import Decor
from banakil_desktop.ui.table.geometry import Box
from banakil_desktop.ui.table.layout import TableLayout
from banakil_desktop.ui.table.painting import faded
from banakil_desktop.ui.words.text import number, points, translate


def furniture(snapshot: Snapshot, layout: TableLayout, decor: Decor) -> Iterator[QGraphicsItem]:
    yield from _seats(snapshot, layout, decor)
    yield from _middle(snapshot, layout, decor)
    yield from _handles(layout, decor)


def _seats(snapshot: Snapshot, layout: TableLayout, decor: Decor) -> Iterator[QGraphicsItem]:
    theme, rules, bottom = decor.theme, snapshot.rules, snapshot.bottom
    for seat, area in layout.areas.items():
        shot, ours = snapshot.seats[seat], rules.side_of(seat) == rules.side_of(bottom)
        edge = faded(theme.accent, 0.22) if ours else faded(theme.ink, 0.07)
        yield decor.frame(area, faded("black", 0.13), edge, radius=11, z=-3)
        other = seat != bottom
        yield decor.plate(
            shot,
            layout.plates[seat],
            partner=ours and other,
            holds_cards=other and not shot.is_open,
        )
    for box in layout.open_hands.values():
        tray = box.grown(3.5 * layout.unit)
        yield decor.frame(tray, faded(theme.warning, 0.55), faded(theme.warning, 1), radius=6)
        label = translate("Table", "In hand")
        yield decor.tag(label, box.centre[0], box.bottom - 4 * layout.unit, bright=False, size=10)
    if layout.new_meld:
        yield decor.frame(layout.new_meld, None, faded(theme.ink, 0.3), dashed=True, radius=5)
        yield decor.caption(
            translate("Table", "New meld"), layout.new_meld.grown(-3), faded(theme.ink, 0.62)
        )


def _middle(snapshot: Snapshot, layout: TableLayout, decor: Decor) -> Iterator[QGraphicsItem]:
    theme, stock = decor.theme, layout.stock
    yield decor.frame(stock, faded("black", 0.15), faded(theme.ink, 0.2), radius=5)
    yield decor.tag(
        number(len(snapshot.stock)), stock.centre[0], stock.bottom - 6 * layout.unit, bright=False
    )
    yield decor.frame(layout.pile, faded(theme.ink, 0.045), faded(theme.ink, 0.09), radius=11, z=-3)
    if not snapshot.pile:
        words = translate("Table", "Discard pile")
        yield decor.caption(words, layout.pile, faded(theme.ink, 0.45), size=15)


def _handles(layout: TableLayout, decor: Decor) -> Iterator[QGraphicsItem]:
    unit = layout.unit
    for group, box in layout.hand.handles:
        x, y = box.centre[0], box.centre[1] + 1.5 * unit
        if group.points is None:
            grip = Box(x - 16 * unit, y - 2 * unit, 32 * unit, 4 * unit)
            yield decor.frame(grip, faded(decor.theme.ink, 0.3), radius=2)
        else:
            bar = Box(box.x + 3 * unit, y - 1.5 * unit, box.w - 6 * unit, 3 * unit)
            yield decor.frame(bar, faded(decor.theme.accent, 1), radius=1.5)
            words = translate("Table", "{points} pts").format(points=points(group.points))
            yield decor.tag(words, x, y, size=10.5)
