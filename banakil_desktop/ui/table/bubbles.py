"""Speech bubbles. Each fades in, stays long enough to read, and leaves nothing running."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import hypot

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem

from banakil_desktop.ui.art.portraits import Mood
from banakil_desktop.ui.table.callouts import find_room, kept_clear
from banakil_desktop.ui.table.decor import OVER_CARDS, Decor
from banakil_desktop.ui.table.geometry import Box, around
from banakil_desktop.ui.table.painting import DARK_INK, faded, painting, rect
from banakil_desktop.ui.table.scene import TableScene
from banakil_desktop.ui.table.text_sizes import Text

_PAPER = "#fffaf0"
_BUBBLE_Z = OVER_CARDS + 5
_READING_MS, _MS_A_LETTER = 2200, 55
# In text units. The narrowest fits in a side seat's column, where no meld is ever laid.
_WIDTHS, _PADDING, _TAIL_WIDTH, _RADIUS = (230, 150, 112), 9, 14, 12
_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


@contextmanager
def balloon(
    box: Box, portrait: Box, fill: str, edge: str, decor: Decor, into: list[QGraphicsItem]
) -> Iterator[QPainter]:
    """Add ``into`` a bubble that points at the portrait. Paint on it in the scene's coordinates."""
    unit, (x, y) = decor.text_unit, portrait.centre
    core = box.grown(-min(_RADIUS * unit, box.h / 2))
    root = QPointF(min(max(x, core.x), core.right), min(max(y, core.y), core.bottom))
    away = root - QPointF(x, y)
    away /= hypot(away.x(), away.y()) or 1
    tip = QPointF(x, y) + away * portrait.w * 0.44
    side = QPointF(-away.y(), away.x()) * _TAIL_WIDTH * unit * 0.7
    body, tail = QPainterPath(), QPainterPath()
    body.addRoundedRect(rect(box), _RADIUS * unit, _RADIUS * unit)
    tail.addPolygon(QPolygonF([root + side, tip, root - side, root + side]))
    outline = body.united(tail)
    whole = around([box, Box(tip.x(), tip.y(), 0, 0)]).grown(4 * unit)
    pixmap = decor.blank(whole.w, whole.h)
    with painting(pixmap) as painter:
        painter.translate(-whole.x, -whole.y)
        painter.fillPath(outline.translated(0, 2.5 * unit), faded("black", 0.35))
        painter.setPen(QPen(faded(edge, 0.8), unit))
        painter.setBrush(QColor(fill))
        painter.drawPath(outline)
        yield painter
    into.append(decor.item(pixmap, whole.x, whole.y, _BUBBLE_Z))


class _Bubble(QObject):
    def __init__(self, text: str, is_call: bool, parent: QObject) -> None:
        super().__init__(parent)
        self.text, self.is_call = text, is_call
        self.box: Box | None = None  # None while there is no room for it
        self.drawn_for: object = None
        self.items: list[QGraphicsItem] = []
        self.stay = QTimer(self, singleShot=True, interval=_READING_MS + _MS_A_LETTER * len(text))
        self.fade = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.fade.valueChanged.connect(self._set_opacity)

    def _set_opacity(self, opacity: float) -> None:
        for item in self.items:
            item.setOpacity(opacity)


class Bubbles(QObject):
    """One for a seat at most. It steps aside for a card, and is not shown if it cannot."""

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.shown: dict[int, _Bubble] = {}
        self._scene = scene
        scene.laid_out.connect(self._follow_layout)

    def say(self, seat: int, text: str, mood: Mood, *, is_call: bool) -> None:
        self._drop(seat)
        bubble = self.shown[seat] = _Bubble(text, is_call, self)
        self._scene.set_mood(seat, mood)
        self._draw(seat)
        bubble.stay.timeout.connect(lambda: self._drop(seat))
        bubble.stay.start()
        if glide_ms := self._scene.look.glide_ms:
            bubble.fade.setDuration(glide_ms // 2)
            bubble.fade.valueChanged.emit(0.0)
            bubble.fade.start()

    def clear(self) -> None:
        for seat in list(self.shown):
            self._drop(seat)

    def _drop(self, seat: int) -> None:
        if bubble := self.shown.pop(seat, None):
            bubble.stay.stop()
            bubble.fade.stop()
            bubble.deleteLater()
            self._scene.set_layer(f"bubble {seat}", ())
            self._scene.set_mood(seat, None)

    def _follow_layout(self) -> None:
        scene = self._scene
        for seat, bubble in self.shown.items():
            box, clear = bubble.box, kept_clear(scene.snapshot, scene.layout)
            if not box or bubble.drawn_for != scene.layout.regions or any(map(box.overlap, clear)):
                self._draw(seat)

    def _draw(self, seat: int) -> None:
        scene, bubble, decor = self._scene, self.shown[seat], self._scene.decor
        letters = decor.font(Text.FIGURE if bubble.is_call else Text.NAME, bold=bubble.is_call)
        metrics, padding = QFontMetricsF(letters), _PADDING * decor.text_unit
        rooms = (QRectF(0, 0, width * decor.text_unit, 1000) for width in _WIDTHS)
        texts = [metrics.boundingRect(room, _WRAPPED, bubble.text) for room in rooms]
        shapes = [(text.width() + 2 * padding, text.height() + padding * 1.3) for text in texts]
        others = [each.box for each in self.shown.values() if each.box and each is not bubble]
        shape, box, is_clear = find_room(scene.snapshot, scene.layout, seat, shapes, others)
        bubble.box, bubble.drawn_for = box if is_clear else None, scene.layout.regions
        bubble.items = []
        if is_clear:
            fill = decor.theme.accent if bubble.is_call else _PAPER
            portrait = scene.layout.chairs[seat].portrait
            with balloon(box, portrait, fill, DARK_INK, decor, bubble.items) as painter:
                painter.setFont(letters)
                painter.setPen(QColor(DARK_INK))
                words = Box.about(*box.centre, texts[shape].width() + 1, box.h)
                painter.drawText(rect(words), _WRAPPED, bubble.text)
        scene.set_layer(f"bubble {seat}", bubble.items)
