"""Ranks, suits and stars as painter paths, so that no card depends on a font."""

import math
import re
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPainterPathStroker, QPolygonF, QTransform

# Outlines are SVG path data, 100 units tall, in absolute M, L, C, Q and Z commands only.
SUIT_OUTLINES = {
    "S": "M50 0 C60 20 95 38 95 62 C95 75 86 83 75 83 C66 83 58 79 54 71 C55 84 59 93 68 100"
    " L32 100 C41 93 45 84 46 71 C42 79 34 83 25 83 C14 83 5 75 5 62 C5 38 40 20 50 0 Z",
    "H": "M50 99 C41 80 3 56 3 29 C3 13 14 3 27 3 C38 3 47 10 50 22 C53 10 62 3 73 3"
    " C86 3 97 13 97 29 C97 56 59 80 50 99 Z",
    "D": "M50 0 Q68 27 92 50 Q68 73 50 100 Q32 73 8 50 Q32 27 50 0 Z",
    "C": "M50 0 C63 0 72 10 72 21 C72 30 66 37 58 46 C65 42 71 39 78 39 C90 39 99 48 99 60"
    " C99 73 90 82 78 82 C67 82 59 76 54 66 C54 82 59 93 68 100 L32 100 C41 93 46 82 46 66"
    " C41 76 33 82 22 82 C10 82 1 73 1 60 C1 48 10 39 22 39 C29 39 35 42 42 46"
    " C34 37 28 30 28 21 C28 10 37 0 50 0 Z",
}

_LOWER_BOWL = "C63 84 51 93 36 93 C22 93 12 87 8 74"
# A rank is a pen stroke along its first path, joined to the solid shape of its second.
_RANKS = {
    2: (
        "M12 33 C11 16 22 7 37 7 C52 7 62 16 62 30 C62 56 13 59 13 93",
        "M4 85 L58 85 L58 76 L71 76 L71 100 L4 100 Z",
    ),
    3: (
        f"M24 46 C45 38 63 49 63 68 {_LOWER_BOWL}",
        "M6 0 L68 0 L68 13 L42 42 L27 52 L20 40 L44 15 L19 15 L19 24 L6 24 Z",
    ),
    4: (
        "",
        (
            "M41 0 L64 0 L64 61 L77 61 L77 75 L64 75 L64 88 L74 88 L74 100 L35 100 L35 88 L46 88"
            " L46 75 L0 75 L0 61 Z M46 20 L18 61 L46 61 Z"
        ),
    ),
    5: (
        f"M16 50 C23 44 30 41 38 41 C53 41 63 51 63 67 {_LOWER_BOWL}",
        "M13 0 L66 0 L66 15 L28 15 L25 42 L22 55 L8 53 Z",
    ),
    6: (
        (
            "M62 20 C57 11 49 7 40 7 C20 7 10 25 10 54 C10 80 20 93 37 93 C53 93 64 82 64 67"
            " C64 52 54 43 39 43 C24 43 12 53 12 68"
        ),
        "",
    ),
    7: (
        "",
        "M2 0 L71 0 L71 13 C53 37 43 65 42 100 L20 100 C23 66 34 39 52 15 L15 15 L15 27 L2 27 Z",
    ),
    8: (
        (
            "M37 7 C51 7 60 15 60 27 C60 39 51 47 37 47 C23 47 14 39 14 27 C14 15 23 7 37 7 Z"
            " M37 48 C53 48 64 57 64 71 C64 85 53 93 37 93 C21 93 10 85 10 71 C10 57 21 48 37 48 Z"
        ),
        "",
    ),
    9: (
        (
            "M12 80 C17 89 25 93 34 93 C54 93 64 75 64 46 C64 20 54 7 37 7 C21 7 10 18 10 33"
            " C10 48 20 57 35 57 C50 57 62 47 62 32"
        ),
        "",
    ),
    10: (
        "M66 7 C81 7 86 22 86 50 C86 78 81 93 66 93 C51 93 46 78 46 50 C46 22 51 7 66 7 Z",
        "M11 0 L26 0 L26 100 L8 100 L8 21 L-3 26 L-3 11 Z",
    ),
    11: (
        "M52 7 L52 68 C52 85 44 93 31 93 C18 93 10 85 10 66",
        "M27 0 L74 0 L74 13 L27 13 Z",
    ),
    12: (
        (
            "M42 7 C63 7 74 23 74 49 C74 75 63 91 42 91 C21 91 10 75 10 49 C10 23 21 7 42 7 Z"
            " M36 63 C58 66 56 102 86 101"
        ),
        "",
    ),
    13: (
        "",
        (
            "M0 0 L38 0 L38 12 L28 12 L28 44 L56 12 L47 12 L47 0 L85 0 L85 12 L76 12 L50 41 L79 88"
            " L88 88 L88 100 L49 100 L49 88 L58 88 L37 54 L28 64 L28 88 L38 88 L38 100 L0 100 L0 88"
            " L10 88 L10 12 L0 12 Z"
        ),
    ),
    14: (
        "",
        (
            "M35 0 L55 0 L82 88 L90 88 L90 100 L53 100 L53 88 L62 88 L58 74 L28 74 L24 88 L33 88"
            " L33 100 L0 100 L0 88 L8 88 Z M43 22 L32 60 L54 60 Z"
        ),
    ),
}
_PEN_WIDTH, _PEN_HEIGHT = 18, 14

