"""A face, from its measurements and its mood."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from banakil_desktop.ui.art.portraits import Mood

from ..svg import INK, PAPER, both, dots, flat, line, oval, placed, polygon, ring, symmetric
from .brush import EDGE, inked, mixed, strokes

FAIR, WHEAT, OLIVE, TAN, BROWN = "#f8d6b4", "#f2c79c", "#e5b585", "#d69e6c", "#b97e52"

# Every head is turned a little, so its features lie this far off the middle.
TURN = -1.3


@dataclass(frozen=True)
class Face:
    """Widths are from the middle. `age` is 0 for the young, 1 in middle life and 2 for the old.

    `bridge` bows the nose outwards, and `lids` lowers the upper eyelids.
    """

    skin: str
    brows: str
    width: float = 18
    jaw: float = 13
    chin: float = 72
    nose: float = 3.8
    nose_tip: float = 56.4
    bridge: float = 0
    eye_gap: float = 8.1
    lids: float = 0
    eyes: float = 1
    iris: str = "#5a3218"
    brow_weight: float = 2.2
    brow_arch: float = 1.6
    mouth: float = 6.4
    lipstick: str | None = None
    age: int = 0

    @property
    def shade(self) -> str:
        return mixed(self.skin, "#a04a30", 0.27)

    @property
    def crease(self) -> str:
        return mixed(self.skin, "#5a2214", 0.64)


class _Look(NamedTuple):
    upper_lid: float
    lower_lid: float
    gaze: float
    inner_brow: float
    outer_brow: float
    blush: float


_LOOKS = {
    "calm": _Look(2.9, 1.4, 0.45, 0, 0, 0.13),
    "pleased": _Look(2.9, 0.3, 0.45, -1.3, -0.9, 0.2),
    "rueful": _Look(2.5, 1.4, 1.5, -2.2, 0.6, 0.13),
}


def neck(face: Face) -> str:
    half = face.jaw * (0.57 if face.lipstick else 0.72)
    outline = f"M0 60 L{half} 60 L{half} 73 C{half} 78 {half + 4} 79 {half + 10} 81 L12 99 L0 99"
    under_chin = f"M{-half + 0.4} 62H{half - 0.4}V76Q0 {face.chin + 9} {-half + 0.4} 71Z"
    return inked(symmetric(outline), face.skin) + flat(under_chin, face.shade)


def ears(face: Face) -> str:
    ear = inked("M-1 46 C1 41.6 4.6 43 3.9 48 C3.5 52 2 56.4 -1.6 55Z", face.skin)
    return both(placed(ear + strokes("1 46.4 3.2 45 1.2 51.6", face.crease, 0.8), face.width))


def head(face: Face) -> str:
    """The bare head, lit from the left."""
    w, jaw, chin = face.width, face.jaw, face.chin
    side = (
        f"M0 19 C11 19 {w} 26 {w} 38 L{w} 47 C{w} 55 {(w + jaw) / 2 + 1} 61 {jaw} {chin - 7.4}"
        f" C{jaw * 0.72} {chin - 3} {jaw * 0.44} {chin} 0 {chin}"
    )
    back = f"C8 {chin - 3} {w - 3} 62 {w - 3} 52 C{w - 1.6} 46 {w - 3} 42 {w - 3} 36 Q13 22 0 19Z"
    return (
        flat(symmetric(side), face.skin)
        + flat(side + back, face.shade, 0.75)
        + line(symmetric(side), INK, EDGE)
    )


def upper_face(face: Face, mood: Mood) -> str:
    look = _LOOKS[mood]
    cheeks = "".join(
        flat(
            oval(-10.6, 55, size, size * 0.72) + oval(10.6, 55, size, size * 0.72), "#e8604c", tint
        )
        for size, tint in ((4.8, look.blush * 0.7), (3.6, look.blush * 0.7))
    )
    right, left = (
        placed(_eye(face, look, side), face.eye_gap, 46.6, face.eyes) for side in (1, -1)
    )
    brow = _brow(face, look)
    far_side = f'<g transform="scale(-0.92 1)">\n{left}{brow}</g>\n'
    return cheeks + _lines(face, mood) + right + brow + far_side


def _eye(face: Face, look: _Look, side: int) -> str:
    """The eye on the right, about its own centre. `side` keeps the gaze and glint unmirrored."""
    half, opening = 4.3, look.upper_lid - face.lids
    slant = -0.5 if face.lipstick and face.age < 2 else 0.05 * face.age

    def lid(x: float, height: float) -> float:
        across = min(1, max(0, (x + half) / (2 * half)))
        bulge: float = abs(math.sin(math.pi * across ** (0.88 if height < 0 else 1.15))) ** 0.8
        return 0.3 + slant * (2 * across - 1) + height * bulge

    def disc(radius: float) -> str:
        # Cut by the lids here, since QtSvg cannot clip.
        circle = ring(look.gaze * side, -0.5, radius, 20)
        return polygon(
            (x, min(max(y, lid(x, -opening)), lid(x, look.lower_lid))) for x, y in circle
        )

    xs = [-half * math.cos(step * math.pi / 12) for step in range(13)]
    upper = [(x, lid(x, -opening)) for x in xs]
    lower = [(x, lid(x, look.lower_lid)) for x in xs]
    weight, flick = (
        (1.15, (half + 1.5, slant - 0.8)) if face.lipstick else (0.85, (half + 0.7, 0.6))
    )
    lashes = [(x * 1.03, y - weight * (0.72 + x / 12)) for x, y in upper[:-1]]
    return (
        flat(f"M-4.9 0.2 C-4.6 {-opening - 3} 4 {-opening - 3} 5.4 -0.2Z", face.shade, 0.7)
        + flat(polygon(upper + lower[::-1]), PAPER)
        + flat(disc(2.5), mixed(face.iris, INK, 0.55))
        + flat(disc(2.1), face.iris)
        + flat(disc(1.3), "#170f12")
        + flat(oval((look.gaze - 0.85) * side, 1.65 - opening, 0.55), PAPER)
        + line(polygon(lower[2:])[:-1], face.crease, 0.4)
        + flat(polygon([*lashes, flick, *((x, y + 0.15) for x, y in upper[::-1])]), INK)
    )


def _brow(face: Face, look: _Look) -> str:
    inner, outer, weight = 41.2 + look.inner_brow, 41.4 + look.outer_brow, face.brow_weight
    top = (inner + outer) / 2 - face.brow_arch * (0.25 if look.outer_brow > 0 else 1)
    return flat(
        f"M3.2 {inner} Q2.7 {inner - weight * 0.6} 3.8 {inner - weight}"
        f" C7 {top - weight * 0.8} 11.6 {top - weight * 1.15} 14.4 {outer}"
        f" C11 {top - 0.1} 7.6 {top + 0.5} 3.2 {inner}Z",
        face.brows,
    )


def _lines(face: Face, mood: Mood) -> str:
    """The marks of age and of a smile."""
    marks, start = [], face.nose + 1.4
    if face.age:
        reach = face.mouth + (3.6 if mood == "pleased" else 2.2)
        marks += [f"{start} 55 {reach} 57.4 {reach} 62.4", "5.6 50.2 9 51.8 12.2 49.6"]
    if face.age > 1:
        marks += ["13.2 46.4 14.4 46.2 15.6 45.2", "13 47.8 14.4 48.2 15.4 49.4"]
    drawn = both(strokes(",".join(marks), face.crease, 0.55, 0.6)) if marks else ""
    if face.age > 1:
        drawn += strokes("-9 35.4 0 33.4 9 35.4, -6 32.8 0 31.4 6 32.8", face.crease, 0.5, 0.5)
    return drawn


def nose(face: Face) -> str:
    """Turned a little to the left, in one line as on the courts."""
    wing, tip = face.nose, face.nose_tip
    point = -0.8 - wing * 0.55
    ridge = f"-1.4 44 {-0.9 - face.bridge} 49 {point} {tip - 2}"
    under = f"M{point + 0.3} {tip - 2.8} C{point - 0.8} {tip - 0.6} -2 {tip + 0.5} -0.4 {tip + 0.3}"
    under += f" Q0.8 {tip - 1} {wing - 1.6} {tip - 0.5}"
    side = f"M3 42.6 C0 45 0.8 50 0.6 {tip - 2.8} Q0 {tip - 0.8} -2 {tip}"
    side += f" Q0.6 {tip + 1.8} {wing - 0.4} {tip - 0.8} C{wing} {tip - 4} 1.6 49 3 42.6Z"
    nostril = f"{wing - 1.2} {tip - 3.6} {wing + 0.9} {tip - 1.2} {wing - 1.1} {tip - 0.2}"
    return (
        flat(side, face.shade, 0.8)
        + strokes(f"{ridge}, {nostril}", face.crease, 0.7)
        + line(under, face.crease, 0.6)
    )


def mouth(face: Face, mood: Mood) -> str:
    lips = face.lipstick or mixed(face.skin, "#b23c3c", 0.48)
    full = (1 if face.lipstick else 0.7) - 0.1 * face.age
    if mood == "pleased":
        drawn = _laugh(face.mouth + 0.8, lips, full)
    else:
        drawn = _closed_lips(face.mouth, lips, full, mood == "rueful")
    return placed(drawn, 0, face.chin - 9.8)


def _laugh(half: float, lips: str, full: float) -> str:
    def opening(out: float, top: float, bottom: float) -> str:
        x = half + out
        return symmetric(
            f"M0 {top} C2 {top - 0.4} 4 {top} {x} -1.9 C{x - 1.2} 2.4 3.6 {bottom} 0 {bottom}"
        )

    teeth = symmetric(f"M0 -0.3 C2 -0.4 4 -0.4 {half - 1} -1.3 C{half - 1.6} 1.2 3 1.9 0 1.9")
    return (
        flat(opening(0.5, -0.5 - 1.3 * full, 3.6 + 1.9 * full), lips)
        + flat(opening(0, -0.6, 3.6), "#5c1420")
        + flat(teeth, PAPER)
    )


def _closed_lips(half: float, lips: str, full: float, wry: bool) -> str:
    half -= 0.9 * wry
    left, right, dip = (0.9, -1.0, 0.1) if wry else (-1.0, -1.5, 1.5)
    parting = f"C2.6 {dip} -2.6 {dip} {-half} {left}"
    bow = dip * 0.5 - 1.9 * full
    upper = f"M{-half} {left} Q-3.4 {bow + 0.5} -1.5 {bow} L0 {bow + 0.5} L1.5 {bow}"
    upper += f" Q3.4 {bow + 0.4} {half} {right} {parting}Z"
    pout = dip + 3.7 * full
    lower = f"M{-half} {left} C-3.6 {pout} 3.6 {pout} {half} {right} {parting}Z"
    dark = mixed(lips, "#3a0a12", 0.65)
    return (
        flat(lower, lips)
        + flat(upper, mixed(lips, dark, 0.22))
        + strokes(f"-2.2 {dip + 0.9} -0.4 {dip + 1.4} 1.6 {dip + 0.9}", PAPER, 0.7, 0.3)
        + line(f"M{half} {right} {parting}", dark, 0.65)
        + flat(dots([(-half, left - 0.05), (half, right - 0.05)], 0.48), dark)
    )
