"""The application's icon in the formats that the installers need, and the style sheet's marks."""

import struct
from collections.abc import Iterator

from PySide6.QtCore import QBuffer, QByteArray, QRectF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from banakil_desktop.ui.art.icons import APP_ICON_SIZES
from banakil_desktop.ui.widgets.style import DARK, LIGHT

from .ornaments import app_icon, small_app_icon
from .svg import GOLD, INK, document, flat, line, oval, star

_ICNS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
_MAC_MARGIN = 0.07
_QUESTION_MARK = "M6.2 6.3 C6.4 4.1 9.8 4.1 9.8 6.3 C9.8 7.8 8 7.6 8 9.1 M8 11.3 v0.01"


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


def _badge(sign: str, ground: str, ink: str) -> str:
    return flat(star(8, 8, 8), ground) + line(sign, ink, 1.3)


def style_marks() -> Iterator[tuple[str, str]]:
    tick = "M3.6 8.4 L6.8 11.4 L12.4 4.8"
    for scheme, colours in (("light", LIGHT), ("dark", DARK)):
        marks = {
            "down": line("M3 5.6 L8 10.6 L13 5.6", colours.muted, 2.2),
            "up": line("M3 10.4 L8 5.4 L13 10.4", colours.muted, 2.2),
            "left": line("M10.4 3 L5.4 8 L10.4 13", colours.muted, 2.2),
            "right": line("M5.6 3 L10.6 8 L5.6 13", colours.muted, 2.2),
            "plus": line("M3 8 H13 M8 3 V13", colours.muted, 2.2),
            "minus": line("M3 8 H13", colours.muted, 2.2),
            "question": _badge(_QUESTION_MARK, colours.accent, colours.on_accent),
            "information": _badge("M8 5 v0.01 M8 7.4 V11.2", colours.accent, colours.on_accent),
            "warning": _badge("M8 4.8 V8.6 M8 11 v0.01", GOLD, INK),
            "tick": line(tick, colours.on_accent, 2.2),
            "chosen": line(tick, colours.accent, 2.2),
            "dot": flat(oval(8, 8, 3.6), colours.on_accent),
        }
        for name, mark in marks.items():
            yield f"{scheme}/{name}", document(mark, 16, 16)