_JESTER_CAP = (
    "M24 82 C26 66 22 50 9 58 C4 30 30 22 41 52 C36 24 48 0 76 12 C60 16 57 32 61 52"
    " C72 26 98 34 92 62 C80 52 74 66 76 82 Q50 74 24 82 Z M23 88 Q50 80 77 88 L77 100"
    " Q50 92 23 100 Z"
)


def _parse(outline: str) -> QPainterPath:
    path = QPainterPath()
    for command, numbers in re.findall(r"([MLCQZ])([^MLCQZ]*)", outline):
        values = [float(number) for number in numbers.split()]
        points = [QPointF(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]
        match command:
            case "M":
                path.moveTo(points[0])
            case "L":
                path.lineTo(points[0])
            case "Q":
                path.quadTo(points[0], points[1])
            case "C":
                path.cubicTo(points[0], points[1], points[2])
            case _:
                path.closeSubpath()
    return path


def _to_unit(path: QPainterPath) -> QPainterPath:
    return QTransform.fromScale(0.01, 0.01).map(path)


@cache
def _suit(suit: str) -> QPainterPath:
    return _to_unit(_parse(SUIT_OUTLINES[suit]))


def suit_path(suit: str) -> QPainterPath:
    """The symbol of suit S, H, D or C, centred in the box from (0, 0) to (1, 1)."""
    return QPainterPath(_suit(suit))


@cache
def rank_path(rank: int) -> QPainterPath:
    """A rank's glyph, centred on x = 0, from its cap line at y = 0 to its baseline at y = 1."""
    stroke, solid = _RANKS[rank]
    pen = QPainterPathStroker()
    pen.setWidth(_PEN_WIDTH)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    # Stroking in a stretched space gives thick stems and thinner bars, as a broad nib does.
    stretch = QTransform.fromScale(1, _PEN_WIDTH / _PEN_HEIGHT)
    glyph = stretch.inverted()[0].map(pen.createStroke(stretch.map(_parse(stroke))))
    if solid:
        # Joining paths flattens their curves, so join them far larger than they are ever drawn.
        enlarge = QTransform.fromScale(6, 6)
        joined = enlarge.map(glyph).united(enlarge.map(_parse(solid)))
        glyph = enlarge.inverted()[0].map(joined)
    return _to_unit(glyph.translated(-glyph.boundingRect().center().x(), 0))


@cache
def jester_cap_path() -> QPainterPath:
    """The Joker's emblem, in the unit box."""
    path = _parse(_JESTER_CAP)
    path.setFillRule(Qt.FillRule.WindingFill)
    for x, y in ((8, 68), (83, 15), (92, 72)):
        path.addEllipse(QPointF(x, y), 8, 8)
    return _to_unit(path)


def star_points(radius: float, depth: float = 0.765, tips: int = 8) -> list[tuple[float, float]]:
    """Corners of a star about the origin. The default is the khatam, two crossed squares."""
    reaches = (radius, radius * depth) * tips
    return [
        (reach * math.sin(step * math.pi / tips), -reach * math.cos(step * math.pi / tips))
        for step, reach in enumerate(reaches)
    ]


def star_path(x: float, y: float, radius: float, depth: float = 0.765) -> QPainterPath:
    """An eight-point star centred on (x, y)."""
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x + dx, y + dy) for dx, dy in star_points(radius, depth)]))
    path.closeSubpath()
    return path


def fitted(unit_path: QPainterPath, box: QRectF) -> QPainterPath:
    """A path from the unit box, moved and scaled into `box`; a negative height flips it."""
    return QTransform(box.width(), 0, 0, box.height(), box.x(), box.y()).map(unit_path)
