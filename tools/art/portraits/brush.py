"""The strokes that the portraits share."""

import math

from ..svg import INK, Point, flat, shape

EDGE = 0.8


def inked(outline: str, fill: str) -> str:
    return shape(outline, fill, INK, EDGE)


def shadow(outline: str, depth: float = 0.2) -> str:
    return flat(outline, "#2a1020", depth)


def mixed(colour: str, other: str, share: float) -> str:
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def lighter(colour: str, share: float = 0.25) -> str:
    return mixed(colour, "#fff3e0", share)


def darker(colour: str, share: float = 0.25) -> str:
    return mixed(colour, "#240c1c", share)


def strokes(curves: str, colour: str, width: float, opacity: float = 1) -> str:
    """Pointed brush marks, parted by commas. Each is a start, a control point and an end."""
    outline = ""
    for curve in curves.split(","):
        x0, y0, x1, y1, x2, y2 = map(float, curve.split())
        scale = width / math.hypot(x2 - x0, y2 - y0)
        dx, dy = (y0 - y2) * scale, (x2 - x0) * scale
        outline += f"M{x0:g} {y0:g}Q{x1 + dx:.2f} {y1 + dy:.2f} {x2:g} {y2:g}"
        outline += f"Q{x1 - dx:.2f} {y1 - dy:.2f} {x0:g} {y0:g}Z"
    return flat(outline, colour, opacity)


def scalloped(points: list[Point], roundness: float = 0.6) -> str:
    """An outline of curls, clockwise through the points."""
    outline = "M{:.2f} {:.2f}".format(*points[-1])
    for before, point in zip([points[-1], *points], points, strict=False):
        radius = math.dist(before, point) * roundness
        outline += f"A{radius:.2f} {radius:.2f} 0 0 1 {point[0]:.2f} {point[1]:.2f}"
    return outline + "Z"


def points(text: str) -> list[Point]:
    """Such as "1 2, 3 4"."""
    return [(float(x), float(y)) for x, y in map(str.split, text.split(","))]
