"""A few words of flat SVG, and the colours that all the pictures share."""

import math
import re
from collections.abc import Iterable

from banakil_desktop.ui.art.shapes import SUIT_OUTLINES, star_points

INK = "#2a1c1c"
PAPER = "#fffdf7"
IVORY = "#f8edd3"
GOLD = "#eab948"
PALE_GOLD = "#fbdf8b"
OLD_GOLD = "#b98a2c"
RED = "#c8202f"
WINE = "#8a1428"
ROSE = "#ee8f9b"
GREEN = "#2f8552"
OLIVE = "#7d9a4a"
TEAL = "#168a8c"
BLUE = "#24488f"
PURPLE = "#5a2483"
WALNUT = "#6b3a1c"
CEDAR = "#c07a35"
SKIN = "#f4cda2"
SKIN_SHADE = "#dfa877"

Point = tuple[float, float]


def document(body: str, width: int = 100, height: int = 140) -> str:
    body = re.sub(r"-?\d+\.\d{4,}(e-\d+)?", lambda match: f"{round(float(match[0]), 3):zg}", body)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
        f' stroke-linejoin="round" stroke-linecap="round">\n{body}</svg>\n'
    )


def shape(outline: str, fill: str, edge: str = INK, width: float = 0.55) -> str:
    return f'<path d="{outline}" fill="{fill}" stroke="{edge}" stroke-width="{width}"/>\n'


def flat(outline: str, fill: str, opacity: float = 1) -> str:
    see_through = f' fill-opacity="{opacity}"' if opacity < 1 else ""
    return f'<path d="{outline}" fill="{fill}" fill-rule="evenodd"{see_through}/>\n'


def line(outline: str, colour: str = INK, width: float = 0.5) -> str:
    return shape(outline, "none", colour, width)


def cord(outline: str, colour: str, width: float) -> str:
    """A thick line with an inked edge."""
    return line(outline, INK, width + 1) + line(outline, colour, width)


def placed(body: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">\n{body}</g>\n'


def both(body: str) -> str:
    """A drawing and its mirror image across x = 0."""
    return f'{body}<g transform="scale(-1 1)">\n{body}</g>\n'


def symmetric(half: str) -> str:
    """Close an outline of M, L and C commands by running back along its mirror image."""
    steps = [
        (command, re.findall(r"(-?[\d.]+) (-?[\d.]+)", numbers))
        for command, numbers in re.findall(r"([MLC])([^MLC]*)", half)
    ]
    points = [f"{-float(x):g} {y}" for _, pairs in steps for x, y in pairs]
    way_back = f" L{points.pop()}"
    for command, pairs in reversed(steps[1:]):
        way_back += f" {command}" + " ".join(points.pop() for _ in pairs)
    return f"{half}{way_back}Z"


def polygon(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:z.2f} {y:z.2f}" for x, y in points) + "Z"


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    arc = f"a{across} {down or across} 0 1 0"
    return f"M{x - across} {y}{arc} {2 * across} 0{arc} {-2 * across} 0Z"


def dots(points: Iterable[Point], radius: float) -> str:
    return "".join(oval(x, y, radius) for x, y in points)


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    if not radius:
        return f"M{x} {y}h{width}v{height}h{-width}Z"
    r, across, down = radius, width - 2 * radius, height - 2 * radius
    arc = f"a{r} {r} 0 0 1"
    return (
        f"M{x + r} {y}h{across}{arc} {r} {r}v{down}{arc} {-r} {r}"
        f"h{-across}{arc} {-r} {-r}v{-down}{arc} {r} {-r}Z"
    )


def star(x: float, y: float, radius: float, depth: float = 0.765, tips: int = 8) -> str:
    return polygon((x + dx, y + dy) for dx, dy in star_points(radius, depth, tips))


def lozenges(points: Iterable[Point], across: float, down: float | None = None) -> str:
    rise = down or across
    return "".join(
        polygon([(x - across, y), (x, y - rise), (x + across, y), (x, y + rise)]) for x, y in points
    )


def ring(x: float, y: float, radius: float, count: int, offset: float = 0) -> list[Point]:
    angles = ((step + offset) * math.tau / count for step in range(count))
    return [(x + radius * math.sin(angle), y - radius * math.cos(angle)) for angle in angles]


def along(start: Point, control: Point, end: Point, count: int) -> list[Point]:
    """Points spaced along a quadratic curve, both ends included."""

    def at(t: float, axis: int) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * control[axis] + t * t * end[axis]

    return [(at(step / (count - 1), 0), at(step / (count - 1), 1)) for step in range(count)]


def leaf(x: float, y: float, length: float, turn: float, plump: float = 0.3) -> str:
    """A pointed leaf growing from (x, y), turned clockwise from upright by `turn` degrees."""
    dx, dy = length * math.sin(math.radians(turn)), -length * math.cos(math.radians(turn))
    side_x, side_y = -dy * plump, dx * plump
    return (
        f"M{x} {y}q{dx / 2 + side_x} {dy / 2 + side_y} {dx} {dy}"
        f"q{-dx / 2 - side_x} {-dy / 2 - side_y} {-dx} {-dy}Z"
    )


def pip(suit: str, x: float, y: float, side: float, colour: str) -> str:
    return placed(placed(flat(SUIT_OUTLINES[suit], colour), -50, -50), x, y, side / 100)


def stitches(chart: str, centres: Iterable[Point], size: float, threads: dict[str, str]) -> str:
    """Cross-stitch from a chart, in which each letter names a thread and each line is a row."""
    rows = chart.split()
    corners = [(x - len(rows[0]) * size / 2, y - len(rows) * size / 2) for x, y in centres]
    return "".join(
        flat(
            "".join(
                box(left + run.start() * size, top + number * size, len(run[0]) * size, size)
                for left, top in corners
                for number, row in enumerate(rows)
                for run in re.finditer(f"{letter}+", row)
            ),
            colour,
        )
        for letter, colour in threads.items()
    )


# The eight-point "moon" of Palestinian embroidery.
MOON = """
    ...a.....a...
    ...aa...aa...
    ...aaa.aaa...
    aaa.aa.aa.aaa
    .aaa.a.a.aaa.
    ..aaa.b.aaa..
    .....bbb.....
    ..aaa.b.aaa..
    .aaa.a.a.aaa.
    aaa.aa.aa.aaa
    ...aaa.aaa...
    ...aa...aa...
    ...a.....a...
"""
