"""Heads of hair."""

from typing import NamedTuple

from ..svg import PAPER, both, flat, line, oval, symmetric
from .brush import darker, inked, lighter, mixed, points, scalloped, shadow, strokes
from .features import Face

BLACK, DARK, CHESTNUT, GREY, SILVER = "#2b2029", "#41281f", "#6e3a22", "#8f8a8c", "#e4e1e0"


class Hair(NamedTuple):
    """Hair or headwear: what goes over the face, and what goes behind the neck."""

    front: str
    behind: str = ""


def _sheen(curves: str, colour: str, width: float = 1.1) -> str:
    return strokes(curves, mixed(colour, "#d9b49a", 0.3), width)


def _curls(centres: str, colour: str, size: float) -> str:
    turns = ("a{0} {0} 0 1 1 {1} {0}", "a{0} {0} 0 1 0 {0} {1}", "a{0} {0} 0 0 1 {1} -{0}")
    marks = "".join(
        f"M{x} {y}" + turns[number % 3].format(size, size * 1.4)
        for number, (x, y) in enumerate(points(centres))
    )
    return line(marks, mixed(colour, "#e0a878", 0.28), 0.8)


def quiff(colour: str) -> Hair:
    outline = (
        "M-17.4 48 C-21 42 -22.6 33 -20 26 L-22.6 24.6 L-18 22 C-17 15 -10 11 -3 11 L-4 8.4"
        " C2 8 6 9.4 9 11.6 L11 9.4 C14 12 15.6 15 16 18 C22.6 22 22 38 17.4 48 L16.2 39"
        " C14.6 36 14 33 13.6 30 C10 33 5 34.4 0 34 L2.6 31 C-2 34.6 -8 35.6 -12.6 34.6"
        " L-11 32.6 C-14 34 -15.6 37 -16.2 40Z"
    )
    sheen = (
        "-15 29 -6 28 2 22, -15 23 -8 16 1 15, -5 30 5 28 10 21,"
        " -8 23 -1 18 7 17, 15 23 18 28 18 34"
    )
    fringe = shadow("M-16.6 43 Q-15 37 -9 37.4 Q8 37 13 33 L16.6 42 V28 H-16.6Z", 0.12)
    return Hair(fringe + inked(outline, colour) + _sheen(sheen, colour))


def crop(colour: str) -> Hair:
    outline = (
        "M-17.6 49 C-20.4 42 -21 33 -19 28 C-22 19 -13 12.6 -3 14 C6 12.6 15 15 17 21"
        " C22 25 20.6 40 17.6 49 L16.2 39 C14 36 14.6 32 13 28.6 C6 30.4 -5 30.4 -11.6 27.6"
        " C-14.6 31 -14 36 -16.2 39Z"
    )
    sheen = "-11 25 -15 20 -11 16, -4 27 -8 21 -2 16, 3 27 1 21 8 17, 9 26.4 13 24 16 22.6"
    return Hair(inked(outline, colour) + _sheen(sheen, colour))


def tight_curls(colour: str) -> Hair:
    outer = (
        "-18.6 42, -21 36, -21.6 29, -19.6 22, -15 17, -9 14, -2 13,"
        " 5 13.4, 12 15.4, 17.6 19.6, 21 26, 21.4 35"
    )
    inner = "18.6 42, 17 37, 15 32, 11 29.6, 5.6 29, 0 29.6, -5.6 29, -11 29.6, -15 32, -17 37"
    curls = "-18 28, -13 19, -11 26, -6 18, -2 23, 3 17, 7 24, 11 19, 15 27"
    return Hair(
        inked(scalloped(points(f"{outer}, {inner}"), 0.7), colour) + _curls(curls, colour, 1.7)
    )


def big_curls(colour: str) -> Hair:
    mass = (
        "-13 73, -23 72, -30 65, -33 55, -34 44, -31 33, -27 23, -19 15, -9 10, 2 9, 13 11, 22 17,"
        " 29 26, 33 36, 34 47, 33 57, 29 66, 22 72, 13 73"
    )
    fringe = (
        "-19 48, -23 36, -18 22, -4 15, 12 18, 22 30, 19 48, 16 40,"
        " 12.6 33, 6 28, -1 30.6, -8.6 33, -14.6 39"
    )
    behind = "-26 38, -27 47, -26 57, -23 27, -21 67, 22 30, 24 40, 25 51, 19 66, -17 19"
    return Hair(
        flat(scalloped(points(fringe)), colour)
        + _curls("-19 33, -13 24, -8 19, -3 22, 4 14, 11 23, 17 28, -9 14, 14 16", colour, 2.2),
        inked(scalloped([(x * 0.9, y) for x, y in points(mass)]), colour)
        + shadow(oval(0, 58, 20, 15), 0.45)
        + _curls(behind, colour, 2.4),
    )


