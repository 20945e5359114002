"""Glides cards to their places: one glide a card, replaced by the next, on one timer."""

from time import monotonic
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QObject, Qt, QTimer

from banakil_desktop.ui.table.card_item import CardItem
from banakil_desktop.ui.table.geometry import Box

IN_FLIGHT = 1000  # added to the z of a card that crosses the table
_FRAME_MS = 12


class Destination(NamedTuple):
    box: Box
    z: float
    visible: bool = True
    tilt: float = 0


class _Glide(NamedTuple):
    start: Box
    start_tilt: float
    end: Destination
    begins: float
    seconds: float
    flies: bool


class Motion(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._glides: dict[CardItem, _Glide] = {}
        self._ease = QEasingCurve(QEasingCurve.Type.OutCubic)
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._advance)

    @property
    def settled(self) -> bool:
        return not self._glides

    def glide(
        self, item: CardItem, end: Destination, ms: float, delay_ms: float = 0, flies: bool = False
    ) -> None:
        current = self._glides.get(item)
        if ms and current and current.end.box == end.box:
            self._glides[item] = current._replace(end=end)
        elif not ms or (item.box, item.tilt) == (end.box, end.tilt):
            self.stop(item)
            _land(item, end)
        else:
            flies = flies or item.zValue() >= IN_FLIGHT
            self._glides[item] = _Glide(
                item.box, item.tilt, end, monotonic() + delay_ms / 1000, ms / 1000, flies
            )
            item.turn(0)
            if not flies:
                item.setZValue(end.z)
            if not self._timer.isActive():
                self._timer.start()

    def stop(self, item: CardItem) -> None:
        self._glides.pop(item, None)

    def _advance(self) -> None:
        now = monotonic()
        for item, (start, tilt, end, begins, seconds, flies) in list(self._glides.items()):
            progress = (now - begins) / seconds
            if progress >= 1:
                del self._glides[item]
                _land(item, end)
            elif progress > 0:
                share = self._ease.valueForProgress(progress)
                item.move_to(
                    Box(*(a + (b - a) * share for a, b in zip(start, end.box, strict=True)))
                )
                item.lean(tilt + (end.tilt - tilt) * share)
                item.turn(share)
                if flies:
                    item.setVisible(True)
                    item.setZValue(end.z + IN_FLIGHT)
        if not self._glides:
            self._timer.stop()


def _land(item: CardItem, end: Destination) -> None:
    if item.box != end.box:
        item.move_to(end.box)
    item.turn(1)
    item.lean(end.tilt)
    item.setZValue(end.z)
    item.setVisible(end.visible)
