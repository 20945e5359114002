"""The bars under the hand's groups."""

from collections.abc import Iterator, Mapping

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPen
from PySide6.QtWidgets import QGraphicsItem

from banakil_desktop.controller.play.places import Ids
from banakil_desktop.ui.table.decor import OVER_CARDS, SLIP, Decor
from banakil_desktop.ui.table.geometry import Box
from banakil_desktop.ui.table.hand_layout import Handle
from banakil_desktop.ui.table.layout import TableLayout
from banakil_desktop.ui.table.painting import faded, painting
from banakil_desktop.ui.table.text_sizes import Text
from banakil_desktop.ui.words.text import points, translate

_BAR_POINTS = 8
_GROWTH = 4  # layout units: the step by which a bar follows a group that parts


class GroupBars:
    """Those of one layout. A bar is drawn once for each length, and then only slides."""

    def __init__(self, layout: TableLayout, decor: Decor) -> None:
        self._layout, self._decor = layout, decor
        self._drawn: dict[tuple[int, int], list[tuple[QGraphicsItem, float]]] = {}

    def items(self, shifts: Mapping[int, float], lifted: Ids = ()) -> Iterator[QGraphicsItem]:
        """Each bar follows its cards' ``shifts``, and goes when one of them is ``lifted`` out."""
        layout, ratio, step = self._layout, self._decor.pixel_ratio, _GROWTH * self._layout.unit
        for number, (group, box) in enumerate(layout.hand.handles):
            if set(group.cards) & set(lifted):
                continue
            first, last = (shifts.get(group.cards[end], 0) for end in (0, -1))
            growth = round((last - first) / step)
            if (number, growth) not in self._drawn:
                grown = Box.about(*box.centre, max(box.w + growth * step, box.h), box.h)
                parts = _handle(Handle(group, grown), layout, self._decor)
                self._drawn[number, growth] = [(part, part.x()) for part in parts]
            for part, x in self._drawn[number, growth]:
                part.setX(x + round((first + last) / 2 * ratio) / ratio)
                yield part


def _handle(handle: Handle, layout: TableLayout, decor: Decor) -> Iterator[QGraphicsItem]:
    """A meld's bar is gold, runs along the whole group, and says what it is worth."""
    (group, box), unit, curve = handle, layout.unit, layout.hand.curve
    (x, y), is_meld = box.centre, group.points is not None
    reach = box.w / 2 - 7 * unit if is_meld else min(16 * unit, box.w / 4)
    along = [x + reach * (2 * step / _BAR_POINTS - 1) for step in range(_BAR_POINTS + 1)]
    line = [QPointF(at, y + curve.drop(at) - curve.drop(x)) for at in along]
    room = Box.about(x, y, box.w, box.h + 2 * curve.sag)
    pixmap = decor.blank(room.w, room.h)
    with painting(pixmap) as painter:
        painter.translate(-room.x, -room.y)
        ink = QColor(decor.theme.accent if is_meld else decor.theme.ink)
        for colour, thickness in ((faded(SLIP, 0.9), 8), (ink, 5.5)):
            painter.setPen(QPen(colour, thickness * unit, c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline(line)
    yield decor.item(pixmap, room.x, room.y, OVER_CARDS)
    if group.points is not None:
        words = translate("Table", "{points} pts").format(points=points(group.points))
        yield decor.tag(words, x, y - unit, size=Text.CAPTION)
