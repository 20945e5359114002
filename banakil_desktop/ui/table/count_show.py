"""Builds a round's count up step by step, and then moves the totals. A click skips to the end."""

import math
from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QEvent, QObject, QPointF, QVariantAnimation
from PySide6.QtWidgets import QWidget

from banakil_desktop.ui.table.count_slips import CountSlips, Piece, Step
from banakil_desktop.ui.table.scene import TableScene
from banakil_desktop.ui.widgets.controls import double_click_ms

# In glides of a card.
_TURNING_OVER, _USUAL_STEP = 2.5, 1.6
_SLOW_STEPS = {Step.SIDES: 2.6, Step.CROSSING: 4.5, Step.TO_THE_SCORE: 2.6, Step.TOTALS: 2.6}
_ARC = 0.16  # of a flight's length


class CountShow(QVariantAnimation):
    """It keeps the scene's count drawn: whole, unless it is being played."""

    def __init__(self, scene: TableScene, clicked: QWidget) -> None:
        super().__init__(scene, startValue=0.0, endValue=1.0)
        self._scene, self._clicked = scene, clicked
        self._pieces: list[tuple[Piece, QPointF]] = []
        self._spans: dict[Step, tuple[float, float]] = {}  # start and length, in glides
        self._length = 0.0
        self._then: Callable[[], None] = lambda: None
        self._score_shown: object = None
        self._ease = QEasingCurve(QEasingCurve.Type.InOutCubic)
        self._of = scene.snapshot.count
        self.valueChanged.connect(self._advance)
        self.finished.connect(self._finish)
        scene.laid_out.connect(self._draw)
        self._draw()

    @property
    def playing(self) -> bool:
        return self.state() is self.State.Running

    def play(self, then: Callable[[], None]) -> None:
        """Call ``then`` once the totals have moved, or the show has been skipped."""
        self._then = then
        if not self._pieces or not self._scene.look.glide_ms:
            then()
            return
        self.setDuration(round(self._length * self._scene.look.glide_ms))
        self._clicked.installEventFilter(self)
        self.start()
        self._advance(0.0)

    def skip(self) -> None:
        if self.playing:
            self.setCurrentTime(self.duration())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # The second half of the double click that ended the round is no wish to skip.
        if event.type() == QEvent.Type.MouseButtonPress and self.currentTime() > double_click_ms():
            self.skip()
        return False

    def _finish(self) -> None:
        self._clicked.removeEventFilter(self)
        self._advance(1.0)
        self._then()

    def _draw(self) -> None:
        scene, count = self._scene, self._scene.snapshot.count
        if count != self._of or not scene.look.glide_ms:
            self.stop()
            self._clicked.removeEventFilter(self)
        self._of, self._score_shown, pieces = count, None, []
        if count and any(count.sides) and scene.ready:
            pieces = list(CountSlips(scene.snapshot, count, scene.layout, scene.decor).pieces())
        self._pieces = [(piece, piece.item.pos()) for piece in pieces]
        scene.set_layer("count", (piece.item for piece in pieces))
        self._spans, self._length = {}, _TURNING_OVER
        for step in sorted({Step.TOTALS, *(piece.step for piece in pieces)}):
            self._spans[step] = self._length, _SLOW_STEPS.get(step, _USUAL_STEP)
            self._length += self._spans[step][1]
        self._advance(self.currentValue() if self.playing else 1.0)

    def _advance(self, progress: float) -> None:
        if not self._pieces:
            return
        now = progress * self._length if progress < 1 else math.inf
        done = {step: min(max((now - at) / long, 0), 1) for step, (at, long) in self._spans.items()}
        for (item, step, origin), home in self._pieces:
            share = done[step]
            item.setOpacity(min(share * (8 if origin else 2.5), 1))
            if origin:
                way = origin - item.boundingRect().center() - home
                left = 1 - self._ease.valueForProgress(min(share / 0.85, 1))
                rise = _ARC * math.hypot(way.x(), way.y()) * 4 * left * (1 - left)
                item.setPos(home + way * left - QPointF(0, rise))
            if step is Step.TO_THE_SCORE:
                item.setVisible(0 < share < 1)
        self._move_totals(done[Step.TOTALS])

    def _move_totals(self, share: float) -> None:
        snapshot = self._scene.snapshot
        gains = snapshot.count.points if snapshot.count else ()
        totals = [
            total - gain + (gain if share == 1 else int(gain * share))
            for total, gain in zip(snapshot.totals, gains, strict=True)
        ]
        shown = totals, gains if share else None
        if shown != self._score_shown:
            self._score_shown = shown
            self._scene.show_score(*shown)