def bob(colour: str) -> Hair:
    mass = symmetric("M0 13 C15 13 24 22 25 38 C25.4 48 28 58 25 66 C23 71 14 72 0 70")
    sweep = (
        "M7 26 C2 33 -8 35 -15 40 C-18 46 -17.6 58 -14 68 C-22 68 -24 56 -23 42 C-23 22 -12 14 0 14"
        " C14 14 23 24 23 42 C24 56 22 68 14 68 C16.6 58 17.6 46 15.6 39 C14 34 9.6 31 7 26Z"
    )
    sheen = (
        "-2 18 -17 21 -21 37, 10 19 20 26 21.4 41, -21.6 46 -23.4 57 -20 65, 22 47 23.6 57 20 66"
    )
    streak = "6.4 24 0 31 -16 36, 6 21.6 -4 28 -17.6 32"
    return Hair(
        shadow("M-17 45 C-10 36 2 36 7 29 Q12 34 17 44 V26 H-17Z", 0.12)
        + flat(sweep, colour)
        + _sheen(sheen, colour)
        + strokes(streak, "#cfc8c8", 1.5),
        inked(mass, colour) + shadow(oval(0, 60, 17, 10), 0.45),
    )


def long_waves(colour: str) -> Hair:
    mass = symmetric(
        "M0 13 C14 13 21 20 23 31 C24 38 28 42 27.6 51"
        " C27.4 58 32 62 31 70 C30.4 76 33 80 31 88 L0 88"
    )
    left = (
        "M5 25 C1 34 -13 33 -16 45 C-18 56 -13 64 -14 72 C-15 80 -11 86 -17 96"
        " C-27 90 -28 82 -25 72 C-23 62 -25 52 -22 38 C-21 22 -12 14.6 4 14Z"
    )
    right = "M5 25 C8 32 15 34 16.8 45 L17.4 58 L24 58 C26 30 18 16 3 14Z"
    sheen = (
        "2 19 -16 21 -20 38, 2 24 -6 31 -16 35, 7 20 17 24 19.6 36, -20 47 -22 58 -18 68,"
        " -19 72 -22 82 -18 90, 24 44 24 54 28 64, 25 63 28 70 26 78, -25 46 -25 56 -28 65"
    )
    return Hair(
        shadow("M-16 49 C-12 36 1 37 5 28.6 Q9 35 17 46 V26 H-16Z", 0.12)
        + flat(left, colour)
        + flat(right, colour)
        + _sheen(sheen, colour, 1.3),
        inked(mass, colour) + shadow("M-16 56 H17 Q19 72 15 88 H-16Z", 0.3),
    )


def parted(colour: str) -> str:
    """Drawn back from a middle parting."""
    half = "M0 27 C5 32 14 32 17.6 46 C23.6 42 23.6 30 19 23 C15 17 8 15 0 16.4Z"
    combed = "2 24.6 13 26 19 40, 2 21.6 16 21 20.6 34, 3 18.6 10 17.6 15 21.6"
    return both(inked(half, colour) + strokes(combed, darker(colour, 0.28), 0.7))


def silver_waves() -> Hair:
    """Waved from a side parting, and pinned in a knot at the nape."""
    outline = (
        "M-17.6 48 C-24 46 -26 39 -23.6 34 C-26 26 -21 19 -15 17.6 C-12 12.6 -5 12.6 -2 14"
        " C5 10.6 14 13 17 18 C24 20 26 28 24 33 C27 39 24 46 18.4 48 C18.6 42 16.6 38 13 36"
        " C9 30 1 33.6 -6 26.6 C-8 31 -13 31 -14.6 36 C-17 39 -17.6 43 -17.6 48Z"
    )
    waves = (
        "-4 24 4 29 14 28, -4 21 8 17 19 26, -2 17.4 7 13.6 14 19, 2 24 12 21 21 33,"
        " 15 31 23 36 20.6 44, -8 24 -17 25 -19 34, -7 19 -19 18 -22 30, -18 35 -23 38 -20 44"
    )
    grey = darker(SILVER, 0.3)
    return Hair(
        inked(outline, SILVER) + strokes(waves, grey, 0.9),
        inked(oval(17, 61, 9.4, 10), darker(SILVER, 0.14))
        + strokes("23 55 27 64 17 69, 20 60 21 65 15 66", grey, 0.9),
    )


def balding(colour: str) -> Hair:
    side = (
        "M14.4 24.6 C19 26.4 21.8 32 21.6 38 C21.6 41 21 43.4 20 45 L19.2 50 L17.2 49.4"
        " C17.2 44 17 41 14.8 38 C16.4 33 16.2 28 14.4 24.6Z"
    )
    greying = strokes("17.4 29 20.2 33 20 39, 17.4 36 19 40 18.6 46", lighter(colour, 0.4), 0.7)
    shine = strokes("-11 29 -8 22.6 0 22.4", PAPER, 2, 0.35)
    return Hair(both(inked(side, colour) + greying) + shine)


def temples(face: Face, colour: str) -> str:
    """What shows under a hat, or is left of a full head."""
    w = face.width
    tuft = (
        f"M{w - 2.4} 28 C{w + 3} 31 {w + 2.6} 40 {w - 0.2} 49"
        f" L{w - 1.8} 48 C{w - 1} 42 {w - 4} 36 {w - 2.4} 28Z"
    )
    greying = f"{w} 34 {w + 1} 39 {w - 0.4} 45"
    return both(inked(tuft, colour) + strokes(greying, lighter(colour, 0.45), 0.9))
