"""One card in the scene. It has no paint() of its own, so drawing it never enters Python."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from banakil_desktop.engine.cards import Card
from banakil_desktop.ui.art.cards import ASPECT
from banakil_desktop.ui.table.geometry import Box

_EDGE_ON = 0.06
_FINE_ENOUGH_TO_TILT = 200  # physical pixels


class CardItem(QGraphicsPixmapItem):
    def __init__(self) -> None:
        super().__init__()
        self.face: Card | None = None
        self.box = Box(0, 0, 0, 0)
        self.turning = False  # it has just gained a face, which opens out during its next glide
        self.tilt = self._drawn_tilt = 0.0
        self._pixels = 1
        self._pixel_ratio = 1.0
        self._outline = QGraphicsPixmapItem(self)
        self._mark = QGraphicsPixmapItem(self)
        self._layers = (self, self._outline, self._mark)
        self._shown: tuple[QPixmap | None, ...] = (None, None, None)
        for layer in self._layers:
            layer.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
            layer.setTransformationMode(Qt.TransformationMode.SmoothTransformation)

    def dress(
        self, pictures: tuple[QPixmap | None, ...], pixels: int, pixel_ratio: float, tilt: float
    ) -> None:
        """Show the card, its outline and its mark, ``pixels`` wide and at rest at ``tilt``.

        Pictures are tilted here, once, since doing so in every frame is many times slower.
        """
        is_same_pose = (pixels, tilt) == (self._pixels, self._drawn_tilt)
        for layer, old, new in zip(self._layers, self._shown, pictures, strict=True):
            if new is not old or not is_same_pose:
                _show_on(layer, new or QPixmap(), pixels, tilt)
        self._shown, self._drawn_tilt = pictures, tilt
        self.lean(self.tilt)
        if (pixels, pixel_ratio) != (self._pixels, self._pixel_ratio):
            self._pixels, self._pixel_ratio = pixels, pixel_ratio
            self.move_to(self.box)

    def lean(self, tilt: float) -> None:
        self.tilt = tilt
        self.setRotation(tilt - self._drawn_tilt)

    def turn(self, share: float) -> None:
        """Show a turning card from edge on, at 0, to flat, at 1."""
        if self.turning:
            self.setTransform(QTransform.fromScale(max(share, _EDGE_ON), 1))
            self.turning = share < 1

    def move_to(self, box: Box) -> None:
        """At its drawn size the card sits on whole physical pixels, which keeps it sharp."""
        self.box, ratio = box, self._pixel_ratio
        x, y = round(box.x * ratio) / ratio, round(box.y * ratio) / ratio
        width = round(box.w * ratio) / ratio
        self.setPos(x + width / 2, y + width * ASPECT / 2)
        self.setScale(width / self._pixels)


def fineness(pixels: int, tilt: float) -> int:
    """How many times wider than ``pixels`` to draw a card, so that it stays sharp once tilted."""
    return 2 if tilt and pixels < _FINE_ENOUGH_TO_TILT else 1


def _show_on(layer: QGraphicsPixmapItem, picture: QPixmap, pixels: int, tilt: float) -> None:
    if tilt and not picture.isNull():
        scale = 1 / fineness(pixels, tilt)
        pose = QTransform.fromScale(scale, scale).rotate(tilt)
        picture = picture.transformed(pose, Qt.TransformationMode.SmoothTransformation)
    layer.setPixmap(picture)
    # The origin is the card's centre, about which it tilts, and the margins are whole pixels.
    height = pixels * ASPECT
    left, top = round((picture.width() - pixels) / 2), round((picture.height() - height) / 2)
    layer.setOffset(-left - pixels / 2, -top - height / 2)
