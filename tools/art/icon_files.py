"""The application's icon in the formats that the installers need, and the style sheet's marks."""

import struct
from collections.abc import Iterator

from PySide6.QtCore import QBuffer, QByteArray, QRectF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from banakil_desktop.ui.art.icons import APP_ICON_SIZES
from banakil_desktop.ui.style import DARK, LIGHT
from tools.art.ornaments import app_icon, small_app_icon
from tools.art.svg import document, flat, line, oval

_ICNS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
_MAC_MARGIN = 0.07


def _png(side: int, margin: float = 0) -> bytes:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    drawing = small_app_icon() if side == 16 else app_icon()
    inset = side * margin
    with QPainter(image) as painter:
        area = QRectF(image.rect()).adjusted(inset, inset, -inset, -inset)
        QSvgRenderer(QByteArray(drawing.encode())).render(painter, area)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def _ico() -> bytes:
    # Qt's own writers put a single size in a file.
    images = {side: _png(side) for side in APP_ICON_SIZES if side <= 256}
    header = struct.pack("<3H", 0, 1, len(images))
    offset = len(header) + 16 * len(images)
    for side, png in images.items():
        header += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(png), offset)
        offset += len(png)
    return header + b"".join(images.values())


def _icns() -> bytes:
    def block(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", len(body) + 8) + body

    images = (block(kind, _png(side, _MAC_MARGIN)) for kind, side in _ICNS_SIDES.items())
    return block(b"icns", b"".join(images))


def icon_files() -> Iterator[tuple[str, bytes]]:
    yield "banakil.svg", app_icon().encode()
    yield "banakil.ico", _ico()
    yield "banakil.icns", _icns()
    for side in APP_ICON_SIZES:
        yield f"banakil-{side}.png", _png(side)


def style_marks() -> Iterator[tuple[str, str]]:
    tick = "M3.6 8.4 L6.8 11.4 L12.4 4.8"
    for scheme, colours in (("light", LIGHT), ("dark", DARK)):
        marks = {
            "down": line("M3 5.6 L8 10.6 L13 5.6", colours.muted, 2.2),
            "up": line("M3 10.4 L8 5.4 L13 10.4", colours.muted, 2.2),
            "tick": line(tick, colours.on_accent, 2.2),
            "chosen": line(tick, colours.accent, 2.2),
            "dot": flat(oval(8, 8, 3.6), colours.on_accent),
        }
        for name, mark in marks.items():
            yield f"{scheme}/{name}", document(mark, 16, 16)
