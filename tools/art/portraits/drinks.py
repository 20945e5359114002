"""The café's drinks, which stand for people who have chosen no face."""

from ..svg import (
    GOLD,
    GREEN,
    INK,
    OLD_GOLD,
    PALE_GOLD,
    PAPER,
    RED,
    along,
    flat,
    leaf,
    line,
    lozenges,
    oval,
    ring,
    shape,
    star,
    symmetric,
)
from .brush import inked, shadow, strokes


def _tray() -> str:
    return (
        inked(oval(0, 77, 30, 8), GOLD)
        + shape(oval(0, 76.4, 23, 5), PALE_GOLD, OLD_GOLD)
        + shadow(oval(2, 76.6, 14, 3))
    )


def _steam(y: float) -> str:
    wisps = "".join(
        f"M{x} {y - rise}c-6 -6 5 -9 0 -17c9 8 -1 11 0 17Z" for x, rise in ((-9, 0), (0, 4), (9, 0))
    )
    return flat(wisps, PAPER, 0.9)


def _mint(x: float, y: float) -> str:
    return "".join(shape(leaf(x, y, 14, turn, 0.5), GREEN) for turn in (-52, 44, -4))


def coffee() -> str:
    cup = symmetric("M0 44 L23 44 C22 58 18 69 10 73.6 L10 76 C7 78 3 78 0 78")
    return (
        _tray()
        + inked(cup, PAPER)
        + shadow("M16 47 L22.6 45 C21.6 58 18 69 10 73.6 L5 75 C13 68 16 58 16 47Z", 0.1)
        + flat(star(0, 63, 6.6, 0.6), RED)
        + flat(oval(0, 63, 1.9), GOLD)
        + flat(leaf(8, 64, 10, 60) + leaf(-8, 64, 10, -60), GREEN)
        + flat(lozenges(along((-19, 51), (0, 57), (19, 51), 10), 1.8, 1.5), RED)
        + inked(oval(0, 44, 23, 6), GOLD)
        + flat(oval(0, 44.4, 20, 4.3), "#4a2412")
        + strokes("-14 44.4 -5 41.4 7 42.6", "#b9824c", 1.3)
        + _steam(36)
    )


def tea() -> str:
    glass = symmetric("M0 33 L16 33 C15 44 11 48 11.6 55 C12 61 16 65 14 72 C12 77 6 77.6 0 77.6")
    brew = symmetric("M0 41 L13.4 41 C12 47 10 50 10.4 55 C11 62 14.6 65 12.8 71 C11 75 6 75 0 75")
    return (
        _tray()
        + _mint(6, 32)
        + inked(glass, "#f6efe2")
        + flat(brew, "#b8441a")
        + flat(oval(0, 41, 13.4, 2.4), "#e08434")
        + strokes("-7 57 -12 66 -8 72, -10 44 -8 48 -7.4 53", PAPER, 1.8, 0.6)
        + line("M-11.4 54 Q0 58 11.4 54", GOLD, 1.6)
        + shape(oval(0, 33, 16, 3), "#fffaf0", OLD_GOLD, 1.2)
    )


def lemonade() -> str:
    pith = "".join(f"M15 30L{x} {y}" for x, y in ring(15, 30, 8, 8))
    return (
        _tray()
        + inked(oval(15, 30, 10), "#f6d32d")
        + shape(oval(15, 30, 8) + pith, "#fae978", PAPER, 0.9)
        + _mint(-5, 31)
        + inked("M-16 30 H16 L12.6 75 Q0 80 -12.6 75Z", "#f4f8ea")
        + flat("M-14.2 37 H14.2 L11.4 72.6 Q0 76 -11.4 72.6Z", "#b5d65a")
        + flat(leaf(-4, 54, 8, 40) + leaf(3, 68, 7, -30) + leaf(7, 52, 6, 10), GREEN, 0.7)
        + strokes("-10.6 40 -10 55 -8.6 70", PAPER, 2, 0.7)
    )


def dallah() -> str:
    body = symmetric("M0 36 L10 36 C8 44 6.6 48 8 53 C10 60 17 64 16 75 C12 78 6 78.4 0 78.4")
    spout = (
        "M-8 52 C-17 50 -16 38 -21 35 C-24 33.6 -27 35 -30 37"
        " C-28 28 -19 27 -15 33 C-13 37 -12 40 -8 41Z"
    )
    handle = "M9 39 C26 30 29 50 14 66"
    return (
        _tray()
        + line(handle, INK, 4)
        + line(handle, GOLD, 2.4)
        + inked(spout, GOLD)
        + inked(body, GOLD)
        + inked(symmetric("M0 15 L2.4 20 L1.2 25 C5 28 9 31 10 36 L0 36"), PALE_GOLD)
        + line("M-7.4 51 H7.4 M-13.4 64 Q0 67 13.4 64", OLD_GOLD, 1.3)
        + flat(lozenges(along((-10, 70.6), (0, 73), (10, 70.6), 5), 1.9, 2.4), RED)
        + strokes("-4 54 -6 59 -9 62, -5.6 38 -4 43 -3.6 48", PAPER, 1.6, 0.7)
    )
