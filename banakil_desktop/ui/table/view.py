"""The widget that shows the scene, one scene unit to a logical pixel."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from banakil_desktop.ui.table.scene import TableScene

_SHARPEN_AFTER_MS = 120


class TableView(QGraphicsView):
    def __init__(self, scene: TableScene, parent: QWidget) -> None:
        super().__init__(scene, parent)
        self._scene = scene
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setInteractive(False)
        self.setAcceptDrops(False)  # a dropped file is for the window
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        # Asking for Qt's own viewport would make PySide load every widget class to identify it.
        viewport = QWidget(mouseTracking=True)
        self.setViewport(viewport)
        viewport.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        viewport.setAcceptDrops(False)
        viewport.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        # Qt works out what to rub out a little later, from where each item was last painted. A
        # paint that gets in first wipes that memory, and the scene's own update() with it, which
        # would leave scraps of cards on the felt.
        scene.laid_out.connect(self._paint_afresh)
        self._sharpen = QTimer(self, singleShot=True, interval=_SHARPEN_AFTER_MS)
        self._sharpen.timeout.connect(lambda: self._fit(sharp=True))

    @property
    def settled(self) -> bool:
        return self._scene.motion.settled and not self._sharpen.isActive()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        stretching = bool(self._scene.cards)
        self._fit(sharp=not stretching)
        if stretching:
            self._sharpen.start()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._sharpen.start()
        return super().viewportEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the table never scrolls, and the page wants the arrows

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _paint_afresh(self) -> None:
        self.viewport().update()

    def _fit(self, sharp: bool) -> None:
        self._scene.fit(self.viewport().size(), self.devicePixelRatioF(), sharp=sharp)
