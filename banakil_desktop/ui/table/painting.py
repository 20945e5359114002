"""Helpers for drawing the table's pictures once, at the screen's own resolution."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPainter, QPixmap

from banakil_desktop.ui.table.geometry import Box

DARK_INK = "#2a1d05"


def rect(box: Box) -> QRectF:
    return QRectF(*box)


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def font(pixels: float, *, bold: bool = False) -> QFont:
    result = QGuiApplication.font()
    result.setPixelSize(max(round(pixels), 7))
    result.setBold(bold)
    return result


def blank(width: float, height: float, pixel_ratio: float) -> QPixmap:
    pixmap = QPixmap(max(ceil(width * pixel_ratio), 1), max(ceil(height * pixel_ratio), 1))
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


@contextmanager
def painting(pixmap: QPixmap) -> Iterator[QPainter]:
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        yield painter
